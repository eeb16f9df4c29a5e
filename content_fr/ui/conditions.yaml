# Les états, sur l'attaquant et sur sa cible.
attacker: Tes états
target: Les états de la cible
distance: Distance
exhausted: Épuisement {n}
roll: Attaquer
plain: "Tu n'as ni avantage ni désavantage : tu lances un seul d20."
penalty: L'**Épuisement** donne {penalty} au total.
without: Sans aucun état, ce serait {odds}.
no_roll: Aucun dé n'est lancé.
assumed:
  charmed: "Ta cible n'est pas celle qui te charme : celle-là, tu ne pourrais pas l'attaquer."
  frightened: Ce qui t'effraie est en vue.
  grappled: Ta cible n'est pas celle qui t'agrippe.
