# Les mots de l'annexe 3.5. Les règles énoncées ici sont de l'Open Game Content : voir ../OGL-1.0a.txt.
mark: Règles 3.5
side: {old: En 3.5, new: En 2024}
licence: Lire l'Open Game License 1.0a (en anglais)
term: "{value} ({name})"
terms:
  bab: BBA
  strength: Force
  dexterity: Dextérité
  size: taille
  range: portée
  charge: charge
  defensive: défensive
  flanking: tenaille
  higher_ground: hauteur
  invisible: invisible
  into_melee: tir dans la mêlée
  usual: CA habituelle
  no_dexterity: Dextérité à 0
  dexterity_lost: Dextérité perdue
  helpless: sans défense
  prone: à terre
  cover: abri
bonus: "**Attaque {bonuses}** : {terms}."
armor: "**CA {armor}** : {terms}."
face: {bad: raté, good: touché, best: menace de critique}
before:
  confirmation: "**Menace de critique** : on relance pour confirmer."
  fortitude: S'il lui reste des PV, la cible fait un jet de Vigueur, DD 10 + dégâts.
tested:
  attack: {success: "**Touché !**", failure: "**Raté.**"}
  confirmation:
    success: "**Critique confirmé !** Les dés et la Force sont multipliés."
    failure: "**Le critique n'est pas confirmé** : c'est un coup ordinaire."
  fortitude: {success: "**Jet de Vigueur réussi.**", failure: "**Jet de Vigueur raté** : la cible meurt."}
natural: Un {face} au dé décide, quel que soit le total.
barred:
  out_of_range: "**Attaque impossible.** La cible est hors de portée de cette arme."
  charge_is_one_blow: "**Impossible.** Une charge se termine par une seule attaque, au corps à corps."
  not_helpless: "**Impossible.** Le coup de grâce demande une cible sans défense."
  not_adjacent: "**Impossible.** Le coup de grâce se porte au contact, avec une arme de corps à corps, un arc ou une arbalète."
concealed:
  missed: "**Le coup frappe le vide** : le d100 fait {face}, et une cible invisible y échappe de 1 à 50."
  hit: "Le coup atteint la cible invisible : le d100 fait {face}, donc plus de 50."
damage:
  one: dégât
  many: dégâts
at_least_one: Un coup au but inflige **au moins 1 dégât**.
coup_de_grace: "**Coup de grâce** : c'est un critique ×{times}, sans jet d'attaque."
corrected: "**Ce jet date d'avant une correction.** Les dés de l'arme suivent ta taille, et la rapière ne gagne rien à deux mains : relance pour avoir les bons dégâts."
brief:
  attack: "{face} au dé {bonus} = {total}."
  confirmation: "Confirmation : {total}."
  concealed: "d100 : {face}."
  miss: "**Raté.**"
  hit:
    one: "**Touché**, {n} dégât."
    many: "**Touché**, {n} dégâts."
  critical:
    one: "**Critique**, {n} dégât."
    many: "**Critique**, {n} dégâts."
in_all:
  one: Contre une CA de {armor}, cela fait **{n} dégât** en tout.
  many: Contre une CA de {armor}, cela fait **{n} dégâts** en tout.
odds:
  damage: "Hors critique, ton arme inflige **{damage}**."
  attack: "Premier coup : **{odds}** de toucher, {critical} de critique. Dégâts moyens de l'action : **{mean}**."
  death: "Dégâts moyens : **{mean}**. Risque de rater le jet de Vigueur : **{odds}**."
  stable: "Chances de se stabiliser sans aide : **{odds}**"
speed: "Vitesse : {speed}. {pace} : jusqu'à **{far}**."
pace:
  walk: Une action de mouvement
  run: En courant
  charge: En chargeant
  withdraw: En battant en retraite
  climb: En escaladant
  fast_climb: En escalade accélérée
  swim: En nageant
  crawl: En rampant
step:
  straight: tout droit
  diagonal: diagonale
  difficult: terrain difficile
  difficult_diagonal: diagonale difficile
  obstacle: obstacle
