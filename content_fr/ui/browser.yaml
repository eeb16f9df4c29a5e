# Ce que le navigateur affiche sans le serveur, et les mots anglais de Streamlit remis en français.
offline: Connexion perdue. Garde la page ouverte, elle reprendra toute seule.
close: Fermer
connection:
  title: Connexion perdue
  text: Le serveur ne répond pas. Garde la page ouverte, elle reprendra toute seule.
not_found:
  title: Page introuvable
  text: Cette adresse ne mène à aucune page du cours. Voici l'accueil.
crash: Le cours a rencontré une erreur. Ta progression est gardée ; recharge la page pour reprendre.
trouble:
  blocked: "Ce navigateur refuse d'enregistrer ta progression. Tout marche, mais note ton code (page Révision) avant de partir."
  full: "La mémoire de ce navigateur est pleine. Tout marche, mais note ton code (page Révision) avant de partir."
  corrupt: Ta progression enregistrée était illisible. Elle a été mise de côté, et une nouvelle commence.
  newer: Ta progression vient d'une version plus récente du cours. Elle est laissée intacte, et cette visite ne sera pas enregistrée.
