# Les mots écrits dans les dessins des diapositives.
who:
  toi: Toi
  brann: Brann
  maud: Maud
  ysel: Ysel
  aldric: Magicien
  gobelin: Gobelin
  squelette: Squelette
  bandit: Bandit
  garde: Garde
  loup: Loup
  zombi: Zombi
  ogre: Ogre
  monstre: Monstre
squares:
  one: "{n} case"
  many: "{n} cases"
speed: "Vitesse : {n}"
dash: "Pointe : +{n}"
left:
  one: Il reste {n} case.
  many: Il reste {n} cases.
range:
  normal: Tir normal
  long: Désavantage
  beyond: Impossible
harm:
  dealt: "Dégâts : {n}"
  resistance: "Résistance : {n}"
  vulnerability: "Vulnérabilité : {n}"
  immunity: "Immunité : {n}"
  both: "Puis vulnérabilité : {n}"
  saved: "JS réussi : {n}"
overkill:
  blow: "Dégâts qui restent : {damage} − {hp} = {n}"
  most: "Maximum de PV : {n}"
concentration: "La moitié de {damage} fait {half} : DD {dc}"
