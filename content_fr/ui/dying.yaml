# Le simulateur de jets de mort.
move:
  save: Jet de mort
  far: Touché de loin
  near: Touché à 1,50 m
  massive: Coup massif
  heal: Être soigné
  aid: Premiers secours
guess: À ton avis, si tu fais 1, combien auras-tu d'échecs ?
guess_why: Un 1 au dé fait cocher deux échecs d'un coup, et on s'arrête à trois.
close_hit: Le coup est critique, car il touche une cible inconsciente à 1,50 m.
next:
  dying: Au début de ton prochain tour, tu feras un jet de mort. Un seul PV rendu suffirait à te réveiller.
  stable: Sans soins, tu reprends 1 PV dans 1d4 heures. Le moindre dégât relance les jets de mort.
  conscious: Pour te relever, tu dépenseras la moitié de ta Vitesse.
  dead: Touche « Recommencer » pour retenter ta chance.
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
