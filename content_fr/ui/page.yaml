# Le cadre des pages.
name: L'art de la guerre
tab: "{page} · L'art de la guerre"
menu: Menu
navigation: Pages du cours
steps: Dans cette page
more: Voir la suite
next: "La suite : {page}"
finished: Revenir à l'accueil
quest: {start: Ton premier combat en 20 minutes, resume: Reprends là où tu en étais}
kept: Pas besoin de compte, ta place est gardée dans ce navigateur.
part_done: Partie terminée
steps_done:
  one: "{n} étape faite sur {total}"
  many: "{n} étapes faites sur {total}"
die:
  throw: Lance le dé
  again: Relance !
  waiting: {title: Un gobelin te barre la route., why: "Fais {needed} ou plus, et ton épée le touche."}
  critical: {title: "20, coup critique !", why: "C'est le meilleur coup du jeu. Viens apprendre la suite."}
  hit: {title: "{face}, touché !", why: "Il fallait {needed} ou plus. Viens apprendre la suite."}
  miss: {title: "{face}, raté.", why: "Il fallait {needed} ou plus. Retente ta chance !"}
short: {bases: Bases, initiative: Initiative, ton-tour: Ton tour, attaquer: Attaquer, degats-et-soins: Dégâts, etats: États}
resume: "Reprendre : {step}"
group: {chapter: Le chapitre, more: Et aussi}
unknown_step: Cette page n'a pas d'étape « {step} ». Elle s'ouvre au début.
tone: {mentor: Le mentor, scene: À la table, warning: Attention}
title:
  home: Accueil
  apprendre: Apprendre
  fiche: Mes propres nombres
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
  classe: Enseigner
  partager: Un lien pour tes élèves
  seance: Ta séance
  probabilites: Probabilités
  edition-3-5: Annexe 3.5
  credits: Crédits et licences
summary:
  apprendre: Tout le chapitre
  jouer: Défis et combats
  table: Pendant la partie
  classe: Avec une classe
  bases: Les dés, la CA, les PV et l'avantage
  initiative: Qui joue en premier ?
  ton-tour: Bouger, agir, réagir
  attaquer: Toucher, viser, bousculer
  degats-et-soins: Encaisser, soigner, survivre
  etats: À terre, Agrippé et les autres
  revision: Tes acquis, et ce qui reste à revoir
  fiche: Recopie ta fiche, et joue avec ton héros
  edition-3-5: Si ta table joue avec les anciennes règles
  labo: Essaie n'importe quelle attaque
  probabilites: Brann a-t-il de la chance ? Une leçon de maths
