# La page « Jouer ».
hero: Ton héros, pour le donjon
bad_hero: "Le héros « {value} » est ignoré. Choisis parmi : {known}."
class: {brann: Guerrier, ysel: Roublarde, maud: Clerc, aldric: Magicien, runa: Barbare}
total: "{n} sur {total}"
total_stars:
  one: "{n} étoile sur {total}"
  many: "{n} étoiles sur {total}"
yours: À toi
up_next: La suite
all_done: Tout est réussi. Il reste peut-être des étoiles à décrocher.
kind:
  puzzle: Défi
  guided: Combat guidé
  free: Combat libre
  dungeon: Donjon, salle {rank}
next:
  puzzle: Défi suivant
  fight: Combat suivant
  map: Revoir la carte
project:
  defis: Projeter les défis
  combat: Projeter les combats
