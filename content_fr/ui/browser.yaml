# Ce que le navigateur affiche sans le serveur, et les mots anglais de Streamlit remis en français.
offline: Connexion perdue. Garde la page ouverte, elle reprendra toute seule.
skip: Aller au contenu
open: Ouvrir la liste
clear_all: Tout retirer
choose: Choisis
remove: "Retirer : {name}"
selected: Choix retenus
suggestions: Choix possibles
close: Fermer
no_results: Aucun autre choix
connection:
  title: Connexion perdue
  text: Le serveur ne répond pas. Garde la page ouverte, elle reprendra toute seule.
not_found:
  title: Page introuvable
  text: Cette adresse ne mène à aucune page du cours. Voici l'accueil.
crash: Le cours a rencontré une erreur. Ta progression est gardée ; recharge la page pour reprendre.
