# La page de la classe.
seed: Numéro du tirage
bad_seed: Le numéro du tirage est un nombre entier de 0 à {limit}. Il n'a pas changé.
bad_plan: "Le paramètre plan={value} est ignoré : cette séance n'existe pas."
project: Projeter la séance ({n} min)
outline: Le déroulé, minute par minute
timing: "{start} à {end} min"
slides: Ouvrir une diapositive
curriculum: "**Programmes, à titre indicatif :**"
block:
  step: Explication
  text: Texte
  cards: Fiches
  example: Exemple
  exercise: À toi
  quiz: Question
  puzzle: Défi
  fight: Combat
address:
  field: Adresse du site, si ce n'est pas celle-ci
  example: mon-cours.streamlit.app
  qr: QR code de {address}
  local: "Cette adresse ne marche que sur ton ordinateur. Tape ci-dessus celle que les élèves peuvent joindre : le site publié, ou l'adresse de ta machine sur le réseau de l'établissement."
  unreadable: "Cette adresse ne se lit pas. Exemple : https://mon-cours.streamlit.app"
choice:
  unknown: "Une partie du paramètre choix est ignorée : cette séance ne contient pas « {ids} »."
  all_unknown: "Le paramètre choix est ignoré : cette séance ne contient pas « {ids} ». La voici en entier."
