# Les règles 3.5 de ce fichier sont de l'Open Game Content, utilisable uniquement selon les termes
# de l'Open Game License 1.0a : voir OGL-1.0a.txt. Les côtés `new` des comparaisons (règles 2024)
# ne sont pas de l'Open Game Content.
title: Annexe 3.5
intro: >-
  Ta table joue en 3.5 ? Voici son combat, du premier jet au dernier souffle.
blocks:
  - type: text
    id: v35-avertissement
    tone: warning
    text: >-
      **Ce ne sont pas les règles 2024** du reste du cours : ne mélange pas les deux. Certains termes
      français sont ceux de l'usage, sans garantie d'être ceux de la traduction officielle.

  - type: step
    id: v35-initiative
    title: Qui commence ?
    text: >-
      Lance ton **initiative** une fois par combat : un dé à vingt faces (**d20**) + ton
      **modificateur** de Dextérité, le bonus ou malus noté sur ta fiche. Le plus haut total
      commence. À égalité, le meilleur modificateur passe devant ; sinon, on relance. Chacun joue
      ensuite son tour, **round** après round. Un round dure 6 secondes.

  - type: example
    id: v35-ex-initiative
    title: Deux fois 14
    text: >-
      Brann (+1) et le gobelin (+2) sont à égalité : leurs modificateurs les départagent.
    rule: initiative_35
    given:
      combatants: [{name: Brann, bonus: 1}, {name: Gobelin, bonus: 2}, {name: Maud, bonus: 1}]
    dice: [13, 12, 16]
    expect: {order: [Maud, Gobelin, Brann], totals: {Maud: 17, Gobelin: 14, Brann: 14}}

  - type: step
    id: v35-round
    title: Ce qui tient dans un round
    text: >-
      Une **action simple** sert à frapper ou à lancer un sort, une **action de mouvement** à te
      déplacer. Prends une de chaque, dans l'ordre que tu veux, ou deux actions de mouvement, ou une
      seule **action complexe**, qui occupe tout ton tour. Tu ne peux pas couper un déplacement par
      une attaque.

  - type: cards
    id: v35-cartes-round
    items:
      - title: Pas de placement
        tag: 1,50 m (1 case)
        text: >-
          Un pas offert, avant, pendant ou après tes actions, dans **tout tour sans autre
          déplacement** : donc ni charge, ni course, ni retraite. Impossible en terrain difficile ou
          dans le noir.
      - title: Actions libres
        tag: en plus
        text: >-
          Dire quelques phrases, lâcher un objet, te jeter à terre, sortir une flèche : autant que
          le meneur de jeu (**MJ**) le juge raisonnable.

  - type: example
    id: v35-ex-round
    title: Un pas de trop
    text: >-
      Brann avance, frappe, puis voudrait reculer d'un pas.
    rule: round_35
    given: {actions: [move, attack, step]}
    expect: {legal: false, accepted: 2}

  - type: step
    id: v35-actions
    title: Le prix de chaque geste
    text: >-
      Chaque geste a son type d'action. Deux d'entre eux coûtent moins cher avec l'entraînement, que
      mesure ton **bonus de base à l'attaque** (**BBA**) : dès +1, tu peux dégainer ou préparer ton
      bouclier **pendant un déplacement normal**. Sur place, cela reste une action de mouvement.

  - type: cards
    id: v35-cartes-actions
    items:
      - title: Actions simples
        text: >-
          Porter une seule attaque. Lancer un sort dont l'incantation prend une action simple. Boire
          une potion. Donner les premiers secours. Renvoyer ou intimider les morts-vivants.
      - title: Actions de mouvement
        tag: quel que soit le BBA
        text: >-
          Te déplacer. Te relever. Monter en selle. Dégainer ou rengainer. Préparer un bouclier.
          Charger une arbalète légère ou de poing. Sortir ou ramasser un objet.
      - title: Actions complexes
        text: >-
          Porter plusieurs attaques. Charger un ennemi, courir, battre en retraite. Charger une
          arbalète lourde ou à répétition. Lancer un sort dont l'incantation prend 1 round ou plus.

  - type: text
    id: v35-detail-actions
    tone: aside
    title: En selle, et les sorts longs
    text: >-
      Un **test** de compétence, c'est d20 + ton bonus, qui doit atteindre un **degré de
      difficulté** (**DD**). Réussis un test d'Équitation DD 20, et monter en selle ou en descendre
      devient une action libre. Aucun test ne fait cela pour te relever. Un sort de 1 round prend
      effet juste avant ton tour suivant.

  - type: round_35_try
    id: v35-essai-round
    title: Compose ton round
    text: >-
      Ajoute tes actions une à une : chaque refus te sera expliqué. Essaie deux attaques, puis un pas
      de placement après un déplacement.

  - type: quiz
    id: v35-q-round
    kind: choice
    hint: >-
      Donne son type à chaque action. Y a-t-il un vrai déplacement ?
    reminder: >-
      En 3.5, tu as une action simple et une de mouvement, ou deux de mouvement, ou une complexe. Le
      pas de placement exclut tout autre déplacement.
    situations:
      - text: >-
          Règles 3.5. Lequel de ces tours est permis ?
        options:
          - text: Dégainer, frapper, faire un pas de placement
            right: true
            why: >-
              Dégainer est une action de mouvement, mais tu ne bouges pas : il te reste ton pas.
          - text: Avancer de 6 m, frapper, faire un pas de placement
            why: >-
              Tu t'es déjà déplacé : le pas de placement n'est plus permis.
          - text: Boire une potion, puis frapper
            why: >-
              Ce sont deux actions simples, et tu n'en as qu'une.
      - text: >-
          Règles 3.5. Ton BBA est de +3. Lequel de ces tours est permis ?
        options:
          - text: Avancer en dégainant, puis frapper
            right: true
            why: >-
              Dès que ton BBA atteint +1, tu dégaines en te déplaçant. Il te reste ton action
              simple.
          - text: Charger ton arbalète légère, avancer de 6 m, tirer
            why: >-
              Charger l'arbalète reste une action de mouvement, quel que soit ton BBA : cela fait
              trois actions.
          - text: Rengainer en avançant de 6 m, puis boire une potion
            why: >-
              Rengainer reste une action de mouvement à part : cela fait trois actions.

  - type: step
    id: v35-opportunite
    title: L'attaque d'opportunité
    text: >-
      Tu **contrôles** les cases où ton arme peut frapper au corps à corps : en général, les huit
      voisines. Si un ennemi **quitte l'une d'elles**, même pour une autre, ou y baisse sa garde, il
      **provoque** une **attaque d'opportunité** : tu le frappes avant son geste, à ton bonus normal.
      Tu en as une par round.

  - type: cards
    id: v35-cartes-opportunite
    items:
      - title: Cela provoque
        text: >-
          Tirer, lancer un sort, boire une potion, donner les premiers secours, te relever, ramper,
          rengainer, sortir ou ramasser un objet, charger une arbalète.
      - title: Cela ne provoque pas
        text: >-
          Frapper avec une arme de corps à corps, dégainer, préparer un bouclier, renvoyer les
          morts-vivants, faire un pas de placement.
      - title: Retraite
        tag: action complexe
        text: >-
          Parcours jusqu'au double de ton déplacement normal. Seule ta **case de départ** se quitte
          sans risque, et seulement face aux ennemis que tu vois.

  - type: example
    id: v35-ex-opportunite
    title: Deux occasions offertes
    text: >-
      Sous le nez d'un gobelin, Maud se relève et boit sa potion. Chaque geste provoque une attaque
      d'opportunité, mais le gobelin ne pourra en punir qu'un.
    rule: round_35
    given: {actions: [stand_up, potion]}
    expect: {legal: true, provokes: 2}

  - type: text
    id: v35-detail-opportunite
    tone: aside
    title: Mains nues et sorts au contact
    text: >-
      À mains nues, tu ne contrôles aucune case, et frapper un ennemi armé provoque une attaque
      d'opportunité. Un lanceur de sorts blessé en pleine incantation perd son sort s'il rate un
      test de Concentration, DD 10 + dégâts + niveau du sort. Il peut **incanter sur la défensive**
      pour ne pas en provoquer : il doit alors réussir un test de Concentration, DD 15 + niveau du
      sort, ou le sort est perdu.

  - type: step
    id: v35-surprise
    title: Le round de surprise
    text: >-
      Si certains combattants seulement ont repéré l'ennemi (par un test de Détection, par exemple),
      un **round de surprise** ouvre le combat. Ceux-là y ont **une seule action**, simple ou de
      mouvement, dans l'ordre d'initiative, sans bonus d'attaque. Les autres sont **surpris** : ils
      n'y font **rien**. Les rounds normaux suivent.

  - type: cards
    id: v35-cartes-surprise
    items:
      - title: Pris au dépourvu
        tag: tout le monde, avant son premier tour
        text: >-
          Surpris ou non, tant que tu n'as pas joué, tu ne fais pas d'attaque d'opportunité. Ta
          **classe d'armure** (**CA**), le total à atteindre pour te toucher, perd ton **bonus** de
          Dextérité et tes bonus d'esquive. Un malus, lui, reste.

  - type: example
    id: v35-ex-surprise
    title: L'embuscade
    text: >-
      Maud a vu le gobelin, Brann non. Sa belle initiative attendra le premier round normal.
    rule: initiative_35
    given:
      combatants:
        - {name: Brann, bonus: 1, surprised: true}
        - {name: Gobelin, bonus: 2}
        - {name: Maud, bonus: 1}
    dice: [18, 11, 7]
    expect: {order: [Brann, Gobelin, Maud], surprise_round: [Gobelin, Maud]}

  - type: quiz
    id: v35-q-surprise
    kind: choice
    hint: >-
      À qui le round de surprise profite-t-il, et pour combien d'actions ?
    reminder: >-
      En 3.5, ceux qui ont repéré l'ennemi ont une seule action au round de surprise ; les surpris,
      aucune.
    situations:
      - text: >-
          Règles 3.5. Des bandits te surprennent. Que fais-tu pendant le round de surprise ?
        options:
          - text: Rien
            right: true
            why: >-
              Et tu restes pris au dépourvu jusqu'à ton premier tour.
          - text: Une seule action
            why: >-
              Cette action unique revient aux bandits, qui t'ont vu venir.
          - text: Un tour complet, en dernier
            why: >-
              Ton premier tour n'arrive qu'au round suivant, à ton rang d'initiative.
      - text: >-
          Règles 3.5. Arc en main, tu surprends un garde. Que t'offre le round de surprise ?
        options:
          - text: Un tir, contre sa CA sans bonus de Dextérité
            right: true
            why: >-
              Une seule action, contre une cible prise au dépourvu.
          - text: Un déplacement, puis un tir
            why: >-
              Ce serait un round entier. Tu n'as qu'une action.
          - text: Un tir, avec +2 au jet d'attaque
            why: >-
              La surprise n'ajoute rien à ton jet. C'est sa CA qui peut baisser.

  - type: step
    id: v35-vitesse
    title: Ta vitesse
    text: >-
      Une action de mouvement te fait parcourir ta **vitesse** : 9 m (6 cases) pour un humain ou un
      elfe, 6 m (4 cases) pour un nain, un gnome ou un halfelin. Une armure intermédiaire ou lourde
      ramène **9 m à 6 m**, et **6 m à 4,50 m**. Seul le nain ne ralentit pas.

  - type: cards
    id: v35-cartes-allures
    items:
      - title: Courir
        tag: action complexe
        text: >-
          Multiplie ta vitesse par 4, ou par 3 en armure lourde. Tu cours en ligne droite, hors
          terrain difficile, et tu perds ton bonus de Dextérité à la CA.
      - title: Escalader, nager
        tag: action de mouvement
        text: >-
          Tu avances au quart de ta vitesse, avec un test. En **escalade accélérée**, c'est la
          moitié, avec −5 au test d'Escalade.
      - title: Ramper
        tag: action de mouvement
        text: >-
          Tu avances de 1,50 m par action, donc de 3 m si tu y consacres les deux. Cela provoque une
          attaque d'opportunité.

  - type: example
    id: v35-ex-course
    title: Un halfelin en cuirasse
    text: >-
      Sa vitesse de base est de 6 m, et son armure est intermédiaire. Il prend ses jambes à son cou.
    rule: move_35
    given: {speed: 6, armor: medium, pace: run}
    expect: {speed: 4.5, allowed: 18}

  - type: text
    id: v35-detail-course
    tone: aside
    title: Courir longtemps
    text: >-
      Tu cours autant de rounds que ta **valeur** de Constitution : 14 rounds pour 14. Ensuite,
      réussis chaque round un test de Constitution, DD 10, puis 11, puis 12… Au premier échec, tu
      dois souffler une minute avant de courir de nouveau.

  - type: step
    id: v35-cases
    title: Compter les cases
    text: >-
      Les diagonales coûtent tour à tour **1, 2, 1, 2** cases, et ne coupent jamais l'angle d'un mur.
      En **terrain difficile** (gravats, broussailles), chaque case en coûte 2, et 3 en diagonale.
      Franchir un **obstacle** bas entre deux cases, comme un muret, coûte 2 cases **en plus** de
      celle où tu arrives.

  - type: example
    id: v35-ex-cases
    title: Par-dessus le muret
    text: >-
      Avec 9 m de vitesse, Brann prend deux diagonales et enjambe un muret.
    rule: move_35
    given: {speed: 9, steps: [diagonal, diagonal, obstacle]}
    expect: {squares: 6, squares_left: 0, legal: true}

  - type: quiz
    id: v35-q-diagonales
    kind: number
    text: >-
      Règles 3.5. En terrain dégagé, tu enchaînes {n} diagonales. Combien de cases de déplacement
      cela te coûte-t-il ?
    numbers: {n: [3, 2, 4]}
    rule: move_35
    given: {speed: 9, steps: ["{n} x diagonal"]}
    ask: squares
    mistakes:
      - answer: n
        why: >-
          {wrong}, c'est le compte des règles 2024. Ici, une diagonale sur deux coûte double.
      - answer: 2 * n
        why: >-
          On trouve {wrong} en les doublant toutes. Or la première ne coûte qu'une case.
    hint: >-
      La deuxième diagonale n'a pas le prix de la première.
    reminder: >-
      En 3.5, les diagonales coûtent 1, 2, 1, 2.
    why: >-
      {n} diagonales, et une case de plus toutes les deux : {answer}.

  - type: text
    id: v35-detail-cases
    tone: aside
    title: Quand le passage est bouché
    text: |
      Trop ralenti pour payer une seule case ? Une **action complexe** t'avance quand même de 1,50 m, sauf si tout mouvement est impossible. Ce **déplacement minimal** provoque une attaque d'opportunité : ce n'est pas un pas de placement.

      Tu traverses librement la case d'un allié (sauf en chargeant), d'un ennemi sans défense, ou d'une créature qui a au moins trois catégories de taille d'écart avec toi.

      Pour les autres, il faut être formé en Acrobaties et n'être ralenti ni par son armure ni par son chargement. Le test fait partie du déplacement, à demi-vitesse : DD 25 pour traverser (sinon, tu t'arrêtes devant et tu provoques), DD 15 pour longer l'ennemi sans provoquer.

  - type: step
    id: v35-attaque
    title: Le jet d'attaque
    text: >-
      Au corps à corps, ton **jet d'attaque** vaut **d20 + BBA + modificateur de Force + modificateur
      de taille**. Tu touches si le total atteint la CA. Regarde d'abord la face du dé, le résultat
      **naturel** : un 1 rate toujours, un 20 touche toujours. Cela ne vaut pas pour les tests de
      compétence.

  - type: cards
    id: v35-cartes-attaque
    items:
      - title: Le BBA
        text: >-
          Ton niveau si tu es barbare, guerrier, paladin ou rôdeur. La moitié pour un ensorceleur ou
          un magicien, les trois quarts pour les autres. Arrondis vers le bas.
      - title: La CA
        text: >-
          10 + armure + bouclier + modificateur de Dextérité (plafonné par l'armure) + taille +
          autres bonus, comme l'armure naturelle ou l'esquive.
      - title: La taille
        tag: à l'attaque et à la CA
        text: >-
          Infime +8, minuscule +4, très petite +2, **petite +1, moyenne 0, grande −1**, très grande
          −2, gigantesque −4, colossale −8.

  - type: example
    id: v35-ex-attaque
    title: Pile sur la CA
    text: >-
      Une halfeline (petite taille, BBA +2, Force +1) frappe un garde de CA 15. Son arme fait 1d6.
    rule: attack_35
    given: {bab: 2, strength: 1, size: small, ac: 15, damage: 1d6}
    dice: [11, 4]
    expect: {total: 15, outcome: hit, damage: 5, chance: 1/2}

  - type: quiz
    id: v35-q-bonus
    kind: number
    text: >-
      Règles 3.5. Un monstre de grande taille (BBA {+bba}, Force {+mod}) abat sa massue. Combien
      ajoute-t-il à son d20 ?
    numbers: {bba: [3, 2, 4, 5], mod: [5, 4, 6]}
    rule: attack_35
    given: {bab: "{bba}", strength: "{mod}", size: large, ac: 15}
    ask: bonus
    mistakes:
      - answer: bba + mod
        why: >-
          {wrong}, ce serait pour un monstre de taille moyenne. Sa grande taille compte aussi.
      - answer: bba + mod + 1
        why: >-
          {wrong} ? C'est l'inverse : plus on est grand, plus les cibles paraissent petites.
    hint: >-
      La somme a trois termes, et l'un d'eux est négatif.
    reminder: >-
      Au corps à corps : BBA + modificateur de Force + taille (petite +1, grande −1).
    why: >-
      {bba} de BBA + {mod} de Force − 1 de taille = {answer}.

  - type: step
    id: v35-distance
    title: Tirer et lancer
    text: >-
      À distance, **armes lancées comprises**, la Dextérité remplace la Force au jet d'attaque.
      Chaque arme a un **facteur de portée** : retire 2 par tranche entière de cette longueur. Un
      projectile va jusqu'à dix facteurs, une arme lancée jusqu'à cinq. Tirer sur un ennemi au corps
      à corps avec ton allié coûte encore −4.

  - type: example
    id: v35-ex-distance
    title: Une flèche à 45 m
    text: >-
      L'arc long a un facteur de portée de 30 m. L'archère a un BBA de +4, et +3 en Dextérité.
    rule: attack_35
    given: {bab: 4, dexterity: 3, ac: 15, kind: bow, multiplier: 3, increment: 30, distance: 45}
    dice: [12, 6]
    expect: {bonus: 5, total: 17, outcome: hit, damage: 6}

  - type: quiz
    id: v35-q-portee
    kind: number
    text: >-
      Règles 3.5. De taille moyenne (BBA {+bba}, Force +4, Dextérité +1), tu lances une javeline à
      {d} m. Son facteur de portée est de 9 m. Quel est ton bonus d'attaque ?
    numbers: {bba: [5, 6, 7], d: [12, 15, 21, 24]}
    rule: attack_35
    given: {bab: "{bba}", strength: 4, dexterity: 1, ac: 15, kind: thrown, increment: 9, distance: "{d}"}
    ask: bonus
    mistakes:
      - answer: bba + 4 - 2 * (d // 9)
        why: >-
          {wrong}, ce serait en visant avec ta Force. En 3.5, elle ne sert ici qu'aux dégâts.
      - answer: bba + 1
        why: >-
          {wrong}, c'est ton bonus de près. Il reste à retirer le malus de portée.
    hint: >-
      Combien de tranches entières de 9 m la javeline parcourt-elle ?
    reminder: >-
      À distance : BBA + modificateur de Dextérité + taille, et −2 par facteur de portée entier.
    why: >-
      {bba} de BBA + 1 de Dextérité − {2 * (d // 9)} de portée = {answer}.

  - type: step
    id: v35-degats
    title: Les dégâts
    text: >-
      Touché ? Lance le dé de ton arme et ajoute ton modificateur de Force, au corps à corps, avec
      une arme lancée ou à la fronde. Ces **dégâts** sont retirés des **points de vie** (**PV**) de
      la cible. Même avec un malus, un coup au but inflige **au moins 1 dégât**.

  - type: cards
    id: v35-cartes-force
    items:
      - title: À deux mains
        tag: bonus de Force ×1,5
        text: >-
          Une Force de +3 donne +4. Une **arme légère**, comme la dague, n'y gagne rien.
      - title: Main non directrice
        tag: bonus de Force ×0,5
        text: >-
          Une Force de +3 donne +1. Quelle que soit la prise, seul un bonus est multiplié, jamais un
          malus.
      - title: Arc et arbalète
        text: >-
          Un arc ordinaire subit ton malus de Force, sans profiter de ton bonus. L'arbalète ignore
          les deux.

  - type: example
    id: v35-ex-minimum
    title: Une égratignure
    text: >-
      Un magicien qui a −2 en Force touche à la dague, et son d4 fait 1.
    rule: attack_35
    given: {bab: 0, strength: -2, ac: 12, damage: 1d4, threat: 19, light: true}
    dice: [16, 1]
    expect: {outcome: hit, total: 14, damage: 1}

  - type: quiz
    id: v35-q-deux-mains
    kind: number
    text: >-
      Règles 3.5. Tu touches à la grande hache, tenue à deux mains, avec {+mod} en Force. Ton d12
      fait {a}. Combien de dégâts infliges-tu ?
    numbers: {mod: [3, 2, 4, 5], a: [7, 4, 6, 9, 10]}
    rule: attack_35
    given: {bab: 2, strength: "{mod}", ac: 12, damage: 1d12, multiplier: 3, grip: two_hands}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + mod
        why: >-
          {wrong}, ce serait à une main. Ta seconde main ajoute la moitié de ton bonus.
      - answer: a + 2 * mod
        why: >-
          On trouve {wrong} en doublant ta Force. Compte-la une fois et demie, arrondie vers le bas.
    hint: >-
      Ta prise change le bonus, pas le dé.
    reminder: >-
      À deux mains, le bonus de Force compte une fois et demie, arrondi vers le bas.
    why: >-
      {a} au dé + {mod * 3 // 2} de Force à deux mains = {answer}.

  - type: step
    id: v35-critique
    title: Confirmer un critique
    text: >-
      Un 20 naturel n'est qu'une **menace** de critique. Refais le même jet d'attaque : c'est la
      **confirmation**. S'il touche, le **coup critique** te fait lancer les dégâts, **bonus
      compris**, autant de fois que le **multiplicateur** de l'arme. Sinon, le coup reste ordinaire.
      Certaines armes menacent dès 19 ou 18, à condition de toucher.

  - type: cards
    id: v35-cartes-critique
    items:
      - title: Épée longue, dague
        tag: 19-20/×2
        text: >-
          Elles menacent sur 19 ou 20, et leurs dégâts se lancent deux fois.
      - title: Rapière
        tag: 18-20/×2
        text: >-
          Elle menace dès 18, et ses dégâts se lancent deux fois.
      - title: Grande hache, arcs
        tag: ×3
        text: >-
          Ils ne menacent que sur 20, mais leurs dégâts se lancent trois fois. Sans indication, une arme fait ×2.

  - type: example
    id: v35-ex-menace
    title: Un 20 sans lendemain
    text: >-
      Brann (BBA +1, Force +3) fait 20 à l'épée longue, contre CA 15. Reste à confirmer.
    rule: attack_35
    given: {bab: 1, strength: 3, ac: 15, threat: 19}
    dice: [20, 6, 5]
    expect: {outcome: hit, damage: 8, critical_chance: 1/20}

  - type: quiz
    id: v35-q-critique
    kind: number
    text: >-
      Règles 3.5. Tu confirmes un critique à l'épée longue (×2), tenue à une main, avec {+mod} en
      Force. Tes d8 font {a} et {b}. Combien de dégâts infliges-tu ?
    numbers: {mod: [3, 2, 4], a: [6, 5, 7], b: 2..4}
    rule: attack_35
    given: {bab: 2, strength: "{mod}", ac: 12, threat: 19}
    dice: [20, 15, "{a}", "{b}"]
    ask: damage
    mistakes:
      - answer: a + b + mod
        why: >-
          {wrong}, c'est le critique des règles 2024. Ici, la Force compte à chaque lancer.
      - answer: (a + b + mod) * 2
        why: >-
          Avec {wrong}, tu doubles des dés qui sont déjà lancés deux fois.
    hint: >-
      Fais comme si tu avais touché deux fois.
    reminder: >-
      En 3.5, un critique multiplie les dés et les bonus.
    why: >-
      ({a} + {mod}) + ({b} + {mod}) = {answer}.

  - type: text
    id: v35-detail-critique
    tone: aside
    title: Ce qui ne se multiplie pas
    text: >-
      Les dés supplémentaires, comme ceux de l'attaque sournoise du roublard, ne sont lancés qu'une
      fois. Et deux multiplicateurs ne se multiplient pas entre eux : ×2 et ×2 font ×3.

  - type: step
    id: v35-outrance
    title: Trois façons d'attaquer
    text: >-
      L'**attaque à outrance** est une action complexe. Elle donne une attaque de plus à **BBA +6,
      +11 et +16**, chacune à 5 de moins que la précédente. C'est le BBA qui compte, pas le niveau ni
      le bonus total. Tu peux aussi miser sur l'élan, ou sur la prudence.

  - type: cards
    id: v35-cartes-speciales
    items:
      - title: Charge
        tag: action complexe
        text: >-
          Fonce tout droit sur un ennemi que tu vois, de 3 m au double de ta vitesse, sans créature,
          obstacle ni terrain difficile en chemin. Porte **une** attaque au corps à corps à **+2**,
          et subis **−2 à la CA** jusqu'à ton prochain tour.
      - title: Combat sur la défensive
        tag: simple ou complexe
        text: >-
          Avec une seule attaque comme à outrance : **−4** à toutes tes attaques, et **+2** d'esquive
          à la CA pour le round.

  - type: example
    id: v35-ex-outrance
    title: Deux coups d'épée
    text: >-
      Une guerrière (BBA +6, Force +3) attaque à outrance, et fait deux fois 10 au dé.
    rule: attack_35
    given: {bab: 6, strength: 3, ac: 17, threat: 19, action: full}
    dice: [10, 5, 10]
    expect: {bonuses: [9, 4], hits: 1, damage: 8}

  - type: example
    id: v35-ex-charge
    title: Chargez !
    text: >-
      Sans son élan, Brann (BBA +1, Force +3) raterait cette CA de 15.
    rule: attack_35
    given: {bab: 1, strength: 3, ac: 15, threat: 19, situation: [charge]}
    dice: [9, 4]
    expect: {total: 15, outcome: hit, damage: 7}

  - type: text
    id: v35-detail-speciales
    tone: aside
    title: Changer d'avis, ne plus frapper
    text: >-
      Après ta première attaque, tu peux renoncer aux autres et prendre une action de mouvement. La
      **défense totale**, une action simple, donne +4 d'esquive à la CA pour un round, sans aucune
      attaque, même d'opportunité. Au round de surprise, tu peux charger, mais pas au-delà de ta
      vitesse.

  - type: step
    id: v35-situations
    title: Tenaille, abri, invisibilité
    text: >-
      En 3.5, chaque circonstance est un nombre, ajouté au jet ou à la CA. La **prise en tenaille**
      donne **+2 au corps à corps** quand un allié contrôle la case de ta cible depuis le côté ou le
      coin **opposé**. Il doit pouvoir la frapper, sans y être obligé. Personne n'a de « dos ».

  - type: cards
    id: v35-cartes-situations
    items:
      - title: Tu es invisible
        text: >-
          Tu as **+2** à ton attaque contre un ennemi qui se fie à ses yeux, et il perd son bonus de
          Dextérité à la CA.
      - title: Ta cible est invisible
        text: >-
          Devine sa case. Si tu touches, lance un dé à cent faces (**d100**) : de 1 à 50, tu rates
          quand même. Un simple **camouflage**, comme la brume, fait rater de 1 à 20.
      - title: Abri
        text: >-
          Derrière un muret, tu as **+4 à la CA**, et tu ne subis pas d'attaque d'opportunité. Une
          créature interposée ne donne +4 que contre les attaques à distance. Un abri total interdit
          l'attaque.
      - title: À terre
        text: >-
          Tu as **−4 à la CA** au corps à corps, **+4** contre les attaques à distance. Tu frappes à
          −4, et tu n'utilises à distance que l'arbalète ou le shuriken.
      - title: En hauteur
        text: >-
          Tu as **+1** au corps à corps si tu domines ta cible.

  - type: example
    id: v35-ex-invisible
    title: Un coup venu de nulle part
    text: >-
      Invisible, Brann attaque un garde dont la CA de 15 comprend +2 de Dextérité.
    rule: attack_35
    given: {bab: 1, strength: 3, ac: 15, target_dex: 2, threat: 19, situation: [invisible]}
    dice: [7, 3]
    expect: {armor: 13, total: 13, outcome: hit, damage: 6}

  - type: quiz
    id: v35-q-tenaille
    kind: number
    text: >-
      Règles 3.5. De taille moyenne (BBA {+bba}, Force {+mod}), tu prends un ennemi en tenaille, mais
      tu combats sur la défensive. Quel est ton bonus d'attaque à l'épée ?
    numbers: {bba: [4, 2, 3, 5], mod: [3, 2, 4]}
    rule: attack_35
    given: {bab: "{bba}", strength: "{mod}", ac: 15, situation: [flanking, defensive]}
    ask: bonus
    mistakes:
      - answer: bba + mod
        why: >-
          {wrong} ? Les deux circonstances ne s'annulent pas : chacune a sa valeur.
      - answer: bba + mod + 2
        why: >-
          {wrong}, c'est avec la tenaille seule. Combattre sur la défensive a aussi un prix.
      - answer: bba + mod - 4
        why: >-
          {wrong}, ce serait sans ton allié. La tenaille te donne un bonus.
    hint: >-
      Pars de ton bonus habituel, puis compte chaque circonstance.
    reminder: >-
      La tenaille donne +2 au corps à corps, et la défensive −4.
    why: >-
      {bba} de BBA + {mod} de Force + 2 de tenaille − 4 de défensive = {answer}.

  - type: step
    id: v35-sans-defense
    title: Sans défense
    text: >-
      Une cible ligotée, endormie, paralysée ou inconsciente est **sans défense**. Une attaque
      ordinaire **demande quand même un jet**, et fait des dégâts normaux. Mais la Dextérité de la
      cible tombe à 0, soit un modificateur de **−5**, et sa CA perd **encore 4** au corps à corps.
      Seul le coup de grâce touche d'office.

  - type: cards
    id: v35-cartes-grace
    items:
      - title: Jets de sauvegarde
        text: >-
          Pour résister, lance un d20 + ton bonus, contre un DD. Il y en a trois : **Vigueur**
          (Constitution), **Réflexes** (Dextérité) et **Volonté** (Sagesse). Un 1 naturel échoue, un
          20 réussit.
      - title: Coup de grâce
        tag: action complexe, provoque
        text: >-
          Au contact, avec une arme de corps à corps, un arc ou une arbalète, c'est un critique
          d'office, au **multiplicateur de l'arme**. Si la cible survit, elle doit réussir un jet de
          Vigueur, **DD 10 + dégâts**, ou mourir. Impossible contre qui est immunisé aux critiques.

  - type: example
    id: v35-ex-grace
    title: La hache s'abat
    text: >-
      Avec +2 en Force, tu abats à deux mains ta grande hache (1d12, ×3) sur un monstre endormi
      (Vigueur +6).
    rule: attack_35
    given:
      bab: 1
      strength: 2
      ac: 16
      damage: 1d12
      multiplier: 3
      grip: two_hands
      situation: [helpless]
      action: coup_de_grace
      fortitude: 6
    dice: [3, 5, 2, 17]
    expect: {damage: 19, fortitude_dc: 29, dies: true}

  - type: quiz
    id: v35-q-sans-defense
    kind: number
    text: >-
      Règles 3.5. Un garde a une CA de {ca}, dont {+dex} de Dextérité. Le voilà paralysé, debout.
      Quelle est sa CA contre ton épée ?
    numbers: {ca: [17, 16, 18, 19], dex: [2, 1, 3]}
    rule: attack_35
    given: {bab: 1, ac: "{ca}", target_dex: "{dex}", situation: [helpless]}
    ask: armor
    mistakes:
      - answer: ca - dex - 4
        why: >-
          {wrong} ? Il fait pire que perdre son bonus : une Dextérité de 0 donne −5.
      - answer: ca - dex - 5
        why: >-
          {wrong}, ce serait contre une flèche. Au corps à corps, sa CA baisse encore.
      - answer: ca - 9
        why: >-
          {wrong} ? Retire d'abord son ancien bonus de Dextérité : le −5 le remplace.
    hint: >-
      Remplace son modificateur de Dextérité, puis pense à ton arme.
    reminder: >-
      Chez une cible sans défense, la Dextérité compte pour −5, et la CA perd encore 4 au corps à
      corps.
    why: >-
      {ca} − {dex} de bonus perdu − 5 de Dextérité à 0 − 4 au corps à corps = {answer}.

  - type: attack_35_try
    id: v35-essai-attaque
    title: À toi de frapper
    text: >-
      Tu as +3 en Force et +1 en Dextérité. Ta cible a une CA de 17, dont +2 de Dextérité, et +4 en
      Vigueur. Choisis ton attaque, calcule ton bonus, puis lance.
    strength: 3
    dexterity: 1
    ac: 17
    target_dex: 2
    fortitude: 4

  - type: step
    id: v35-mourir
    title: Sous zéro
    text: >-
      En 3.5, tes PV descendent sous zéro, et tu meurs à **−10**. Avant cela, un ami peut te
      **stabiliser**, c'est-à-dire arrêter l'hémorragie : par un test de **Premiers secours DD 15**
      (une action simple), ou par n'importe quel soin. Les soins partent de ton total négatif, et te
      réveillent dès que tu remontes à 0. Stabilisé sous 0, tu as chaque heure une chance sur dix de
      te réveiller, **hors de combat** comme à 0 PV. Si tu t'es stabilisé seul et que personne ne te
      soigne, chaque heure sans réveil te coûte encore **1 PV**.

  - type: cards
    id: v35-cartes-mourir
    items:
      - title: Hors de combat
        tag: 0 PV
        text: >-
          Tu es conscient, avec une seule action par tour, simple ou de mouvement. Une action simple,
          ou tout autre effort, te coûte ensuite 1 PV.
      - title: Mourant
        tag: de −1 à −9 PV
        text: >-
          Tu es inconscient. À chacun de tes tours, lance un d100 : de 1 à 10, tu te stabilises ;
          sinon, tu perds 1 PV.

  - type: example
    id: v35-ex-mourant
    title: Maud arrive à temps
    text: >-
      Brann, à 4 PV, subit 9 dégâts et saigne un tour. Maud a +4 en Premiers secours.
    rule: hit_points_35
    given: {hp: 4, max_hp: 12, events: [{damage: 9}, bleed, {first_aid: 4}]}
    dice: [57, 11]
    expect: {hp: -6, state: stable}

  - type: dying_35_try
    id: v35-essai-mourant
    title: Tiens bon
    text: >-
      Un coup de hache te laisse à −6 PV. Tente ta chance au d100, ou laisse Maud te secourir. Combien
      de soins te faut-il pour rouvrir les yeux ?
    hp: -6
    max_hp: 12
    first_aid: 4
    healing: 3
    blow: 3

  - type: quiz
    id: v35-q-soins
    kind: number
    text: >-
      Règles 3.5. À {pv} PV, tu subis {coup} dégâts. Aussitôt, un sort te rend {soin} PV. Combien de
      PV as-tu ?
    numbers: {pv: [3, 2, 4], coup: [8, 6, 7], soin: [7, 8, 9]}
    rule: hit_points_35
    given: {hp: "{pv}", max_hp: 20, events: [{damage: "{coup}"}, {heal: "{soin}"}]}
    ask: hp
    mistakes:
      - answer: soin
        why: >-
          {wrong}, ce serait en repartant de 0, comme en 2024. Ici, tu étais descendu plus bas.
    hint: >-
      Où en étais-tu juste avant le sort ?
    reminder: >-
      En 3.5, les PV passent sous zéro, et les soins partent de ce total négatif.
    why: >-
      {pv} − {coup} + {soin} = {answer}.

  - type: text
    id: v35-detail-mourir
    tone: aside
    title: Coup terrible et repos
    text: >-
      Si une seule attaque t'inflige 50 dégâts ou plus, réussis un jet de Vigueur DD 15 ou meurs,
      même s'il te reste des PV. Une nuit de repos rend 1 PV par niveau ; une journée entière au lit,
      le double.

  - type: step
    id: v35-comparaison
    title: Tu viens de la 3.5 ?
    text: >-
      Six réflexes à perdre en passant aux règles 2024. Chaque fois, la même scène est jouée dans
      les deux éditions.

  - type: comparison
    id: v35-cmp-surprise
    title: La surprise
    text: >-
      Un gobelin surprend Brann, qui a pourtant de bons dés.
    old:
      text: Le gobelin gagne une action avant le premier round.
      rule: initiative_35
      given: &embuscade
        combatants: [{name: Gobelin, bonus: 2}, {name: Brann, bonus: 1, surprised: true}]
      dice: [12, 17]
      expect: {order: [Brann, Gobelin], surprise_round: [Gobelin]}
    new:
      text: Brann garde le pire de deux d20, puis joue normalement.
      rule: initiative
      given: *embuscade
      dice: [12, 17, 15]
      expect: {order: [Brann, Gobelin], totals: {Brann: 16, Gobelin: 14}}

  - type: comparison
    id: v35-cmp-tenaille
    title: La tenaille
    text: >-
      Tu attaques à +5 contre CA 15. Ton allié se tient de l'autre côté.
    old:
      text: La tenaille donne +2.
      rule: attack_35
      given: {bab: 2, strength: 3, ac: 15, threat: 19, situation: [flanking]}
      dice: [8, 4]
      expect: {total: 15, outcome: hit, damage: 7}
    new:
      text: La tenaille ne donne rien.
      rule: attack
      given: {bonus: 5, ac: 15, damage: 1d8+3}
      dice: [8]
      expect: {total: 13, outcome: miss}

  - type: comparison
    id: v35-cmp-diagonales
    title: Les diagonales
    text: >-
      Tu fais quatre pas en diagonale, avec une vitesse de 9 m.
    old:
      text: Une diagonale sur deux coûte double.
      rule: move_35
      given: {speed: 9, steps: [diagonal, diagonal, diagonal, diagonal]}
      expect: {squares: 6, squares_left: 0}
    new:
      text: Une diagonale coûte une case, comme un pas tout droit.
      rule: move
      given: {speed: 9, steps: [walk, walk, walk, walk]}
      expect: {squares: 4, squares_left: 2}

  - type: comparison
    id: v35-cmp-critique
    title: Le coup critique
    text: >-
      Tu fais un 20 naturel à l'épée longue, avec +3 en Force.
    old:
      text: Il faut confirmer, puis la Force compte deux fois.
      rule: attack_35
      given: {bab: 2, strength: 3, ac: 15, threat: 19}
      dice: [20, 12, 4, 6]
      expect: {outcome: critical, damage: 16}
    new:
      text: Rien à confirmer, mais seuls les dés se lancent deux fois.
      rule: attack
      given: {bonus: 5, ac: 15, damage: 1d8+3}
      dice: [20, 4, 6]
      expect: {outcome: critical, damage: 13}

  - type: comparison
    id: v35-cmp-sans-defense
    title: Une cible sans défense
    text: >-
      Tu frappes au contact un garde paralysé (CA 15, dont +2 de Dextérité).
    old:
      text: Sa CA s'effondre. Sans coup de grâce, les dégâts restent normaux.
      rule: attack_35
      given: {bab: 2, strength: 3, ac: 15, target_dex: 2, threat: 19, situation: [helpless]}
      dice: [12, 4]
      expect: {armor: 4, outcome: hit, damage: 7}
    new:
      text: Sa CA ne change pas, mais tu as l'avantage. Toucher fait un critique.
      rule: attack
      given: {bonus: 5, ac: 15, damage: 1d8+3, target: {conditions: [paralyzed]}}
      dice: [12, 5, 4, 6]
      expect: {armor: 15, outcome: critical, damage: 13}

  - type: comparison
    id: v35-cmp-zero
    title: Tomber à 0 PV
    text: >-
      À 5 PV sur 20, tu subis 12 dégâts. Un sort te rend ensuite 4 PV.
    old:
      text: Les soins partent de −7 ; tu restes inconscient.
      rule: hit_points_35
      given: &chute {hp: 5, max_hp: 20, events: [{damage: 12}, {heal: 4}]}
      dice: []
      expect: {hp: -3, state: stable}
    new:
      text: Les PV s'arrêtent à 0 ; le moindre soin te réveille.
      rule: hit_points
      given: *chute
      dice: []
      expect: {hp: 4, state: conscious}

  - type: step
    id: v35-licence
    title: La licence de l'annexe
    text: >-
      Les règles de jeu présentées dans l'annexe 3.5 sont de l'Open Game Content, utilisable
      uniquement selon les termes de l'Open Game License 1.0a. Le reste de l'application n'est pas de
      l'Open Game Content. Les colonnes 2024 des comparaisons n'en sont pas non plus. Tu peux lire
      [la licence](credits?etape=credits-ogl).
