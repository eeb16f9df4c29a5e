# Le parcours « Prêt pour samedi » : un temps par écran, quarante mots au plus, boutons compris. Les `id` sont définitifs.
# `{nom}` prend un nombre du héros (lessons/path/figures.py). `classes` réserve un temps à certaines classes.
# Sur une `map`, H est le héros, A son allié, G et K des gobelins, S un squelette.
beats:
  - {id: samedi-heros, kind: hero, title: "Qui joues-tu samedi ?"}

  - id: samedi-frapper
    kind: roll
    skill: attack
    title: Attaque ce gobelin.
    text: Lance le d20, le dé à vingt faces, et ajoute **{bonus}**. Si tu atteins sa classe d'armure, ou **CA**, tu le touches.
    roll: attack
    foe: gobelin

  - id: samedi-egalite
    kind: choice
    skill: attack
    title: Et si ça tombe pile ?
    text: Ton total fait **{foe_ac}**, et sa CA est de **{foe_ac}**.
    foe: gobelin
    options:
      - {label: Je le touche, icon: icon-attack, right: true, why: "Atteindre la CA suffit, pas besoin de la dépasser."}
      - {label: Je le rate, icon: icon-armour, why: "Tu ne rates que si ton total reste en dessous de sa CA."}

  - id: samedi-degats
    kind: roll
    skill: attack
    title: Touché ? Lance les dégâts.
    text: "{weapon} : **{damage}**. Ce n'est plus le d20 ! Le gobelin perd autant de points de vie, ou **PV**."
    roll: damage
    foe: gobelin

  - id: samedi-critique
    kind: choice
    skill: attack
    title: Un 20, c'est un critique !
    text: Tu doubles alors tes **dés** de dégâts. D'habitude, tu lances **{damage}**. Et cette fois ?
    foe: gobelin
    face: 20
    options:
      - {dice: damage, why: "Ça, c'est un coup ordinaire. Il te faut deux fois plus de dés."}
      - {dice: critical, right: true, why: "Tu lances deux fois plus de dés, et rien d'autre ne change."}
      - {dice: doubled, why: "Seuls les dés sont doublés, pas le nombre que tu ajoutes."}

  - id: samedi-fiche-ca
    kind: sheet
    skill: sheet
    title: Touche ta CA.
    text: "Le meneur de jeu demande : « {near}, ça te touche ? »"
    find: ac
    why: "{near} n'atteint pas ta CA. Réponds : « Raté ! »"

  - id: samedi-fiche-attaque
    kind: sheet
    skill: sheet
    title: Tu attaques.
    text: Touche ce que tu ajoutes au d20.
    find: bonus
    why: "Avec 12 au dé, annonce : « {announced} pour toucher ! »"

  - id: samedi-fiche-pv
    kind: sheet
    skill: sheet
    title: Aïe, 3 dégâts !
    text: Touche le nombre qui baisse.
    find: hp
    why: Il t'en reste {wounded}. Note-le au crayon, ça change souvent.

  - id: samedi-ta-fiche
    kind: own
    title: Tu as déjà ta fiche ?
    text: Recopie ses nombres, et tu joueras la suite avec ton propre héros. Tu peux aussi le faire plus tard.

  - id: samedi-ton-tour
    kind: choice
    skill: turn
    title: C'est ton tour !
    text: Tu as un déplacement, une action, et parfois une action bonus. Que dépenses-tu pour attaquer ?
    foe: gobelin
    options:
      - {label: Mon déplacement, icon: icon-dash, why: "Il ne sert qu'à bouger, et attaquer ne l'entame pas."}
      - {label: Mon action, icon: pip-action, right: true, why: "Tu n'en as qu'une par tour, alors choisis bien."}
      - {label: Mon action bonus, icon: pip-bonus, why: "Elle ne sert que si une règle le dit, pour une potion par exemple."}

  - id: samedi-avancer
    kind: board
    skill: turn
    title: Va au contact.
    text: Pour frapper de près, approche-toi. Ta **Vitesse** te donne {speed} par tour. Touche une case voisine du gobelin.
    goal: contact
    map: |
      . . . . . G .
      . . . . . . .
      . . . . . . .
      H . . . . . .

  - id: samedi-bouger
    kind: choice
    skill: turn
    title: Bouge, frappe, repars.
    text: Tu fais {walked} sur {squares}, puis ton attaque abat le gobelin. Combien t'en reste-t-il ?
    map: |
      . . . . . . .
      H . . G . . *
      . . . . . . .
    way: [a2, c2]
    options:
      - {label: Aucune, why: "Attaquer ne met pas fin à ton déplacement."}
      - {label: "{left}", right: true, why: "Tu peux bouger avant ton action, et continuer après."}
      - {label: "{all}", why: "Celles que tu as déjà faites sont dépensées jusqu'à ton prochain tour."}

  - id: samedi-pointe
    kind: choice
    skill: turn
    title: Il est trop loin.
    text: Tu veux le rejoindre, mais ton déplacement ne suffit pas. Quelle action choisis-tu ?
    foe: gobelin
    far: true
    options:
      - {label: Pointe, icon: icon-dash, right: true, why: "Tu cours : {dashed} ce tour-ci. Mais ton action est prise."}
      - {label: Esquive, icon: icon-dodge, why: "L'Esquive te protège des attaques, sans te faire avancer."}
      - {label: Soutien, icon: icon-help, why: "Le Soutien aide un allié, sans te faire avancer."}

  - id: samedi-avantage
    kind: roll
    skill: edge
    title: Tu as l'avantage.
    text: Un ami distrait le gobelin avec l'action Soutien. Lance **deux d20**, et garde le meilleur.
    roll: attack
    mode: advantage
    foe: gobelin

  - id: samedi-desavantage
    kind: choice
    skill: edge
    title: Et le désavantage ?
    text: Le gobelin a pris l'action Esquive. Tu l'attaques donc avec le **désavantage**. Lequel des deux dés compte ?
    foe: gobelin
    options:
      - {face: 17, why: "Garder le meilleur, c'est l'avantage. Ici, c'est l'inverse."}
      - {face: 6, right: true, why: "Avec le désavantage, tu gardes le pire des deux."}

  - id: samedi-fuir
    kind: roll
    skill: reach
    title: Tu t'enfuis ? Il frappe.
    text: Si tu quittes son allonge, en orange, le squelette a droit à une **attaque d'opportunité**. Lance son dé !
    roll: foe_attack
    foe: squelette
    map: |
      . . . . . . .
      . S H . . . *
      . . . . . . .
    way: [c2, g2]
    risky: true

  - id: samedi-desengagement
    kind: choice
    skill: reach
    title: Pars sans prendre de coup.
    text: Quelle action te laisse filer sans attaque d'opportunité ?
    map: |
      . . . . . . .
      . S H . . . *
      . . . . . . .
    way: [c2, g2]
    options:
      - {label: Pointe, icon: icon-dash, why: "Tu irais plus loin, mais il frapperait quand même."}
      - {label: Esquive, icon: icon-dodge, why: "Il aurait le désavantage, mais il frapperait quand même."}
      - {label: Désengagement, icon: icon-disengage, right: true, why: "Personne ne te frappe au passage, jusqu'à la fin de ton tour."}

  - id: samedi-reaction
    kind: roll
    skill: reach
    title: À lui de fuir !
    text: Le squelette s'éloigne. Frappe-le avec ta **réaction**, sans tir ni sort ! Elle revient au début de ton tour.
    roll: opportunity
    foe: squelette

  - id: samedi-second-souffle
    kind: roll
    classes: [guerrier]
    skill: trick
    title: Ton atout, Second souffle.
    text: En action bonus, regagne **{second_wind}** PV, et attaque dans le même tour. Tu as deux utilisations.
    roll: second_wind

  - id: samedi-sape
    kind: roll
    classes: [guerrier]
    skill: trick
    title: Ton épée le sape.
    text: Quand ton épée longue touche un ennemi, sa prochaine attaque a le désavantage. C'est la botte **Sape**. Lance ses dés !
    roll: foe_attack
    mode: disadvantage
    foe: squelette

  - id: samedi-bonne-cible
    kind: board
    classes: [roublard]
    skill: trick
    title: L'Attaque sournoise.
    text: C'est ton atout. Tu fais plus mal quand un allié est au contact de ta cible. Touche le bon gobelin.
    goal: sneak
    map: |
      . G . . . K .
      . . . . A . .
      . . . . . . .
      . . H . . . .

  - id: samedi-sournoise
    kind: roll
    classes: [roublard]
    skill: trick
    title: Un dé de plus.
    text: Une fois par tour, elle ajoute **{sneak}** avec un arc ou une lame de Finesse. L'avantage la déclenche aussi, le désavantage l'empêche.
    roll: sneak_damage
    foe: gobelin

  - id: samedi-flamme-sacree
    kind: roll
    classes: [clerc]
    skill: trick
    title: Ton atout, Flamme sacrée.
    text: Avec ce sort, c'est la cible qui lance le d20. Elle doit atteindre ton degré de difficulté, ou **DD**. Lance pour elle !
    roll: foe_save
    spell: flamme-sacree
    foe: gobelin

  - id: samedi-mot-de-guerison
    kind: roll
    classes: [clerc, barde, druide]
    skill: trick
    title: Réveille un ami.
    text: En action bonus, **Mot de guérison** lui rend **{healing_word}** PV, même de loin. Cela te coûte un emplacement de sort.
    roll: healing_word

  - id: samedi-trait-de-feu
    kind: choice
    classes: [magicien, ensorceleur]
    skill: trick
    title: Ton atout, le sort mineur.
    text: "**Trait de feu** ne dépense aucun de tes deux emplacements de sort. Combien de fois par jour peux-tu le lancer ?"
    foe: gobelin
    options:
      - {label: Deux fois, icon: icon-end, why: "Seuls tes sorts de niveau 1 dépensent un emplacement."}
      - {label: À volonté, icon: icon-magic, right: true, why: "Comme tout sort mineur. Reste loin, car au contact tu aurais le désavantage."}

  - id: samedi-mains-brulantes
    kind: roll
    classes: [magicien, ensorceleur]
    skill: trick
    title: Sors le grand jeu.
    text: "Pour un emplacement, **Mains brûlantes** enflamme tout un cône, amis compris. Chacun doit atteindre ton degré de difficulté, ou **DD**. Lance son dé !"
    roll: foe_save
    spell: mains-brulantes
    foe: gobelin

  - id: samedi-rage
    kind: choice
    classes: [barbare]
    skill: trick
    title: Ton atout, la Rage.
    text: Deux fois par jour, entre en Rage en action bonus. Les dégâts des armes sont divisés par deux. Sur **{blow}**, combien en subis-tu ?
    foe: squelette
    options:
      - {label: "{resisted}", right: true, why: "Tu prends la moitié, arrondie vers le bas."}
      - {label: "{rounded_up}", why: "Dans ce jeu, on arrondit vers le bas."}
      - {label: "{blow}", why: "Ta Rage divise ces dégâts par deux."}

  - id: samedi-rage-degats
    kind: roll
    classes: [barbare]
    skill: trick
    title: Frappe plus fort.
    text: En Rage, tes attaques de Force infligent **{rage}** dégâts de plus. Attaque à chacun de tes tours pour qu'elle dure.
    roll: rage_damage
    foe: gobelin

  - id: samedi-ta-classe
    kind: differs
    classes: [barde, druide, ensorceleur, moine, occultiste, paladin, rodeur]
    skill: trick
    title: Ce qui change pour toi.

  - id: samedi-sauvegarde
    kind: roll
    skill: survive
    title: Attention, un piège !
    text: Pour l'éviter, fais un **jet de sauvegarde** de Dextérité. Lance le d20, ajoute **{dexterity_save}**, et atteins {trap}.
    roll: save

  - id: samedi-zero
    kind: roll
    skill: survive
    title: À 0 PV, rien n'est fini.
    text: Tu t'écroules. À chacun de tes tours, fais un **jet de mort**, sans bonus. Avec 10 ou plus, c'est un succès.
    roll: death

  - id: samedi-potion
    kind: choice
    skill: survive
    title: On vient à ton secours.
    text: Tu as déjà deux échecs. {friend} dépense son action bonus pour te faire boire une potion. Que se passe-t-il ?
    rescued: true
    options:
      - {label: J'efface un échec, icon: icon-cross, why: "C'est bien mieux que ça, puisque tu regagnes des PV."}
      - {label: Je me réveille, icon: icon-life, right: true, why: "Le moindre PV regagné te réveille, et efface succès et échecs."}

  - {id: samedi-combat, kind: fight, skill: fight, title: Ton premier combat, seconds: 420}

  - {id: samedi-memo, kind: end, title: Prêt pour samedi !, text: Emporte ta carte.}

# Les anciennes étapes qui n'ont pas de temps ici, et pour chacune l'étape du chapitre qui traite son sujet, et le temps où l'on reprend.
moved:
  samedi-abri: {step: abri, resume: samedi-fuir}
