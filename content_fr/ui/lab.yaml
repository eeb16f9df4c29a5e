# Le labo. Les mots de `parameter` et de `word`, comme les noms des états et des types, figurent
# dans les adresses déjà partagées : ne les change pas.
title: Le labo
intro: Règle une attaque ou un jet de sauvegarde, et vois tes chances exactes.
share: "L'adresse de cette page contient tes réglages : copie-la pour les partager."
more: "Plus de réglages : abri, états…"
roll: Lancer
roll_side: "Lancer : {side}"
compare: Comparer
stop_comparing: Retirer l'essai B
editing: Tu règles
side: {0: Essai A, 1: Essai B}
free: Valeurs libres
monster_attack: "{monster} : {attack}"
default: {weapon: epee-longue, target: gobelin}
kind: {attack: Une attaque, save: Un JS}
flag: {"yes": oui, "no": non}
label:
  kind: Le jet
  weapon: Arme
  target: Cible
  modifier: Ton modificateur
  proficiency: Ta maîtrise
  bonus: Bonus d'attaque
  damage: Dégâts
  damage_type: Type de dégâts
  ac: CA de la cible, sans abri
  ability: Caractéristique
  dc: DD
  save_bonus: Bonus au JS
  effect: Dégâts
  effect_type: Type de dégâts
  half: Moitié des dégâts si le JS réussit
  mode: Jet du d20
  cover: Abri de la cible
  distance: Distance (m)
  ranged: Attaque à distance
  reach: Allonge (m)
  range: Portée (m)
  two_hands: À deux mains
  graze: Botte Écorchure
  enemy_adjacent: Autre ennemi au contact
  conditions: États de l'attaquant
  exhaustion: Épuisement de l'attaquant
  target_conditions: États de la cible
  target_exhaustion: Épuisement de la cible
  dodging: La cible a pris l'Esquive
  resistances: Résistances
  vulnerabilities: Vulnérabilités
  immunities: Immunités
parameter:
  compare: comparer
  kind: jet
  weapon: arme
  target: cible
  modifier: mod
  proficiency: maitrise
  bonus: bonus
  damage: degats
  damage_type: type
  ac: ca
  ability: carac
  dc: dd
  save_bonus: bonus-js
  effect: degats-js
  effect_type: type-js
  half: moitie
  mode: d20
  cover: abri
  distance: distance
  ranged: tir
  reach: allonge
  range: portee
  two_hands: deux-mains
  graze: ecorchure
  enemy_adjacent: contact
  conditions: etats
  exhaustion: epuisement
  target_conditions: etats-cible
  target_exhaustion: epuisement-cible
  dodging: esquive
  resistances: resiste
  vulnerabilities: vulnerable
  immunities: immunite
word:
  "yes": oui
  "no": non
  free: libre
  attack: attaque
  save: js
  none: aucun
  half: partiel
  three_quarters: superieur
  total: total
  str: for
  dex: dex
  con: con
  int: int
  wis: sag
  cha: cha
type:
  slashing: tranchants
  piercing: perforants
  bludgeoning: contondants
  fire: feu
  cold: froid
  lightning: foudre
  thunder: tonnerre
  acid: acide
  poison: poison
  radiant: radiants
  necrotic: nécrotiques
  psychic: psychiques
  force: force
ignored: "Dans l'adresse, « {parameter} » est ignoré. {cause}"
unknown_parameter: Le labo n'a pas ce réglage.
unknown_value: « {value} » ne fait pas partie des choix.
too_long: Ce texte est trop long.
not_whole: Il faut un nombre entier, de {low} à {high}.
not_distance: Il faut une distance en mètres, par exemple 9 ou 1,5.
not_range: Écris la portée normale puis la longue, en mètres, par exemple 24/96. Pour un sort, un seul nombre suffit.
no_limit: sans limite
bad_setting: "Vérifie « {label} ». {cause}"
mend_first: Corrige d'abord le réglage signalé plus haut.
figure:
  attack: Toucher
  save: JS raté
  mixed: Touché, ou JS raté
  critical: Coup critique
  mean: Dégâts moyens
  enough: Abattre d'un coup
no_figure: —
chart: Les dégâts, tous jets confondus
axis: Dégâts subis
too_costly: Ces dés donnent trop de totaux différents pour que le labo calcule le diagramme et les dégâts moyens. Tu peux quand même les lancer, et les chances du d20 restent exactes.
damage: "{dice} {kind}"
no_damage: sans dégâts
foe: "{name} ({hp} PV)"
free_weapon: Arme libre
free_target: Cible libre
armor: CA {armor}
covered_armor: CA {armor} ({base} + {cover} d'abri)
covered_save: "{total} (dont {cover} d'abri)"
glance:
  attack: "**{odds}** de chances de toucher la {armor}."
  save: "**{odds}** de chances que la cible rate son JS contre le DD {dc}."
  impossible: "**Attaque impossible.**"
placing:
  melee: L'arme frappe au corps à corps, jusqu'à {reach}.
  beyond_reach: "La cible est trop loin : l'allonge s'arrête à {reach}."
  point_blank: Tirer avec un ennemi au contact donne le désavantage.
  shot: La cible est à portée normale (jusqu'à {near}).
  thrown: L'arme se lance sans gêne jusqu'à {near}.
  long: La longue portée (plus de {near}) donne le désavantage.
  beyond_range: "La cible est trop loin : la portée s'arrête à {far}."
  any_reach: Sans allonge, l'arme frappe à toute distance.
  any_range: Sans portée, l'arme tire à toute distance.
summary:
  attack: "{weapon} à {bonus}, {damage}. {target}, {armor}, à {distance}."
  save: "DD {dc}, {damage}. {target} : {save} à {bonus}."
changed: "{label} : {value}."
changed_cover: "{value}."
remark:
  total_cover: Un abri total empêche de viser la cible. Ces chiffres supposent qu'une zone l'atteint par un autre côté, donc sans abri.
  heavy: Cette arme Lourde donne le désavantage, car ta caractéristique est sous {score}.
  maybe_heavy: "C'est une arme Lourde : si ta caractéristique est sous {score}, ajoute le désavantage."
  resistances: "{name} : Résistance aux {kind}."
  vulnerabilities: "{name} : Vulnérabilité aux {kind}."
  immunities: "{name} : Immunité aux {kind}."
  fortitude: Sa Robustesse de la non-vie, qui peut le laisser à 1 PV, n'est pas comptée.
