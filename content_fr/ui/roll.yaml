# Le récit d'un jet.
example: Exemple
die: "d{sides} : {face}"
dropped_die: "d{sides} écarté : {face}"
blank_die: Un d{sides} à lancer
natural: dé
bonus: bonus
modifier: modificateur
fixed: fixe
base: base
proficiency: maîtrise
exhaustion: Épuisement
cover: abri
blessing: Bénédiction
ac: CA
dc: DD
strip: Les vingt faces du dé
span: "{label} : {first} à {last}"
single: "{label} : {first}"
ringed: Le dé a fait {face}
order: Ordre du tour
initiative_score: Initiative {total}
tie: Il y a égalité, et c'est la table qui a choisi cet ordre.
path: Coût de chaque pas, en cases
on_target: état {condition} de la cible
on_roller: état {condition}
source:
  other: situation
  dodge: Esquive
  long_range: longue portée
  enemy_adjacent: ennemi au contact
  surprised: surprise
  prone_near: cible À terre, de près
  prone_far: cible À terre, de loin
  helped: Soutien
  pack: Tactique de meute
  vex: Ouverture
  sap: Sape
  heavy: arme Lourde
  rage: Rage
  sunlight: plein soleil
  guided: Rayon traçant
  armor: armure bruyante
edge:
  advantage: "**Avantage** ({up}) : on garde le meilleur des deux d20."
  disadvantage: "**Désavantage** ({down}) : on garde le pire des deux d20."
  normal: "L'avantage ({up}) et le désavantage ({down}) **s'annulent** : on lance un seul d20."
plain_edge:
  advantage: "**Avantage** : on garde le meilleur des deux d20."
  disadvantage: "**Désavantage** : on garde le pire des deux d20."
  normal: "Avantages et désavantages **s'annulent**, quel que soit leur nombre : on lance un seul d20."
covered: "CA {base} + {bonus} d'abri = **CA {armor}**."
attack:
  hit: "**Touché !** Le total dépasse la CA."
  tie: "**Touché !** Atteindre la CA suffit."
  miss: "**Raté.** Il manque {short} pour atteindre la CA."
  cover: "**Raté.** Sans l'abri, le coup passait."
  natural_1: "**Raté.** Un 1 au dé rate toujours, quel que soit le total."
  natural_20: "**Coup critique !** Un 20 au dé touche toujours, et les dés de dégâts se lancent deux fois."
  helpless: "**Coup critique !** À 1,50 m d'une cible paralysée ou inconsciente, tout coup au but est critique : on lance deux fois plus de dés."
prevented:
  cannot_act: "**Attaque impossible.** L'attaquant est hors d'état d'agir."
  total_cover: "**Attaque impossible.** Derrière un abri total, la cible ne peut pas être visée : aucun dé n'est lancé."
  out_of_range: "**Attaque impossible.** La cible est hors de portée."
reach: L'allonge est de {reach}, et la cible est à {distance}.
check_reach: "Cette attaque au corps à corps est jouée à {distance}, plus loin qu'une arme ne frappe. Ajoute « range » si c'est un tir, ou « reach » pour donner son allonge : au-delà, elle est impossible."
grazed:
  one: "**Écorchure** : même raté, le coup inflige {n} dégât."
  many: "**Écorchure** : même raté, le coup inflige {n} dégâts."
save:
  success: "**{save} réussi.** Le total dépasse le DD."
  tie: "**{save} réussi.** Atteindre le DD suffit."
  failure: "**{save} raté.** Le total reste sous le DD."
  success_anyway: "**{save} réussi.** Ici, un 1 au dé n'a rien de spécial : seul le total compte."
  failure_anyway: "**{save} raté.** Ici, un 20 au dé n'a rien de spécial : seul le total compte."
  outright: "**{save} raté d'office**, sans dé, à cause de l'état {condition}."
check:
  success: "**Test réussi.**"
  failure: "**Test raté.** Le total reste sous le DD."
adjusted:
  floor: "Les dégâts ne sont jamais négatifs : ils passent de {before} à {after}."
  saved: "Le JS réussi divise les dégâts par deux, en arrondissant vers le bas : ils passent de {before} à {after}."
  resistance: "La **résistance** divise les {kind} par deux, en arrondissant vers le bas : ils passent de {before} à {after}."
  vulnerability: "La **vulnérabilité** double les {kind} : ils passent de {before} à {after}."
  immunity: "L'**immunité** annule les {kind} : ils passent de {before} à {after}."
dealt:
  one: La cible subit **{n} dégât**.
  many: La cible subit **{n} dégâts**.
unharmed: La cible ne subit **aucun dégât**.
speed: La Vitesse est de {speed}.
slowed: L'Épuisement la réduit à {speed}.
dashed:
  one: Avec une Pointe, le déplacement monte à {distance}.
  many: Avec {n} Pointes, le déplacement monte à {distance}.
moved: "**Le trajet coûte {cost}.** Il reste {left}."
too_far: "**Trop loin.** Le trajet coûte {cost} : il manque {short}."
cannot_stand: "**Impossible.** Avec une Vitesse de 0, on ne se relève pas."
range: Le résultat va de {min} à {max}, et vaut **{mean}** en moyenne.
mean_damage: "Dégâts moyens par attaque, ratés compris : **{mean}**."
odds:
  hit: "Chances de toucher : **{odds}**"
  save: "Chances de réussir le JS : **{odds}**"
  survive: "Chances de survivre sans aide : **{odds}**"
