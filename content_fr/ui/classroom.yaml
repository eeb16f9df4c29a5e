# La page de la classe.
seed: Numéro du tirage
seed_use: Il fixe les nombres, à l'écran et sur papier.
bad_seed: Le numéro du tirage est un nombre entier de 0 à {limit}. Il n'a pas changé.
bad_plan: "Le paramètre plan={value} est ignoré : cette séance n'existe pas."
length: "{n} min"
minutes: "{n}′"
printed: Ce qui s'imprime
paper: {outline: Déroulé, sheet: Exercices, key: Corrigé, memo: Mémo, kit: Kit, heroes: Héros}
print: Tout imprimer
pack_file: seance-{plan}.html
got: "**{file}** est dans tes téléchargements (tirage n° {seed}). Ouvre-le pour l'imprimer."
adapt: Voir le déroulé, choisir les questions
share: Lien élèves
pick: {what: "Garder :", all: Tout, asked: Questions et défis, none: Rien}
keep: Remettre
drop: Retirer
dropped: partie retirée
kept:
  one: "{n} élément, environ {minutes} min"
  many: "{n} éléments, environ {minutes} min"
nothing_kept: Coche au moins une ligne pour projeter, imprimer ou partager.
project_here: Projeter à partir d'ici
project_from: Projeter à partir de « {name} »
outline: Le déroulé, minute par minute
timing: "{start} à {end} min"
curriculum: "**Programmes, à titre indicatif :**"
block:
  step: Explication
  text: Texte
  cards: Fiches
  example: Exemple
  comparison: Comparaison
  exercise: À toi
  quiz: Question
  puzzle: Défi
  fight: Combat
address:
  field: Adresse du site, si ce n'est pas celle-ci
  example: mon-cours.streamlit.app
  qr: QR code de {address}
  local: "Cette adresse ne marche que sur ton ordinateur. Tape ci-dessous celle que les élèves peuvent joindre : le site publié, ou l'adresse de ta machine sur le réseau de l'établissement."
  unreadable: "Cette adresse n'est pas valide. Exemple : https://mon-cours.streamlit.app"
choice:
  unknown: "Une partie du paramètre choix est ignorée : cette séance ne contient pas « {ids} »."
  all_unknown: "Le paramètre choix est ignoré : cette séance ne contient pas « {ids} ». La voici en entier."
