title: Ton premier combat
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

  - type: step
    id: combat-d-ysel
    title: Ysel, la roublarde

  - type: fight
    id: combat-du-peage
    title: Le péage
    text: >-
      Deux brigands rançonnent la route. Brann, déjà blessé, va au contact : frappe celui qu'il occupe, et ton
      [[Attaque sournoise]] ajoute 1d6.
    guided: true
    seed: 9  # avec les coups conseillés : des Attaques sournoises, deux armes, la victoire
    map: |
      . . X . . . .
      . . . . . Z .
      . = . . . . .
      . . . . . = .
      . . . B . . .
      . . Y . . . .
    cover: computed
    creatures:
      Y: {hero: ysel, kit: true, features: [attaque-sournoise, deux-armes, furtivite]}
      B: {hero: brann, hp: 8, weapons: [epee-longue], tactic: protect}
      X: {monster: bandit}
      Z: {monster: garde, name: Déserteur}

  - type: step
    id: combat-de-maud
    title: Maud, la clerc

  - type: fight
    id: combat-du-cimetiere
    title: Le cimetière
    text: >-
      Deux morts se sont levés. Tu as deux emplacements de sort pour bénir, frapper ou soigner. Un
      zombi refuse souvent de tomber, sauf sous des dégâts radiants.
    guided: true
    seed: 317  # avec les coups conseillés : Bénédiction, Concentration, un soin, la victoire
    map: |
      . S . . . . .
      . . . . Z . .
      . ~ . . . ~ .
      . . . . . . .
      . . . B . ~ .
      . . M . . . .
    creatures:
      M: {hero: maud, kit: true}
      B: {hero: brann, kit: true, tactic: protect}
      Z: {monster: zombi}
      S: {monster: squelette}

  - type: step
    id: combat-d-aldric
    title: Aldric, le magicien

  - type: fight
    id: combat-du-terrier
    title: Le terrier
    text: >-
      Trois kobolds sortent de leur terrier. Avec 7 PV, reste derrière Brann. Un de tes deux
      emplacements peut brûler toute une meute ; garde l'autre pour Bouclier.
    guided: true
    seed: 136  # avec les coups conseillés : Mains brûlantes, un sort mineur, Bouclier, la victoire
    map: |
      # . K L . # #
      # . . N . . #
      . . . . . . .
      . . . . . . .
      . . . B . . .
      . . A . . . .
    cover: computed
    creatures:
      A: {hero: aldric, kit: true}
      B: {hero: brann, kit: true, tactic: protect}
      K: {monster: kobold, name: Kobold rouge}
      L: {monster: kobold, name: Kobold vert}
      N: {monster: kobold, name: Kobold gris}

  - type: step
    id: combat-de-runa
    title: Runa, la barbare

  - type: fight
    id: combat-du-campement
    title: Le campement
    text: >-
      Un chef gobelin fait prendre les coups à son sbire. Entre en Rage, et frappe-les quand ils sont côte
      à côte : ta hache a la botte [[Enchaînement]].
    guided: true
    seed: 6  # avec les coups conseillés : Rage, Enchaînement, une Attaque redirigée, la victoire
    map: |
      . . . . . . .
      . . C S . . .
      . . . . . ~ .
      . ~ . . . . .
      . . . R . . .
      . . M . . . .
    creatures:
      R: {hero: runa, kit: true}
      M: {hero: maud, kit: true, tactic: protect}
      C: {monster: chef-gobelin}
      S: {monster: sbire-gobelin}