hampered: "**Impossible.** On ne court ni ne charge sur un terrain qui ralentit."
surprise_round: "Le **round de surprise** donne d'abord une seule action à ceux-ci : {names}. Les autres n'y font rien."
attempt: "**{name}** ({cost}) :"
allowed: permis.
on_the_way:
  charge: permis. Mais quitter une case contrôlée par un ennemi provoque une attaque d'opportunité.
  withdraw: permis. Ta case de départ se quitte sans risque, pas les suivantes.
provokes: permis, mais un ennemi au contact a droit à une attaque d'opportunité.
cost:
  standard: action simple
  move: action de mouvement
  full: action complexe
  step: sans action
  free: action libre
refusal:
  surprised: refusé. Un personnage surpris ne fait rien pendant le round de surprise.
  one_action_only: refusé. Le round de surprise n'offre qu'une action, simple ou de mouvement.
  needs_bab: refusé. Dégainer en marchant demande un BBA de +1 ; sinon, ce sont deux actions.
  second_standard: refusé. Un round ne contient qu'une action simple.
  needs_whole_round: refusé. Une action complexe prend le round entier, et il est déjà entamé.
  no_time: refusé. Ton round est déjà plein.
  step_twice: refusé. Un seul pas de placement par round.
  step_and_travel: refusé. Le pas de placement exclut tout autre déplacement dans le round.
activity:
  attack: Une attaque
  move: Se déplacer
  step: Pas de placement
  full_attack: Attaque à outrance
  ranged_attack: Un tir
  defensive_attack: Attaque sur la défensive
  cast: Lancer un sort
  potion: Boire une potion
  first_aid: Premiers secours
  turn_undead: Renvoi des morts-vivants
  move_and_draw: Dégainer en marchant
  crawl: Ramper
  stand_up: Se relever
  draw: Dégainer
  sheathe: Rengainer
  pick_up: Ramasser un objet
  load_light: Charger l'arbalète légère
  charge: Charge
  run: Course
  withdraw: Retraite
  coup_de_grace: Coup de grâce
  load_heavy: Charger l'arbalète lourde
  minimum_move: Déplacement minimal
  speak: Dire quelques mots
underwent:
  nothing: Rien ne change.
  damage:
    one: Avec {n} dégât, on passe de {before} à **{after} PV**.
    many: Avec {n} dégâts, on passe de {before} à **{after} PV**.
  heal: "Le soin rend {n} PV : on passe de {before} à **{after} PV**."
  first_aid: Les premiers secours font {face} au dé et {total} en tout, contre un DD de 15.
  bleed: "Le d100 fait {face}, et il fallait 10 ou moins : on passe de {before} à **{after} PV**."
  clotted: "Le d100 fait {face}, et il fallait 10 ou moins : **l'hémorragie s'arrête**."
  strain: "L'effort coûte 1 PV : on passe de {before} à **{after} PV**."
now:
  fine: Le personnage peut se battre.
  disabled: Il est hors de combat, mais conscient.
  dying: Il est mourant.
  stable: Il est stabilisé, mais inconscient.
  dead: Il est mort.
