title: Les combats
intro: De l'initiative au dernier coup. Tu joues Brann, puis le héros de ton choix, et l'application joue tous les autres.
blocks:
  - type: step
    id: combat-guide
    title: Avec le mentor

  - type: fight
    id: combat-de-la-crypte
    title: La crypte
    text: >-
      Un squelette et un gobelin gardent la crypte. Un piège t'a déjà blessé, mais Maud te suit, et
      tu as une potion en poche.
    objectives: [turn, attack, survive]
    guided: true
    seed: 1181  # avec les coups conseillés : une réaction, une chute à 0 PV, un réveil, la victoire
    map: |
      . . . . . . .
      . S . . . G .
      . . . . . . .
      ~ ~ . . . . ~
      . . . . . ~ ~
      . . B . . . .
      . . . M . . .
    creatures:
      B:
        hero: brann
        hp: 8
        weapons: [epee-longue, javeline]
        masteries: [epee-longue, javeline]
        cures: [potion]
        supplies: {potion: 1}
      M:
        hero: maud
        weapons: [masse-d-armes]
        cures: [mot-de-guerison]
        supplies: {slot: 2}
        tactic: protect
      S: {monster: squelette, tactic: skirmish}
      G: {monster: gobelin, name: Gobelin, tactic: charge}

  - type: step
    id: combat-libre
    title: Sans le mentor

  - type: fight
    id: combat-de-la-clairiere
    title: La clairière
    text: >-
      Un bandit lâche son loup. La bête te met [[À terre]] d'une morsure, et a l'[[avantage]] si son
      maître est à ton contact. Cette fois, tu peux aussi tenter une [[Bousculade]].
    objectives: [turn, attack]
    map: |
      . . ~ . X . .
      . . ~ . . . .
      . L . . . ~ .
      . . . . . ~ .
      . ~ . . . . .
      . ~ . B . . .
      . . M . . . .
    creatures:
      B:
        hero: brann
        weapons: [epee-longue, javeline]
        masteries: [epee-longue, javeline]
        shove: true
        cures: [potion]
        supplies: {potion: 1}
      M:
        hero: maud
        weapons: [masse-d-armes]
        cures: [mot-de-guerison]
        supplies: {slot: 2}
        tactic: protect
      L: {monster: loup, tactic: charge}
      X: {monster: bandit, tactic: charge}

  # Le donjon. Après tout changement : `python -m benchmarks balance`, et son tableau dans docs/performance.md.
  # Chaque `seed` donne la victoire aux cinq héros s'ils suivent le mentor.
  - type: step
    id: donjon-abri
    title: Le donjon, et l'abri

  - type: fight
    id: donjon-la-cour
    title: La cour des archers
    text: >-
      Les gobelins ont volé la cloche du village, et tu les as suivis jusqu'à leur donjon. Leurs archers
      guettent derrière des barricades : cet [[abri]] leur donne +2 à la CA. Contourne-le, et ne reste pas
      à découvert.
    objectives: [attack]
    guided: true
    seed: 15
    map: |
      . X . . . Z .
      . = = Y = = .
      . . . . . . .
      . ~ ~ # ~ ~ .
      . . . . . . .
      # = . . . = #
      . H . . . A .
    cover: computed
    creatures:
      H: {hero: any, kit: true, cures: [potion], supplies: {potion: 1}}
      A: {hero: maud, weapons: [masse-d-armes], cures: [mot-de-guerison], supplies: {slot: 2}, tactic: protect}
      X: {monster: gobelin, name: Guetteur, tactic: skirmish}
      Z: {monster: gobelin, name: Archer, tactic: skirmish}
      Y: {monster: sbire-gobelin, name: Portier}
    variants:
      brann:
        Y: {monster: squelette}
      maud:
        A: {hero: ysel, hp: 8, weapons: [epee-courte], tactic: protect}
        Z: {hp: 7}
        Y: {hp: 3}
      runa:
        A: {hero: aldric, weapons: [dague], spells: [trait-de-feu], tactic: protect}
        Y: {monster: gobelin, name: Portier}

  - type: step
    id: donjon-meute
    title: La meute

  - type: fight
    id: donjon-le-chenil
    title: Le chenil
    text: >-
      La porte donne sur le chenil, et les cages sont ouvertes. En meute, chacun t'attaque avec l'[[avantage]] si un
      autre est à ton contact, et la morsure d'un loup te met [[À terre]]. Relève-toi, et abats-les un par un.
    objectives: [attack, survive]
    guided: true
    seed: 8
    map: |
      Z . # X # . Y
      . . = . = . .
      ~ . . . . . ~
      # # ~ . ~ # #
      . . . . . . .
      . ~ . . . ~ .
      # . H . A . #
    cover: computed
    creatures:
      H: {hero: any, kit: true, shove: true, cures: [potion], supplies: {potion: 1}}
      A: {hero: maud, weapons: [masse-d-armes], cures: [mot-de-guerison], supplies: {slot: 2}, tactic: protect}
      X: {monster: loup, name: Loup noir}
      Z: {monster: loup, name: Loup gris}
      Y: {monster: kobold, name: Dresseur}
    variants:
      ysel:
        Z: {monster: kobold, name: Piqueur}
        Y: {hp: 4}
      maud:
        A: {hero: ysel, hp: 8, weapons: [epee-courte], tactic: protect}
        Y: absent
      aldric:
        A: {hp: 6}
        Y: absent
      runa:
        A: {hero: aldric, weapons: [dague], spells: [trait-de-feu], tactic: protect}
        Z: {monster: kobold, name: Piqueur}

  - type: step
    id: donjon-allonge
    title: L'allonge

  - type: fight
    id: donjon-le-pont
    title: Le pont du gouffre
    text: >-
      Tu t'engages en tête sur le pont. Ses gardiens reculent pour tirer : qui sort de ton [[allonge]] t'offre
      une [[attaque d'opportunité]], et tu cours le même risque. Au bord du vide, pense à la
      [[Bousculade]].
    objectives: [turn]
    guided: true
    seed: 25
    map: |
      # . . . Z . #
      . Y . . . . .
      O O . X O O O
      O O H . O O O
      O O . . O O O
      O . A . . . O
      # . . . . . #
    cover: computed
    creatures:
      H: {hero: any, kit: true, shove: true, cures: [potion], supplies: {potion: 2}}
      A: {hero: maud, hp: 6, weapons: [masse-d-armes], cures: [mot-de-guerison], supplies: {slot: 2}, tactic: protect}
      X: {monster: bandit, name: Passeur, tactic: skirmish}
      Z: {monster: bandit, name: Arbalétrier, tactic: skirmish}
      Y: {monster: bandit, name: Mercenaire, tactic: skirmish}
    variants:
      brann:
        A: absent
      ysel:
        A: absent
        Z: {monster: garde, name: Lancier, hp: 6, tactic: skirmish}
        Y: absent
      maud:
        A: {hero: ysel, hp: 8, weapons: [epee-courte], tactic: protect}
      aldric:
        Z: {monster: squelette, tactic: skirmish}
      runa:
        A: absent
        Z: {monster: squelette, tactic: skirmish}

  - type: step
    id: donjon-soins
    title: À 0 PV

  - type: fight
    id: donjon-les-oubliettes
    title: Les oubliettes
    text: >-
      Une trappe s'ouvre sous tes pieds. En bas, quelqu'un qui cherchait aussi la cloche gît à 0 PV, et des
      morts sortent de l'eau. Vite : le moindre [[Soins|soin]] réveille, et donner une potion ne prend que ton
      action bonus.
    objectives: [survive]
    guided: true
    seed: 2
    map: |
      # X Y # . Z #
      . ~ ~ ~ ~ . .
      ~ # ~ ~ ~ # .
      ~ ~ ~ ~ ~ . .
      . # ~ ~ . # A
      . . . ~ . . .
      # . H . . . #
    cover: computed
    creatures:
      H: {hero: any, kit: true, cures: [potion], supplies: {potion: 2}}
      A: {hero: brann, hp: 0, kit: true, tactic: protect}
      X: {monster: zombi, name: Noyé}
      Z: {monster: squelette}
      Y: {monster: zombi, name: Geôlier}
    variants:
      brann:
        A: {hero: ysel, hp: 0, kit: true, tactic: protect}
        Z: {hp: 7}
      ysel:
        Z: {hp: 7}
      maud:
        A: {hero: brann, hp: 0, weapons: [epee-longue], tactic: protect}
        Y: absent
      aldric:
        Z: {hp: 7}
        Y: absent
      runa:
        A: {hero: ysel, hp: 0, kit: true, tactic: protect}

  - type: step
    id: donjon-chef
    title: Le chef

  - type: fight
    id: donjon-le-trone
    title: La salle du trône
    text: >-
      Voilà la cloche : le chef gobelin s'en est fait un trône. Il frappe deux fois par tour, et sa [[réaction]]
      jette un sbire voisin sous tes coups. Cette ruse ne sert qu'une fois par round, et il lui faut un sbire :
      choisis bien ta cible.
    objectives: [turn, attack, survive]
    guided: true
    seed: 9
    map: |
      # # . C . # #
      # . Z . Y . #
      . ~ ~ ~ ~ ~ .
      . # . . . # .
      . . . . . . .
      . # . A . # .
      . . . H . . .
    cover: computed
    creatures:
      H: {hero: any, kit: true, shove: true, cures: [potion], supplies: {potion: 2}}
      A: {hero: brann, weapons: [epee-longue], tactic: protect}
      C: {monster: chef-gobelin}
      Z: {monster: sbire-gobelin, name: Sbire}
      Y: {monster: sbire-gobelin, name: Bouffon}
    variants:
      brann:
        A: {hero: ysel, weapons: [epee-courte, arc-court], tactic: protect}
        Y: absent
      ysel:
        Y: {hp: 3}
      maud:
        H: {supplies: {potion: 2, slot: 3}}  # un emplacement de plus, comme au niveau 2
        A: {hp: 9}
        Y: absent
      aldric:
        H: {supplies: {potion: 2, slot: 3}}
        A: {hp: 9}
        Y: absent
      runa:
        A: {hero: ysel, weapons: [epee-courte, arc-court], tactic: protect}
