# La grille des défis et des combats.
fist: Poing
mission: "**Ta mission :**"
board: Grille de combat. Les flèches changent de case, Entrée la choisit.
drawing:
  one: Grille de {n} case sur {height}. {content}
  many: Grille de {n} cases sur {height}. {content}
at: "{name} en {square}"
route:
  one: "{square} : {n} case"
  many: "{square} : {n} cases"
provokes: "attaque d'opportunité : {foes}"
numbers: "CA {ac}, {hp} PV"
you: "{name} (toi)"
times:
  one: "{name}"
  many: "{name} × {n}"
repeated:
  one: "{name}"
  many: "{name} ({n} fois)"
and: "{first} et {last}"
nobody: personne
# Dans une phrase, un nom qui commence par l'un de ces mots prend son article. Tout autre est un nom propre.
common_nouns:
  foe: >-
    l'arbalétrier, l'archer, l'archère, le bandit, le bouffon, le brigand, le capitaine, le chef,
    le combattant, le dresseur, le garde, le gardien, le geôlier, le gobelin, le guetteur, le kobold,
    le lancier, le loup, la louve, le mercenaire, le noyé, l'ogre, l'ogresse, le passeur, le pillard,
    le piqueur, le portier, le rat, le sbire, la sentinelle, le soldat, le squelette, le voleur, le zombi
  ally: le villageois, la villageoise
example:
  refused: "**{Who}** voudrait jouer « {command} »."
  after: À la fin
mastery:
  cleave: Enchaînement
  graze: Écorchure
  nick: Coup double
  push: Poussée
  sap: Sape
  slow: Ralentissement
  topple: Renversement
  vex: Ouverture
terrain:
  difficult: terrain difficile
  wall: mur
  barricade: barricade
  chasm: gouffre
  exit: sortie
key:
  difficult: "Cailloux : terrain difficile."
  wall: "Briques : mur."
  barricade: "Palissade : barricade infranchissable."
  chasm: "Cases noires : gouffre."
  exit: "Flèche : sortie."
state:
  prone: À terre
  dodging: Esquive
  disengaged: Désengagement
  distracted: distrait
  sapped: Sape
  slowed: ralenti
  vexed: Ouverture
  raging: Rage
  readied: Intention
  grappled: Agrippé
  hidden: Invisible (cachette)
  knocked_out: Inconscient
  chilled: Rayon de givre
  guided: Rayon traçant
  shielded: Bouclier
  blessed: Bénédiction
  held: Paralysé
profile:
  strike: "{name} {bonus} ({damage})"
  mastery: avec {name}
  attacks: "{n} attaques par action"
  spells: "Sorts ({bonus}, DD {dc}) : {names}"
  slots:
    one: "{n} emplacement de niveau {level}"
    many: "{n} emplacements de niveau {level}"
  uses: "{name} ({n} fois)"
  heavy: "(arme Lourde : désavantage)"
  cure:
    one: "{name} ({heals}, {cost}, au contact)"
    many: "{name} ({heals}, {cost}, à {n} cases)"
  shove: Bousculade DD {dc}
  weak: vulnérable aux {kind}
label:
  initiative: Lancer l'initiative
  move: Aller en {square}
  stand: Se relever
  attack: "{means} → {name}"
  drop_prone: Se jeter à terre
  offhand: "Seconde arme : {means} → {name}"
  cleave: Enchaînement → {name}
  cast: "{means} → {name}"
  cast_at: "{means} → {square}"
  cast_self: "{means}"
  second-souffle: Second souffle
  rage: Rage
  rage_again: Prolonger la Rage
  grapple: Agripper {target}
  release: Lâcher prise
  break_free: Se dégager
  hide: Furtivité
  hide_bonus: Furtivité (action bonus)
  search: Observation
  ready: "Intention : {means}"
  dash: Pointe
  dash_bonus: Pointe (action bonus)
  disengage_bonus: Désengagement (action bonus)
  disengage: Désengagement
  dodge: Esquive
  help: Soutien contre {target}
  push: Repousser {target}
  knock_down: Renverser {target}
  cure: "{means} → {name}"
  cure_self: "{means} (sur toi)"
  first_aid: Premiers secours → {name}
  escape: Fuite agile
  death_save: Jet de mort
  react: "Réagir : {means}"
  react_readied: "Attaque préparée : {means}"
  redirect: Rediriger sur {target}
  knock_out: Assommer
  spare_not: Frapper pour de bon
  pass: Garder ma réaction
  end: Fin du tour
