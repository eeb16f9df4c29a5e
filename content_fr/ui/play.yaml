# Ce que tous les « À toi » ont en commun.
kicker: À toi
optional: facultatif
open: {guess: Deviner, dice: Un vrai dé}
real_dice: Tape le résultat de ton vrai dé
reset: Recommencer
earlier: Ton essai précédent
nothing_picked: rien de coché
guessed_right: "**Bien vu, c'était {answer}.**"
guessed_wrong: "Tu as dit {typed}, mais **c'était {answer}.**"
too_long: Cette partie est très longue. Touche « Recommencer » pour en lancer une autre.
bad_face: "Un d{sides} va de 1 à {sides} : il ne peut pas faire {face}."
too_few: "Ici, on lance {n} dés à {sides} faces : tape leurs {n} résultats, séparés par une espace."
too_many:
  one: "Ici, on ne lance qu'un dé : ne tape qu'un résultat."
  many: "Ici, on lance {n} dés : ne tape que {n} résultats."
