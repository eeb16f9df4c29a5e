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

  - type: example
    id: ex-a-terre-de-loin
    title: De loin
    text: >-
      Même gobelin, mêmes dés. Mais c'est Ysel qui tire, à 9 m (6 cases).
    rule: attack
    given: {bonus: 5, ac: 15, distance: 9, range: [24, 96], target: {conditions: [prone]}}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    dice: [6, 13]
    expect: {mode: disadvantage, natural: 6, total: 11, outcome: miss, chance: 121/400}

  - type: text
    id: plaquer-au-sol
    tone: mentor
    text: >-
      Un ennemi À terre **et** [[Agrippé]] a une Vitesse de 0 : il ne peut pas se relever. L'un le
      renverse, l'autre le tient. Préviens juste ton archère, elle va râler.

  - type: step
    id: etats-en-action
    title: Les états qui te laissent agir
    text: >-
      Avec ces neuf [[état|états]], tu joues toujours. Pose-toi trois questions : **puis-je bouger ?
      Comment j'attaque ? Comment m'attaque-t-on ?** Tu peux porter plusieurs états différents. Mais
      subir deux fois le même ne l'aggrave pas, sauf l'[[Épuisement]]. Sa durée ? C'est le sort ou
      le monstre responsable qui la fixe.

  - type: cards
    id: cartes-etats-en-action
    shown: 4
    more: Les cinq autres états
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

  - type: example
    id: ex-paralyse
    title: Une cible offerte
    text: >-
      Un sort a Paralysé ce bandit (CA 12). Brann s'avance au contact et frappe.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3, target: {conditions: [paralyzed]}}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [4, 12, 5, 3]
    expect: {mode: advantage, natural: 12, outcome: critical, damage: 11, chance: 91/100}

  - type: example
    id: ex-etourdi
    title: Trop sonné pour plonger
    text: >-
      Un gobelin Étourdi est pris dans les Mains brûlantes du magicien : JS de Dextérité, DD 13,
      contre 3d6 dégâts de feu.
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

  - type: text
    id: mot-de-la-fin
    tone: mentor
    text: >-
      Personne ne connaît les quinze par cœur, pas même ton MJ. Samedi, quand l'un d'eux tombe,
      ouvre cette page et lis sa carte. Bon combat !