illegal:
  not_now: "**Pas maintenant.** Une autre décision ou un autre jet passe d'abord."
  down: "**Inconscient**, on ne peut ni agir ni bouger."
  incapacitated: "**Neutralisé**, on n'a ni action, ni action bonus, ni réaction."
  unknown: "**Impossible.** {Who} n'a ici ni cette arme, ni ce sort, ni cette aptitude."
  no_target: "**Impossible.** Cette cible n'est pas, ou n'est plus, dans le combat."
  not_adjacent: "**Trop loin.** Il faut être sur une case voisine de la cible."
  out_of_reach: "**Hors de portée.** Approche-toi d'abord : bouger ne prend pas ton action."
  total_cover: "**Tu ne peux pas viser cette cible** d'ici : elle a un abri total."
  blocked: "**On ne passe pas** par là. Chaque pas va sur une case voisine, où il y a du sol et la place de tenir."
  corner: "**On ne coupe pas l'angle d'un mur** en diagonale."
  occupied: "**Cette case est occupée.** On ne s'arrête pas sur une autre créature."
  foe_in_the_way: "**Un ennemi barre le passage.** Ici, on ne traverse qu'un allié ou un ennemi Neutralisé."
  not_prone: "**Tu es déjà debout.**"
  already_prone: "**Tu es déjà À terre.**"
  not_a_foe: "**Pas sur ton propre camp.** Ici, cela ne vise qu'un ennemi."
  not_an_ally: "**Pas sur un ennemi.** Ici, cela ne vise qu'un allié."
  badly_aimed: "**Ce sort ne se vise pas ainsi.** Il faut un ennemi, trois pour Projectile magique, un à trois alliés pour Bénédiction, une case pour une zone (une case voisine pour un cône), ou rien pour Bouclier."
  still_in_reach: "**La cible reste dans l'allonge de cette arme.** Une attaque d'opportunité se fait avec l'arme dont elle quitte l'allonge."
  unseen: "**Il faut voir la cible.** Ce n'est pas le cas si elle est Invisible, ou si tu es Aveuglé."
  not_humanoid: "**Ce sort n'agit que sur un Humanoïde.**"
  cannot_swap: L'**Attaque redirigée** demande un autre allié, voisin et de taille P ou M.
  dragging: "**En traînant une créature Agrippée**, on ne traverse personne, pas même elle."
  cannot_drag: "**Ici, on ne traîne personne si l'un des deux est de taille G.** Lâche prise pour bouger."
  no_slot: "**Tu n'as plus d'emplacement** du niveau de ce sort."
  raging: "**En Rage**, on ne lance aucun sort."
  heavy_armor: "**On n'entre pas en Rage avec une armure lourde.**"
  once_per_turn: "**Une seule fois par tour.** Tu as déjà fait cette attaque en plus."
  loading: "**Chargement** : cette arme ne tire qu'une fois par action."
  no_light_attack: Pour le **Combat à deux armes**, attaque d'abord, ce tour-ci, avec une autre arme Légère.
  no_cleave: L'**Enchaînement** vient juste après un coup au but, au corps à corps, avec l'arme qui a cette botte.
  not_beside_first: L'**Enchaînement** vise un second ennemi, voisin du premier.
  not_readied: "**Intention** : tu n'as pas préparé cette attaque-là."
  holding: "**Ici, on ne tient qu'une créature à la fois.** Lâche d'abord celle que tu agrippes."
  holding_nobody: "**Tu n'agrippes personne.**"
  not_grappled: "**Personne ne t'agrippe.**"
  in_view: "**On te voit trop.** Pour te cacher, il te faut un abri supérieur ou total contre chaque ennemi conscient."
  nobody_hidden: "**Aucun ennemi ne se cache.** Ici, l'Observation ne sert qu'à trouver un ennemi caché."
  not_dying: "**Inutile.** Les premiers secours servent à une créature mourante ou assommée."
  none_left: "**Il ne t'en reste plus.**"
  one_slot: "**Tu ne peux dépenser qu'un emplacement de sort par tour.**"
  too_large: "**La cible est trop grande** : elle te dépasse de plus d'une taille."
