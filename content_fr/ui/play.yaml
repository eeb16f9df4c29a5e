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
empty: Écris d'abord un nombre.
not_a_number: Je n'arrive pas à lire ce nombre. Écris-le en chiffres, par exemple 12 ou 4,5.
not_faces: "Écris le résultat du dé en chiffres, par exemple 14. Pour deux dés : 4 19."
bad_face: "Un d{sides} va de 1 à {sides} : il ne peut pas faire {face}."
too_few: "Ici, on lance {n} dés à {sides} faces : tape leurs {n} résultats, séparés par une espace."
too_many:
  one: "Ici, on ne lance qu'un dé : ne tape qu'un résultat."
  many: "Ici, on lance {n} dés : ne tape que {n} résultats."
and: et
units_before: ca dd =
units_after: "% pv cases? m mètres? metres? dégâts? degats? échecs? echecs? tours? attaques?"
