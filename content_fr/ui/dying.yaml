# Le simulateur de jets de mort.
move:
  save: Jet de mort
  far: Touché de loin
  near: Touché à 1,50 m
  massive: Coup massif
  heal: Être soigné
  aid: Premiers secours
guess: "Prédis : sur un 1, combien d'échecs en tout ?"
guess_why: Un 1 au dé coche deux échecs d'un coup, et il n'y a que trois cases.
close_hit: À 1,50 m d'une cible inconsciente, tout coup au but est un critique.
next:
  dying: Au début de ton prochain tour, tu feras un jet de mort. Un seul PV rendu suffirait à te réveiller.
  stable: Sans soins, tu reprends 1 PV dans 1d4 heures. Le moindre dégât relance les jets de mort.
  conscious: Te relever te coûtera la moitié de ta Vitesse.
  dead: Touche « Recommencer » pour tenter un autre destin.
story: Ce qui s'est passé
told:
  save: "Jet de mort, {face} : {result}"
  far: "Touché de loin : {result}"
  near: "Touché à 1,50 m : {result}"
  massive: "Coup massif : {result}"
  heal: "Soins : {result}"
  aid: "Premiers secours : {result}"
result:
  dying:
    one: "{successes} succès, {n} échec"
    many: "{successes} succès, {n} échecs"
  stable: stabilisé
  conscious: "{hp} PV"
  dead: mort
