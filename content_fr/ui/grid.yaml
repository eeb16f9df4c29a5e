# La grille des défis et des combats.
fist: Poing
mission: "**Ta mission :**"
board: Grille de combat. Les flèches changent de case, Entrée la choisit.
drawing: "Grille de {width} cases sur {height}. {content}"
at: "{name} en {square}"
tap: Touche une case marquée pour t'y rendre.
tap_risky: Touche une case marquée. Un « ! » signale une attaque d'opportunité en chemin.
confirm: Aller en {square}
route:
  one: "{square} : {n} case"
  many: "{square} : {n} cases"
provokes: "attaque d'opportunité : {foes}"
unreachable: hors d'atteinte
real_dice: Tes vrais dés (facultatif)
numbers: "CA {ac}, {hp} PV"
you: "{name} (toi)"
terrain:
  difficult: terrain difficile
  wall: mur
  barricade: barricade
  chasm: gouffre
  exit: sortie
key:
  difficult: "Cailloux : terrain difficile."
  wall: "Briques : mur."
  barricade: "Palissade : infranchissable."
  chasm: "Cases noires : gouffre."
  exit: "Flèche : sortie."
state:
  prone: À terre
  dodging: Esquive
  disengaged: Désengagement
  distracted: distrait
  sapped: Sape
  slowed: ralenti
profile:
  strike: "{name} {bonus} ({damage})"
  graze: avec Écorchure ({n})
  sap: avec Sape
  slow: avec Ralentissement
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
  attack: "{means} → {target}"
  dash: Pointe
  disengage: Désengagement
  dodge: Esquive
  help: Soutien contre {target}
  push: Repousser {target}
  knock_down: Renverser {target}
  cure: "{means} → {target}"
  cure_self: "{means} (sur toi)"
  first_aid: Premiers secours → {target}
  escape: Fuite agile
  death_save: Jet de mort
  react: "Réagir : {means}"
  pass: Garder ma réaction
  end: Fin du tour
unaimed:
  attack: "{means}"
  cure: "{means}"
  react: "{means}"
  help: Soutien
  push: Repousser
  knock_down: Renverser
  first_aid: Premiers secours
does:
  initiative: "**Initiative !**"
  move:
    one: "**{who}** va en {square} ({n} case)."
    many: "**{who}** va en {square} ({n} cases)."
  stand:
    one: "**{who}** se relève ({n} case)."
    many: "**{who}** se relève ({n} cases)."
  attack: "**{who}** attaque **{target}** ({means})."
  dash: "**{who}** fait une Pointe : sa Vitesse s'ajoute à son déplacement."
  disengage: "**{who}** se désengage : aucune attaque d'opportunité ce tour-ci."
  dodge: "**{who}** esquive : désavantage aux attaquants que ce personnage voit."
  help: "**{who}** distrait **{target}** : avantage au prochain allié qui l'attaque."
  push: "**{who}** tente de repousser **{target}**, qui fait un JS."
  knock_down: "**{who}** tente de renverser **{target}**, qui fait un JS."
  cure: "**{who}** soigne **{target}** ({means})."
  cure_self: "**{who}** se soigne ({means})."
  first_aid: "**{who}** porte secours à **{target}**."
  escape: "**{who}** se désengage en action bonus (Fuite agile)."
  death_save: "**{who}** fait un jet de mort."
  react: "**{who}** réagit : attaque d'opportunité sur **{target}** ({means})."
  pass: "**{who}** garde sa réaction."
  end: "**{who}** termine son tour."
aloud:
  say: "À la table, dis : « {words} »"
  move:
    one: J'avance d'une case.
    many: J'avance de {n} cases.
  stand: Je me relève.
  attack: "J'attaque : {total} pour toucher."
  dash: Je fais une Pointe.
  disengage: Je me désengage.
  dodge: J'esquive.
  help: Je le distrais pour aider mon allié.
  push: Je le bouscule pour le repousser.
  knock_down: Je le bouscule pour le mettre à terre.
  cure: "Je soigne {target} : {means}."
  cure_self: "Je me soigne : {means}."
  first_aid: Je tente de stabiliser {target}.
  react: "Attaque d'opportunité ! {total} pour toucher."
  end: J'ai fini.
  damage:
    one: "{n} dégât."
    many: "{n} dégâts."
