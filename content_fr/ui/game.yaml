# L'écran des combats et des défis.
leave: Revenir à la carte
to_map: La carte
more: Plus d'options
close: Fermer
back: Retour
round: Round
your_turn: À toi
unavailable: (impossible pour l'instant)
creatures: Les fiches
detail: Le détail des jets
my_turn: À moi !
your_move: À toi de jouer
how: Touche une case pour bouger, un ennemi pour le viser, ou un bouton en bas.
get_up: Tu es **À terre**. Te relever coûte la moitié de ta Vitesse, mais pas ton action.
action_left: "**Tu n'as pas utilisé ton action.** Finir quand même ?"
other_weapon: Touche « Attaquer » pour changer d'arme.
seen: "{who} : {numbers}."
unhurt: "**{Who} a déjà tous ses PV.** Ce soin serait perdu."
chosen: "Cibles : **{who}**."
pick_allies: "**Touche les alliés que tu choisis.**"
wait: "**Ce n'est pas à toi de jouer.**"
answer_first: "**Pas maintenant.** Réponds d'abord à ce qui se passe."
too_far:
  one: "**C'est trop loin.** Il te reste {n} case. Les points montrent où tu peux aller."
  many: "**C'est trop loin.** Il te reste {n} cases. Les points montrent où tu peux aller."
key: {attack: Attaquer, magic: Magie, bonus: Bonus, other: Autre, finish: Fin}
menu:
  attack: Avec quoi ?
  magic: Quel sort ?
  bonus: Ton action bonus
  other: Une autre action
none:
  attack: "**Tu n'as pas d'arme** ici."
  magic: "**Tu n'as aucun sort** ici. La Magie est l'action des lanceurs de sorts."
  bonus: "**Rien ne te donne d'action bonus** ici. Il faut une aptitude, un sort ou une potion."
  other: "**Il n'y a rien d'autre à faire.**"
left:
  squares:
    one: "{n} case"
    many: "{n} cases"
  action: Action
  bonus: Bonus
  reaction: Réaction
down:
  dying: Tu es à 0 PV. Trois succès te stabilisent, un soin te réveille.
  stable: Tu es à 0 PV, mais stable. Un soin te réveillerait.
  dead: Ton héros est mort. Tes alliés continuent.
terrain:
  difficult: "**Terrain difficile** : y entrer coûte 2 cases."
  wall: "**Mur** : on ne le traverse pas, et on ne coupe pas son angle."
  barricade: "**Barricade** : on ne la franchit pas."
  chasm: "**Gouffre** : on n'y marche pas, mais on peut y pousser un ennemi."
  exit: "**Sortie.**"
legend:
  title: La légende
  friend: "**Disque** : toi ou un allié. Le nombre donne ses PV."
  foe: "**Écu** : un ennemi."
  dot: Une case où tu peux aller.
  odds: Tes chances de réussir. En rouge, un risque pour ton camp.
  prone: "**À terre.**"
  grappled: "**Agrippé** : sa Vitesse est de 0."
  hidden: "**Caché** : il a l'état Invisible."
  dying: "**Inconscient.**"
  other: "**Un autre effet.** Touche le pion, ou ouvre les fiches."
name:
  attack: "{means}"
  react: "{means}"
  offhand: "{means} (seconde arme)"
  cleave: Enchaînement
  cast: "{means}"
  cure: "{means}"
  help: Soutien
  push: Repousser
  knock_down: Renverser
  grapple: Agripper
  first_aid: Premiers secours
brief:
  strike: "{bonus}, {damage}"
  cantrip: Sort mineur, à volonté
  slots:
    one: "Il reste {n} emplacement"
    many: "Il reste {n} emplacements"
  cure: "{heals} PV, encore {n} fois"
  offhand: Après une arme Légère
  cleave: Après un coup au but
  second-souffle: 1d10 + 1 PV, encore {n} fois
  rage: Il t'en reste {n}
  rage_again: Un round de plus
  stand: La moitié de ta Vitesse
  drop_prone: Gratuit
  dash: Va deux fois plus loin
  dash_bonus: Va deux fois plus loin
  disengage: Pars sans risque
  disengage_bonus: Pars sans risque
  escape: Pars sans risque
  dodge: Sois plus dur à toucher
  help: Aide un allié à toucher
  push: "Bousculade : il recule"
  knock_down: "Bousculade : il tombe"
  grapple: "Lutte : il reste sur place"
  release: Gratuit
  break_free: Ne sois plus Agrippé
  hide: Derrière un bon abri
  hide_bonus: Derrière un bon abri
  search: Trouve qui se cache
  ready: Frappe qui approche
  first_aid: Stabilise un allié
  knock_out: Laisse-le en vie
explain:
  second-souffle: En action bonus, tu regagnes 1d10 + 1 PV.
  rage: Cela te coûte ton action bonus. Les armes te blessent moitié moins, et tes attaques de Force font 2 dégâts de plus. Attaque à chaque tour pour la garder.
  rage_again: Ton action bonus prolonge ta Rage d'un round, sans en dépenser une autre.
  stand:
    one: Te relever coûte {n} case, et te laisse ton action.
    many: Te relever coûte {n} cases, et te laisse ton action.
  drop_prone: C'est gratuit. De loin, on te vise avec le désavantage ; au contact, avec l'avantage. Tes propres attaques ont le désavantage.
  dash:
    one: Ton action ajoute {n} case à ton déplacement. Elle n'évite pas les attaques d'opportunité.
    many: Ton action ajoute {n} cases à ton déplacement. Elle n'évite pas les attaques d'opportunité.
  dash_bonus:
    one: Ton action bonus ajoute {n} case à ton déplacement.
    many: Ton action bonus ajoute {n} cases à ton déplacement.
  disengage: Cela te coûte ton action. Ce tour-ci, tes pas ne provoquent aucune attaque d'opportunité.
  disengage_bonus: Cela te coûte ton action bonus. Ce tour-ci, tes pas ne provoquent aucune attaque d'opportunité.
  escape: Cela te coûte ton action bonus. Ce tour-ci, tes pas ne provoquent aucune attaque d'opportunité.
  dodge: Cela te coûte ton action. Jusqu'à ton prochain tour, ceux que tu vois t'attaquent avec le désavantage.
  help: Cela te coûte ton action. Le prochain allié qui l'attaque, d'ici ton prochain tour, a l'avantage.
  push: Si elle le rate, elle recule d'une case.
  knock_down: Si elle le rate, elle tombe À terre.
  grapple: Si elle le rate, elle est Agrippée.
  release: C'est gratuit. La créature que tu tiens redevient libre.
  break_free: Cela te coûte ton action. Réussis un test d'Athlétisme ou d'Acrobaties pour te libérer.
  hide: Cela te coûte ton action. Avec 15 ou plus en Discrétion, tu deviens Invisible.
  hide_bonus: Cela te coûte ton action bonus. Avec 15 ou plus en Discrétion, tu deviens Invisible.
  search: Cela te coûte ton action. Ton test de Perception doit atteindre sa Discrétion.
  ready: Cela te coûte ton action. Quand un ennemi arrivera à portée, ta réaction lancera cette attaque.
  cure: "{Target} regagne {heals} PV."
  cure_self: Tu regagnes {heals} PV.
  first_aid: Cela te coûte ton action. Avec 10 ou plus en Médecine, ses jets de mort s'arrêtent.
  knock_out: La cible reste à 1 PV, Inconsciente.
  death_save: Lance un d20. Il faut 10 ou plus.
  initiative: Chacun lance un d20, et le plus haut total commence.
  pass: Tu gardes ta réaction.
  spare_not: Le coup porte en entier.
  end: Ce que tu n'as pas dépensé est perdu, sauf ta réaction.
move:
  title: Tu te déplaces
  provokes: Attaque d'opportunité !
  cost:
    one: "Aller en {square} coûte **{n} case** ; il t'en restera {left}."
    many: "Aller en {square} coûte **{n} cases** ; il t'en restera {left}."
  safe: Personne ne te frappe en chemin.
  risk:
    one: "{Who} peut te frapper au passage : tu as **{odds}** de risque de prendre un coup."
    many: "{Who} peuvent te frapper au passage : tu as **{odds}** de risque de prendre un coup."
attack:
  against: "{bonus} contre CA {ac}."
  covered: "{bonus} contre CA {ac}, dont {cover} d'abri."
  advantage: "**Avantage** ({up})."
  disadvantage: "**Désavantage** ({down})."
  normal: L'avantage et le désavantage s'annulent.
  thrown: arme lancée
  doubled: doublés (vulnérabilité)
  blessed: +1d4 de Bénédiction.
  damage: "Dégâts : {damage}."
save: "La cible fait un {save} ({bonus}) contre DD {dc}."
paralyses: Si elle le rate, elle est Paralysée.
friendly_fire: "**Ta zone atteint {who} !**"
several: Touche les pions pour changer de cibles.
pick_square: "**Touche une case pour viser.**"
cue:
  title: Ta réaction !
  leaving: "{Who} quitte ton allonge."
  readied: "{Who} arrive à ta portée."
  struck: "**Bouclier arrêterait ce coup.** Il te coûte ta réaction et un emplacement."
  in_vain: Même avec Bouclier, ce coup te toucherait.
  felling: Ce coup l'abattrait. Tu peux l'assommer à la place.
next:
  stand: Me relever
  cleave: Enchaîner
  offhand: Seconde arme
go:
  move: Y aller
  roll: Lancer
  do: Confirmer
  plan: Ajouter au plan
  end: Terminer
decline:
  leaving: Laisser partir
  readied: Attendre
  struck: Encaisser
  felling: L'abattre
real:
  "on": J'ai un vrai dé
  "off": Lance pour moi
  ok: Valider
  hit: "{total} contre CA {ac} : **touché !**"
  critical: "**Coup critique !** Tu lances deux fois plus de dés."
  roll:
    one: Lance un d{sides} {purpose}
    many: Lance {n}d{sides} {purpose}
  field:
    one: Ce que montre ton d{sides}
    many: Ce que montrent tes {n} d{sides}, séparés par des espaces
  count:
    one: Il faut un seul nombre, celui de ton d{sides}, sans bonus.
    many: Il faut {n} nombres, un par d{sides}, sans bonus.
  for:
    attack: pour toucher
    damage: pour les dégâts
    healing: pour les soins
    blessing: pour la Bénédiction
    check: pour ton test
    death: pour ton jet de mort
    initiative: pour l'initiative
