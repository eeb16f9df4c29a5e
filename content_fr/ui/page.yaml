# Le cadre des pages.
name: L'art de la guerre
tab: "{page} · L'art de la guerre"
menu: Menu
navigation: Pages du cours
steps: Dans cette page
more: Voir la suite
next: "La suite : {page}"
finished: Revenir à l'accueil
start: Tout le chapitre
start_express: Prêt pour samedi, en 20 min
resume: "Reprendre : {step}"
group: {chapter: Le chapitre, practice: T'entraîner, teach: Enseigner, more: Et aussi, table: À la table}
unknown_step: Cette page n'a pas d'étape « {step} ». Elle s'ouvre au début.
tone: {mentor: Le mentor, scene: À la table, warning: Attention}
title:
  home: Accueil
  bases: Les bases
  initiative: Le combat démarre
  ton-tour: Ton tour
  attaquer: Attaquer
  degats-et-soins: Dégâts et soins
  etats: États en combat
  express: Prêt pour samedi
  jouer: Jouer
  defis: Les défis
  combat: Les combats
  labo: Le labo
  revision: Révision
  table: À la table
  glossaire: Glossaire
  classe: En classe
  probabilites: Probabilités
  edition-3-5: Annexe 3.5
  credits: Crédits et licences
summary:
  bases: Dés, CA, PV, avantage. Trois minutes.
  initiative: Qui joue en premier ?
  ton-tour: Bouger, agir, réagir.
  attaquer: Toucher, viser, bousculer.
  degats-et-soins: Encaisser, soigner, survivre.
  etats: À terre, Agrippé et les autres.
  express: L'essentiel, en vingt minutes.
  jouer: La carte des défis et des combats.
  defis: Un tour à jouer, le meilleur possible.
  combat: Un combat guidé, puis tout un donjon.
  labo: Essaie n'importe quelle attaque.
  revision: Tes acquis, et ce qui reste à revoir.
  glossaire: Tous les mots du combat.
  classe: Deux séances, à projeter et à imprimer.
  probabilites: Brann a-t-il de la chance ?
