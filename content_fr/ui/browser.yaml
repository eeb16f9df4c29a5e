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
copied: Code copié !
not_copied: Copie-le à la main
trouble:
  blocked: Ce navigateur refuse d'enregistrer ta progression. Tu peux continuer, mais note ton code avant de partir.
  full: La mémoire de ce navigateur est pleine, et ta progression n'est plus enregistrée. Note ton code avant de partir.
  corrupt: Ta progression enregistrée était illisible, alors une nouvelle commence. Si tu as noté ton code, tu peux la retrouver.
  newer: Ta progression vient d'une version plus récente du cours. Elle reste intacte, mais cette visite ne sera pas enregistrée.
way:
  code: Voir mon code
  corrupt: Taper mon code
