# Le parcours « Prêt pour samedi ».
leave: Quitter le parcours
back: Écran précédent
progress: "Écran {rank} sur {count}"
left: "{n} min"
onward: Continuer
skip: Passer
unknown: Le parcours n'a pas d'écran « {step} ».
moved: Ce sujet se trouve maintenant dans le chapitre.
moved_link: Ouvrir le chapitre
squares:
  one: "{n} case"
  many: "{n} cases"
right: Oui !
wrong: "Non, essaie encore."
hero:
  named: "{name}, {calling}"
  borrowed: "{calling} : joue comme {name}"
  other: Une autre classe
  others: Quelle est ta classe ?
  five: Revoir les cinq héros
  unsure: Je ne sais pas encore
  own: Mettre mes propres nombres
  stats: "CA {ac}"
  life: "{hp} PV"
differs: Ici, c'est {name} qui te prête ses pouvoirs.
die:
  throw:
    one: Lance le dé
    many: Lance les dés
  flat: Compte les dégâts
  again: Relancer
  next: Jet suivant
  real: J'ai un vrai dé
  virtual: Lancer à l'écran
  field:
    one: Lance ton {dice}, et tape son résultat.
    many: "Lance tes dés ({dice}), et tape leurs résultats."
  take: Valider
  missing:
    one: Tape d'abord ce que tu as fait au dé.
    many: "Ici, on lance {n} dés. Tape tous leurs résultats, séparés par une espace."
sum: {bonus: bonus, total: total, its_ac: sa CA, your_ac: ta CA, your_dc: ton DD, dc: DD, damage: {one: dégât, many: dégâts}, healed: PV}
foe: {gobelin: Le gobelin, squelette: Le squelette}
scene:
  duel: "{name} face à un ennemi : {foe}, CA {ac}"
  alone: "{name}, dans une salle du donjon"
  down: "{name} et un ami, dont l'un est tombé à 0 PV"
  board: "Un plateau, avec {who}"
  placed: "{name} en {square}"
  ac: CA
attack:
  critical: {title: Coup critique !, why: Un 20 au dé touche toujours.}
  hit: {title: Touché !, why: "{total} atteint sa CA. Il suffisait d'un {face} au dé."}
  miss: {title: Raté., why: "{total} n'atteint pas sa CA. Il fallait {face} au dé."}
  fumble: {title: Raté., why: Un 1 au dé rate toujours.}
foe_attack:
  critical: {title: "Aïe, un critique !", why: "Un 20 au dé touche toujours, quelle que soit ta CA."}
  hit: {title: Il te touche., why: "{total} atteint ta CA, alors il lance ses dégâts."}
  miss: {title: Il te rate !, why: "{total} n'atteint pas ta CA."}
  fumble: {title: Il te rate !, why: Un 1 au dé rate toujours.}
damage:
  title:
    one: "{n} dégât !"
    many: "{n} dégâts !"
  wounded: Il passe de {before} à {after} PV. À 0, il sera vaincu.
  slain: Il n'avait que {before} PV, le voilà vaincu.
heal:
  title:
    one: "{n} PV regagné !"
    many: "{n} PV regagnés !"
  own: Tu passes de {before} à {after} PV.
  full: Tu remontes à {after} PV, ton maximum. Le reste est perdu.
  friend: Ton ami se réveille, encore à terre. Tu gardes ton action, mais pas pour un second emplacement.
foe_save:
  failed: {title: Il brûle !, why: "{total} n'atteint pas ton DD. Il subit {damage} dégâts."}
  saved: {title: Il y échappe., why: "{total} atteint ton DD, alors il ne subit rien."}
  halved: {title: Il recule à temps., why: "{total} atteint ton DD. Il ne subit que la moitié des {damage} dégâts."}
save:
  passed: {title: Tu l'évites !, why: "{total} atteint {dc}, le degré de difficulté (DD) du piège."}
  failed: {title: Le piège te touche., why: "{total} n'atteint pas {dc}, le degré de difficulté (DD) du piège."}
death:
  success: {title: Un succès., why: "Au troisième, ton état se stabilise."}
  failure: {title: Un échec., why: "Tu as fait moins de 10. Au troisième échec, ton héros meurt."}
  two_failures: {title: Deux échecs !, why: "Un 1 compte double. Au troisième échec, ton héros meurt."}
  conscious: {title: Tu te réveilles !, why: Un 20 au dé te rend 1 PV.}
  stable: {title: Ton état est stable !, why: "Avec trois succès, tu restes à 0 PV, mais tu ne fais plus de jets."}
  dead: {title: Ton héros est mort., why: "Cela fait trois échecs. Samedi, tes amis seront là pour te soigner."}
board:
  contact: {title: Te voilà au contact !, why: "Tu as fait {walked}, diagonales comprises. D'ici, un tir ou un sort visé aurait le désavantage."}
  short: {title: Pas encore., why: "De là, tu ne peux pas le frapper. Vise une case juste à côté de lui."}
  taken: {title: Cette case est prise., why: Arrête-toi sur une case voisine du gobelin.}
  far: {title: C'est trop loin., why: "Tu n'as que {all} de déplacement par tour."}
  sneak: {title: Bien vu !, why: "Ton allié est à côté de lui, alors ton Attaque sournoise s'applique."}
  alone: {title: Pas celui-là., why: Aucun allié n'est à côté de lui.}
  nobody: {title: Il n'y a pas d'ennemi ici., why: Touche l'un des deux gobelins.}
sheet:
  found: "Oui, {value} !"
  initiative: Ça, c'est ton initiative. Elle décide de l'ordre des tours.
  ac: Ça, c'est ta CA, le total à atteindre pour te toucher.
  hp: Ça, ce sont tes PV. Ils baissent quand on te blesse.
  speed: Ça, c'est ta Vitesse, la distance que tu parcours en un tour.
  bonus: Ça, c'est ton bonus d'attaque. Tu l'ajoutes au d20.
  damage: Ça, ce sont tes dégâts, à lancer une fois que tu as touché.
end:
  known: "Tu sais :"
  left: "À essayer :"
skill:
  attack: attaquer
  sheet: lire ta fiche
  turn: jouer ton tour
  edge: garder le bon dé
  reach: t'enfuir
  trick: jouer ton atout
  survive: survivre
  fight: combattre