provoked: "{who} s'éloigne : **attaque d'opportunité** possible pour {foes}."
halted: "{who} ne peut pas aller plus loin."
affected:
  sapped: "**Sape** : {who} aura le désavantage à sa prochaine attaque."
  slowed: "**Ralentissement** : {who} perd 3 m (2 cases) de Vitesse."
unbalanced:
  prone: "{who} tombe **À terre**."
  pushed: "{who} **recule d'une case**."
  stuck: "{who} bute contre un obstacle et reste en place."
  fell: "{who} **bascule dans le gouffre**."
illegal:
  not_now: "**Pas maintenant.** Une autre décision ou un autre jet passe d'abord."
  down: "**À 0 PV**, on ne peut ni agir ni bouger."
  unknown: "**Impossible.** {who} ne sait pas faire cela ici."
  no_target: "**Impossible.** Cette cible n'est pas, ou n'est plus, dans le combat."
  not_adjacent: "**Trop loin.** Il faut être sur une case voisine de la cible."
  out_of_reach: "**Hors de portée.** Approche-toi d'abord : bouger ne prend pas ton action."
  total_cover: "**Abri total.** D'ici, tu ne peux pas viser cette cible."
  blocked: "**On ne passe pas** par là."
  corner: "**On ne coupe pas l'angle d'un mur** en diagonale."
  occupied: "**Case occupée.** On ne s'arrête pas sur une autre créature."
  foe_in_the_way: "**Un ennemi barre le passage.** Ici, on ne traverse que ses alliés."
  not_prone: "**Tu es déjà debout.**"
  not_dying: "**Inutile.** Cette créature est déjà stabilisée."
  none_left: "**Il ne t'en reste plus.**"
  one_slot: "**Un seul emplacement de sort par tour.**"
  too_large: "**Trop grand.** La cible te dépasse de plus d'une taille."
check:
  hero_or_monster: une créature a soit « hero », soit « monster ».
  mastery: la grille n'applique que les bottes Écorchure, Sape et Ralentissement.
  monster: "la grille ne sait pas jouer « {name} » (taille, attaques multiples ou trait spécial)."
  area: "« {value} » n'est ni une case (c4) ni un rectangle (a1-e5)."
  map: "« map » doit être un rectangle d'au plus {limit} cases de côté, écrit à la ligne après « | »."
  token: "« {token} » doit être une lettre (sauf O), placée une fois dans « map » et décrite dans « creatures »."
  sides: La première créature est le héros joué, avec au moins 1 PV, et il faut au moins un monstre.
  then: « then » cite chaque créature une fois au plus, et jamais le héros joué.
  options: "Il faut exactement une option « best: true » et au moins une « tempting: true »."
  command: "« {value} » n'est pas une commande. Exemples : move b2 c3, attack X epee-longue, dash."
  no_end: Le tour se termine tout seul, n'écris pas « end ».
  illegal: "« {command} » est refusé. {why}"
  odds: L'option annonce {stated}, mais ce plan réussit avec une probabilité de {actual}.
  not_worse: Cette option doit être strictement moins bonne que la meilleure.
  better: "Il existe un meilleur plan, qui réussit avec une probabilité de {odds} : {plan}."
  too_many_states: "Ce défi est trop vaste pour être prouvé : la limite est de {limit} situations. Réduis la carte, les armes ou les créatures."
  heavy:
    odds: "L'option annonce {stated}, sans compter le désavantage d'une arme Lourde. Les élèves voient la vraie probabilité : écris {actual}."
    best: "Avec le désavantage d'une arme Lourde, le meilleur plan change. Les élèves sont notés sur celui-ci, qui réussit avec une probabilité de {odds} : {plan}. Corrige les options, puis relis « hint », « reminder » et « mentor »."
    tie: "Avec le désavantage d'une arme Lourde, cette option réussit aussi souvent que la meilleure ({odds}). Les deux sont acceptées."
    unproved: "Avec le désavantage d'une arme Lourde, ce défi est trop vaste pour qu'on y cherche un plan meilleur que tes options. Réduis la carte, les armes ou les créatures."