check:
  hero_or_monster: une créature a soit « hero », soit « monster ».
  area: "« {value} » n'est ni une case (c4) ni un rectangle (a1-e5)."
  map: "« map » doit être un rectangle d'au plus {limit} cases de côté, écrit à la ligne après « | »."
  token: "« {token} » doit être une lettre (sauf O), placée une fois dans « map » et décrite dans « creatures »."
  sides: La première créature est le héros joué, avec au moins 1 PV, et il faut au moins un monstre.
  then: « then » cite chaque créature une fois au plus, et jamais le héros joué.
  options: "Il faut exactement une option « best: true » et au moins une « tempting: true »."
  command: "« {value} » n'est pas une commande. Exemples : move b2 c3, attack X epee-longue, cast trait-de-feu X, dash."
  no_end: Le tour se termine tout seul, n'écris pas « end ».
  illegal: "« {command} » est refusé. {why}"
  odds: L'option annonce {stated}, mais ce plan réussit avec une probabilité de {actual}.
  not_worse: Cette option doit être strictement moins bonne que la meilleure.
  better: "Il existe un meilleur plan, qui réussit avec une probabilité de {odds} : {plan}."
  too_many_states: "Ce défi est trop vaste pour être prouvé : la limite est de {limit} situations. Réduis la carte, les armes ou les créatures."
  cover: "« cover » vaut « computed », ou une liste d'abris ; « {value} » n'est ni l'un ni l'autre."
  large: "« {token} » est de taille G : sa lettre marque le coin en haut à gauche d'un carré de 2 × 2, dont les trois autres cases doivent être du sol libre."
  condition: "L'état « {name} » ne peut pas être donné au départ : il lui faut une source. Pour un héros Inconscient, écris « hp: 0 » ; pour une créature Agrippée, « grappled_by »."
  grappled_by: "« {token} » ne peut pas être Agrippé par « {by} ». Il faut la lettre d'un ennemi au contact, en état d'agir, qui a « lutte » dans ses « features » et ne tient personne d'autre. Sa prise ne peut pas le dépasser de plus d'une taille."
  hidden: "« {token} » ne peut pas commencer caché. Il lui faut au moins 1 PV, et un abri supérieur ou total contre chaque ennemi conscient : vois « cover »."
  cure_as_spell: "« {name} » s'écrit sous « cures », et non sous « spells »."
  order: « order » cite chaque créature une fois au plus.
  refused: "La commande {rank} (« {command} ») est refusée. {why}"
  casting:
    any: "« hero: any » ne vaut que pour la première créature d'un combat."
    fixed: "« variants » demande un héros au choix : écris « hero: any » pour la première créature."
    change: "écris les clés qui changent, comme {{hp: 5}}, ou « absent »."
    you: le héros joué ne peut être ni absent, ni remplacé par un autre « hero » ou un « monster ».
    double: "{name} ne peut pas jouer à ses propres côtés. Remplace cette créature sous « variants », pour « {id} »."
    with: "(avec {name}) {cause}"
  outdated:
    odds: "L'option annonce {stated}, sans compter {rule}. Les élèves voient la vraie probabilité : écris {actual}."
    best: "Avec {rule}, le meilleur plan change. Les élèves sont notés sur celui-ci, qui réussit avec une probabilité de {odds} : {plan}. Corrige les options, puis relis « hint », « reminder » et « mentor »."
    tie: "Avec {rule}, cette option réussit aussi souvent que la meilleure ({odds}). Les deux sont acceptées."
    unproved: "Avec {rule}, ce défi est trop vaste pour qu'on y cherche un plan meilleur que tes options. Réduis la carte, les armes ou les créatures."
    or: ou
  fix:
    heavy: le désavantage d'une arme Lourde
    detour: le détour qu'une créature fait autour d'un obstacle
    reach: l'allonge propre à chaque arme
    bite: les pas qu'une morsure de loup fait perdre