state: {fine: Valide, disabled: Hors de combat, dying: Mourant, stable: Stabilisé, dead: Mort}
check_event: "un événement est bleed, strain, ou une seule clé parmi damage, heal et first_aid."
dice:
  ranked: "Attaque {rank} sur {attacks}. {words}"
  attack: Le jet d'attaque prend un d20.
  confirmation: "Le coup est une menace de critique : sa confirmation prend un autre d20."
  fortitude: Après les dégâts, le jet de Vigueur prend un d20.
  unseen: "La cible est invisible : un coup qui touche prend aussi un d100."
  concealed: cible invisible, {face} au d100
  hit: "L'attaque touche sans menace de critique : on lance ses dégâts, {damage}."
  unconfirmed: "Le critique n'est pas confirmé : on ne lance qu'une fois les dégâts, {damage}."
  critical: "Le critique est confirmé : ses dégâts se lancent {times} fois, soit {damage}."
  coup_de_grace: "Le coup de grâce est un critique sans jet d'attaque : ses dégâts se lancent {times} fois, soit {damage}."
  barred:
    out_of_range: la cible est hors de portée
    charge_is_one_blow: une charge se termine par un seul coup, au corps à corps
    not_helpless: le coup de grâce demande une cible sans défense
    not_adjacent: le coup de grâce se porte au contact, avec une arme de corps à corps, un arc ou une arbalète
  initiative: En 3.5, chaque combattant lance un seul d20, même surpris.
  rerolled: "Des combattants ont le même total et le même bonus : chacun d'eux relance un d20."
  untied: "À total égal, le meilleur bonus passe devant : personne ne relance."
  no_event: "Dégâts et soins s'écrivent en nombres : seuls bleed et first_aid lancent un dé."
  bleed: "À l'événement {rank}, le personnage est mourant : bleed prend un d100."
  first_aid: "À l'événement {rank}, le personnage est mourant : first_aid prend un d20."
  state: {fine: valide, disabled: hors de combat mais conscient, stable: déjà stabilisé, dead: déjà mort}
choice:
  moment: Le round
  add: L'action à ajouter
  bab: BBA
  weapon: Arme
  grip: Prise
  size: Ta taille
  squares: Distance
  action: Action
  situation: Situation
moment: {normal: Round normal, aware: Tu surprends, surprised: Tu es surpris}
add: Ajouter au round
empty_round: Ton round est encore vide.
attack: Attaquer
guess: À ton avis, quel est ton bonus d'attaque total ?
guess_why: En 3.5, les bonus et les malus s'additionnent.
weapon:
  longsword: Épée longue
  rapier: Rapière
  dagger: Dague
  greataxe: Grande hache
  javelin: Javeline
  longbow: Arc long
grip: {one_hand: Une main, two_hands: Deux mains, off_hand: Autre main}
held:
  one_hand: "**À une main**, ta Force ajoute {counted} aux dégâts."
  two_hands: "**À deux mains**, ta Force de {strength} compte pour {counted} aux dégâts."
  off_hand: "**De l'autre main**, ta Force de {strength} compte pour {counted} aux dégâts."
  no_gain: "**À deux mains**, cette arme ne gagne rien : ta Force compte toujours pour {counted}."
  bow: "L'arc se tient **à deux mains**. Seul un malus de Force change ses dégâts."
idle: "Sans effet avec cette arme : {names}."
size: {medium: Moyenne, small: Petite, large: Grande}
action: {single: Une attaque, full: À outrance, coup_de_grace: Coup de grâce}
situation:
  charge: Tu charges
  defensive: Sur la défensive
  flanking: En tenaille
  higher_ground: En hauteur
  invisible: Tu es invisible
  into_melee: Tir dans la mêlée
  flat_footed: Cible au dépourvu
  helpless: Cible sans défense
  prone: Cible à terre
  cover: Cible à l'abri
  unseen_target: Cible invisible
dying:
  bleed: Lancer le d100
  first_aid: Premiers secours ({bonus})
  heal: Soin de {n} PV
  damage:
    one: Subir {n} dégât
    many: Subir {n} dégâts
  strain: Attaquer quand même
  real_dice: Ton d100 (00 vaut 100), ou le d20 des premiers secours
  guess: À ton avis, combien de d100 ratés de suite te tueraient ?
  guess_why: Chaque échec coûte 1 PV, de {hp} jusqu'à {death}.
  next:
    dying: À ton prochain tour, relance le d100, sauf si un ami intervient avant.
    stable: Tu ne lances plus le d100 à chaque tour. Un soin qui te ramène à 0 PV ou plus te réveille.
    disabled: Tu n'as qu'une action par tour, et une attaque te coûte ensuite 1 PV.
    fine: Tu joues de nouveau normalement.
    dead: Aucun soin ordinaire ne ramène un mort.
