# Les états, sur l'attaquant et sur sa cible.
attacker: Tes états
target: Les états de la cible
distance: Distance
exhausted: Épuisement {n}
roll: Attaquer
plain: "Ni avantage ni désavantage : un seul d20."
penalty: "**Épuisement** : {penalty} au total."
without: "Sans état : {odds}"
no_roll: Aucun dé n'est lancé.
assumed:
  charmed: Ta cible n'est pas ton charmeur, que tu ne pourrais pas attaquer.
  frightened: Ce qui t'effraie est en vue.
  grappled: Ta cible n'est pas celle qui t'agrippe.
