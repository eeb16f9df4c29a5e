# Le combat qui termine le parcours « Prêt pour samedi ». `seed` donne la victoire aux cinq héros, en
# deux rounds, s'ils suivent le mentor.
title: Ton premier combat
blocks:
  - type: fight
    id: premier-combat
    title: Ton premier combat
    text: Deux gobelins bloquent le pont. Lance l'initiative pour savoir qui commence.
    objectives: [turn, attack]
    guided: true
    seed: 35
    map: |
      . X . . Z .
      . . . . . .
      O O . . O O
      . . . . . .
      . H . . A .
    creatures:
      H: {hero: any, kit: true, cures: [potion], supplies: {potion: 1}}
      A: {hero: maud, weapons: [masse-d-armes], cures: [mot-de-guerison], supplies: {slot: 2}, tactic: protect}
      X: {monster: sbire-gobelin, name: Grik}
      Z: {monster: sbire-gobelin, name: Zog}
    variants:
      maud:
        A: {hero: brann, weapons: [epee-longue], tactic: protect}
