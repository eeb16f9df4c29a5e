title: Ton premier combat
intro: De l'initiative au dernier coup. Tu joues Brann, et l'application joue tous les autres.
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
