# Ce que tous les « À toi » ont en commun.
kicker: À toi
optional: facultatif
real_dice: Un vrai dé ? Tape son résultat
reset: Recommencer
earlier: Ton essai précédent
nothing_picked: rien de coché
guessed_right: "**Bien prédit : {answer}.**"
guessed_wrong: "Tu as prédit {typed} ; **c'était {answer}.**"
too_long: Cette partie est très longue. Touche « Recommencer » pour en ouvrir une autre.
bad_face: "Un d{sides} va de 1 à {sides} : il ne peut pas faire {face}."
too_few: "Ici, on lance {n} dés à {sides} faces : tape leurs {n} résultats, séparés par une espace."
too_many:
  one: "Ici, on ne lance qu'un dé : ne tape qu'un résultat."
  many: "Ici, on lance {n} dés : ne tape que {n} résultats."
