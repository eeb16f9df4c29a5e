title: États en combat
intro: >-
  Renversé, empoisonné, paralysé : un seul mot du MJ peut changer tout ton tour.
blocks:
  - type: step
    id: etat-a-terre
    title: À terre, le grand classique
    text: >-
      Un [[état]] change tes règles tant qu'il dure. Il y en a quinze ; commence par [[À terre]]. Au
      sol, tu attaques avec le [[désavantage]]. Ceux qui t'attaquent ont l'[[avantage]] **à 1,50 m
      (1 case)**, mais le désavantage **de plus loin**. Tu peux ramper, ou te relever pour la moitié
      de ta [[Vitesse]].

  - type: example
    id: ex-a-terre-de-pres
    title: De près
    text: >-
      Un gobelin (CA 15) est À terre. Brann, juste à côté, abat son épée.
    rule: attack
    given: {bonus: 5, ac: 15, target: {conditions: [prone]}}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [6, 13]
    expect: {mode: advantage, natural: 13, total: 18, outcome: hit, chance: 319/400}

  - type: text
    id: plaquer-au-sol
    tone: mentor
    text: >-
      Un ennemi À terre **et** [[Agrippé]] a une Vitesse de 0 : il ne peut pas se relever. L'un le
      renverse, l'autre le tient. Préviens juste ton archère, elle va râler.

  - type: step
    id: a-terre-de-loin
    title: Tirer sur une cible À terre
    text: >-
      Vu de loin, un ennemi couché est bien plus dur à toucher.

  - type: example
    id: ex-a-terre-de-loin
    title: De loin
    text: >-
      Le gobelin et les dés sont les mêmes. Mais c'est Ysel qui tire, à 9 m (6 cases).
    rule: attack
    given: {bonus: 5, ac: 15, distance: 9, range: [24, 96], target: {conditions: [prone]}}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    dice: [6, 13]
    expect: {mode: disadvantage, natural: 6, total: 11, outcome: miss, chance: 121/400}

  - type: quiz
    id: q-tir-a-terre
    kind: number
    objective: attack
    text: >-
      Un gobelin s'étale À terre, à 9 m (6 cases). Tu le vises à l'arc. Ton bonus est de {+bonus}.
      Si tu lances un d20, il fait {c} ; si tu en lances deux, ils font {a} et {b}. Quel est ton
      total ?
    numbers: {bonus: [5, 4, 6], c: [11, 10, 12, 13], a: [4, 3, 6, 7], b: [19, 16, 17, 18]}
    rule: attack
    given: {bonus: "{bonus}", ac: 15, distance: 9, range: [24, 96], target: {conditions: [prone]}}
    dice: ["{a}", "{b}"]
    ask: total
    mistakes:
      - answer: b + bonus
        belief: M09
        why: >-
          Tu as gardé le meilleur dé. Or l'avantage ne vaut qu'au contact : de loin, un gobelin
          couché fait une toute petite cible.
      - answer: c + bonus
        why: >-
          {wrong}, ce serait ton total s'il était debout. Sa chute change ta façon de lancer.
    hint: >-
      Imagine sa silhouette, vue de là où tu es.
    reminder: >-
      Contre une cible [[À terre]], tu as l'avantage à 1,50 m (1 case), et le désavantage de plus
      loin.
    why: >-
      De loin, une cible À terre impose le désavantage. Tu gardes le {a} : {a} + {bonus} = {answer}.

  - type: step
    id: etats-en-action
    title: Les états qui te laissent agir
    text: >-
      Avec ces neuf [[état|états]], tu joues encore. Pose-toi trois questions : **puis-je bouger ?
      Comment j'attaque ? Comment m'attaque-t-on ?** Tu peux porter plusieurs états différents. Mais
      subir deux fois le même ne l'aggrave pas, sauf l'[[Épuisement]]. C'est le sort ou le monstre
      responsable qui dit combien de temps il dure.

  - type: cards
    id: cartes-etats-en-action
    shown: 3
    more: Les six autres états
    items:
      - {term: Agrippé}
      - {term: Empoisonné}
      - {term: Effrayé}
      - {term: Invisible}
      - {term: Entravé}
      - {term: Aveuglé}
      - {term: Charmé}
      - {term: Assourdi}
      - {term: Épuisement}

  - type: step
    id: subir-un-etat
    title: Te battre malgré tout
    text: >-
      Un état ne fait rien de plus que ce que dit sa carte.

  - type: example
    id: ex-empoisonne
    title: L'estomac retourné
    text: >-
      Brann n'aurait pas dû goûter ce ragoût. Empoisonné, il attaque un gobelin (CA 15).
    rule: attack
    given: {bonus: 5, ac: 15, attacker: {conditions: [poisoned]}}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [15, 8]
    expect: {mode: disadvantage, natural: 8, total: 13, outcome: miss}

  - type: quiz
    id: q-quel-etat
    kind: choice
    hint: >-
      Relis la carte de cet état : gêne-t-il tes pas, tes jets, ou les deux ?
    reminder: >-
      [[Empoisonné]], tu as le désavantage à tes attaques et à tes tests. [[Agrippé]], ta Vitesse
      tombe à 0.
    situations:
      - text: >-
          Ysel a goûté un ragoût douteux : la voilà Empoisonnée. Qu'est-ce qui change pour elle ?
        options:
          - text: Elle attaque avec le désavantage
            right: true
            why: >-
              Elle vise mal, et ses tests ont aussi le désavantage. Ses JS, eux, ne changent pas.
          - text: Elle perd des PV à chaque tour
            why: >-
              Ses PV ne bougent pas : cet état n'inflige aucun dégât par lui-même.
          - text: Elle ne peut plus bouger
            why: >-
              Elle a mal au ventre, mais elle garde toute sa Vitesse.
      - text: >-
          Un zombi attrape Maud par le bras : la voilà Agrippée. Qu'est-ce qui change pour elle ?
        options:
          - text: Sa Vitesse tombe à 0
            right: true
            why: >-
              Elle ne peut plus se déplacer. En revanche, elle frappe ce zombi normalement.
          - text: Elle ne peut plus agir
            why: >-
              Elle garde son action, pour frapper ou pour tenter de se libérer.
          - text: On l'attaque avec l'avantage
            why: >-
              Elle se défend toujours aussi bien : cet état ne donne rien à ses attaquants.

  - type: step
    id: epuisement
    title: Quand la fatigue s'accumule
    text: >-
      Chaque niveau d'[[Épuisement]] retire 2 à tous tes jets de d20.

  - type: example
    id: ex-epuisement
    title: À bout de forces
    text: >-
      Après une marche forcée, Brann a deux niveaux d'Épuisement. Il attaque un gobelin (CA 15).
    rule: attack
    given: {bonus: 5, ac: 15, attacker: {exhaustion: 2}}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [12]
    expect: {mode: normal, total: 13, outcome: miss, chance: 7/20}

  - type: quiz
    id: q-epuisement
    kind: number
    text: >-
      Après des jours de marche forcée, tu as {n} niveaux d'Épuisement. Un loup surgit ! En pleine
      forme, ton bonus serait de {+bonus}. Ton d20 fait {d}. Quel est ton total ?
    numbers: {n: [2, 3], bonus: [5, 4, 6], d: [14, 11, 12, 16, 17]}
    rule: attack
    given: {bonus: "{bonus}", ac: 12, attacker: {exhaustion: "{n}"}}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + bonus
        why: >-
          {wrong}, ce serait ton total sans Épuisement. Or il pèse sur tous tes jets de d20, et un
          repos long n'en retire qu'un niveau.
      - answer: d + bonus - n
        why: >-
          Tu n'as retiré qu'un point par niveau. La fatigue pèse plus lourd que cela.
    hint: >-
      C'est le seul état qui s'aggrave : chaque niveau compte.
    reminder: >-
      Chaque niveau d'[[Épuisement]] retire 2 à tes attaques, tes tests et tes JS.
    why: >-
      Chaque niveau retire 2 : {d} + {bonus} − {2 * n} = {answer}.

  - type: step
    id: etats-neutralisants
    title: Les états qui t'empêchent d'agir
    text: >-
      [[Neutralisé]], tu n'as **ni action, ni action bonus, ni réaction**. Quatre autres états te
      neutralisent, et font pire : on t'attaque avec l'[[avantage]], et tu rates d'office tes [[JS]]
      de Force et de Dextérité. Redoute surtout [[Paralysé]] et [[Inconscient]] : à 1,50 m (1 case),
      tout coup qui te touche est un [[coup critique]].

  - type: cards
    id: cartes-etats-neutralisants
    shown: 3
    more: Les deux derniers états
    items:
      - {term: Neutralisé}
      - {term: Inconscient}
      - {term: Paralysé}
      - {term: Étourdi}
      - {term: Pétrifié}

  - type: step
    id: cible-paralysee
    title: Une cible Paralysée

  - type: example
    id: ex-paralyse
    title: Une cible offerte
    text: >-
      Ce bandit (CA 12) est Paralysé par un sort. Brann s'avance au contact et frappe.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3, target: {conditions: [paralyzed]}}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [4, 12, 5, 3]
    expect: {mode: advantage, natural: 12, outcome: critical, damage: 11, chance: 91/100}

  - type: quiz
    id: q-cible-paralysee
    kind: number
    text: >-
      Avec 14 au dé, tu touches un ogre Paralysé à ton contact. Ton arme inflige 1d8 + {mod}. Ton d8
      fait {a} ; s'il en faut un second, il fait {b}. Quels sont tes dégâts ?
    numbers: {mod: [3, 2, 4], a: [5, 4, 6, 7], b: [2, 3, 4]}
    rule: attack
    given: {bonus: 5, ac: 11, damage: "1d8+{mod}", target: {conditions: [paralyzed]}}
    dice: [14, 6, "{a}", "{b}"]
    ask: damage
    mistakes:
      - answer: a + mod
        why: >-
          {wrong}, ce serait un coup ordinaire. Au contact d'une cible Paralysée, tu n'as pas besoin
          d'un 20 pour faire un critique.
      - answer: (a + mod) * 2
        belief: M04
        why: >-
          C'est bien un critique, mais il ne double pas le total : tu lances seulement les dés deux
          fois.
    hint: >-
      Que devient un coup qui touche une cible Paralysée de si près ?
    reminder: >-
      À 1,50 m (1 case) d'une cible [[Paralysé|Paralysée]], tout coup qui touche est un
      [[coup critique]].
    why: >-
      Au contact, ton coup est critique, alors tu lances deux dés : {a} + {b} + {mod} = {answer}.

  - type: step
    id: sans-defense
    title: Sans défense
    text: >-
      Paralysé, Étourdi, Inconscient ou Pétrifié, tu ne peux plus plonger pour éviter un sort.

  - type: example
    id: ex-etourdi
    title: Trop sonné pour plonger
    text: >-
      Un gobelin Étourdi est pris dans les Mains brûlantes du magicien. Il lui faudrait réussir un
      JS de Dextérité, DD 13, contre 3d6 dégâts de feu.
    rule: save
    given:
      ability: dex
      bonus: 2
      dc: 13
      damage: 3d6
      damage_type: fire
      half: true
      target: {conditions: [stunned]}
    dice: [4, 2, 5]
    expect: {outcome: failure, damage: 11}

  - type: quiz
    id: q-paralyse
    kind: several
    hint: >-
      Pense à ce que la victime ne peut plus faire, puis à ce qu'on peut lui faire.
    reminder: >-
      [[Paralysé]], tu n'as ni action ni réaction, et tu rates tes JS de Force et de Dextérité. On
      t'attaque avec l'avantage ; à 1,50 m, un coup qui touche est critique.
    situations:
      - text: >-
          Un sort fige un bandit en pleine grimace : le voilà Paralysé. Brann est dans la case
          voisine. Qu'est-ce qui est vrai ?
        options:
          - text: Brann l'attaque avec l'avantage
            right: true
            why: >-
              Le bandit ne peut plus se défendre : Brann lance deux d20 et garde le meilleur.
          - text: Si Brann touche, c'est un critique
            right: true
            why: >-
              À 1,50 m d'une cible Paralysée, tout coup qui touche est critique.
          - text: Brann peut partir sans attaque d'opportunité
            right: true
            why: >-
              Paralysé, le bandit est aussi Neutralisé : il n'a plus de réaction.
          - text: Brann touche sans lancer le d20
            why: >-
              Même figé, le bandit garde sa CA. Il faut encore l'atteindre.
      - text: >-
          Griffée par une goule, Maud est Paralysée. Un squelette la vise à l'arc, à 6 cases, tandis
          qu'un piège crache des flammes. Qu'est-ce qui est vrai ?
        options:
          - text: Le squelette tire avec l'avantage
            right: true
            why: >-
              Contre une cible Paralysée, l'avantage vaut à toute distance.
          - text: Maud rate d'office son JS de Dextérité
            right: true
            why: >-
              Figée, elle ne peut pas plonger : ses JS de Force et de Dextérité échouent.
          - text: Toute flèche qui touche est un critique
            why: >-
              Ce critique automatique ne vaut qu'à 1,50 m. Le squelette est trop loin.
          - text: Maud peut encore boire une potion
            why: >-
              Il lui faudrait une action bonus, et elle n'en a plus.

  - type: step
    id: melanger-les-etats
    title: À toi d'essayer

  - type: conditions_try
    id: essai-etats
    title: Mélange les états
    text: >-
      Tu attaques un gobelin ([[CA]] 15). Devine l'effet d'un état, puis ajoute-le. Essaie la cible
      [[À terre]], de près et de loin, puis [[Paralysé|Paralysée]].
    bonus_terms: {bonus: 5}
    ac: 15

  - type: text
    id: mot-de-la-fin
    tone: mentor
    text: >-
      Personne ne connaît les quinze par cœur, pas même ton MJ. Samedi, quand l'un d'eux tombe,
      ouvre cette page et lis sa carte. Bon combat !
