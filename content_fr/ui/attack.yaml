# L'attaque de Brann.
first_roll: Lancer le dé
mode: Ton jet
roll: Lancer l'attaque
roll_damage: Lancer les dégâts
foe: "{name}, CA {ac}"
guess: À ton avis, combien faut-il au dé pour toucher ?
guess_why: "{face} au dé et {bonus} de bonus font {ac} : atteindre la CA suffit."
guess_natural: Un 1 rate toujours et un 20 touche toujours, quel que soit le total.
now_damage: "Lance maintenant tes dégâts : **{formula}**."
again: Au prochain tour, tu attaques de nouveau.
new_foe: "**Victoire !** Si tu attaques encore, un autre prend sa place."
tally:
  one: "Tes jets : {n} coup au but sur {rolls}, soit {seen}. À la longue, ce sera {true}."
  many: "Tes jets : {n} coups au but sur {rolls}, soit {seen}. À la longue, ce sera {true}."
