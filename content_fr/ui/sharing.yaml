# Le lien pour les élèves, son QR code, et la séance qu'ils font seuls.
enter: Partager
subject: Que veux-tu partager ?
plan: "Séance : {name}"
stop: {step: Quelle étape ?, defis: Quel défi ?, combat: Quel combat ?}
start: Depuis le début
opens:
  path: Ce lien ouvre « Prêt pour samedi », le parcours de 20 minutes.
  page: Ce lien ouvre la page « {page} ».
  step: Ce lien ouvre l'étape « {name} », dans « {page} ».
  defis: Ce lien ouvre le défi « {name} ».
  combat: Ce lien ouvre le combat « {name} ».
  plan: Ce lien ouvre toute la séance « {name} », à faire seul.
  choice:
    one: Ce lien ouvre le seul élément que tu as gardé de la séance « {name} ».
    many: Ce lien ouvre les {n} éléments que tu as gardés de la séance « {name} ».
seed: Les nombres sont ceux du tirage n° {seed}.
unknown: "Impossible de partager « {name} » : choisis ce que tu veux dans la liste."
try: Voir comme un élève
pick: Choisir les questions
copy: Copier le lien
copied: Lien copié !
make: Créer un lien ou un QR code
others: QR code et autres liens
enlarge: Afficher en grand
close: Fermer
download: Télécharger l'image
file: qr-{name}.png
pupil:
  which: Quelle séance veux-tu faire ?
  where: "{plan} · {rank} sur {count}"
  end: "J'ai fini : voir mon code"
