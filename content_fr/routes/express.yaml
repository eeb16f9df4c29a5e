# Ce que projette `/express?projection=1`. Le parcours que l'on joue seul est dans `path.yaml`.
title: Prêt pour samedi
intro: L'essentiel du combat, en vingt minutes.
screens:
  - id: samedi-frapper
    title: Ton premier coup d'épée
    minutes: 2
    blocks: [jet-d-attaque, attaque-de-brann]
  - id: samedi-degats
    title: Compter les dégâts
    minutes: 1
    blocks: [jet-de-degats, q-degats, quatre-resultats, cartes-resultats, q-critique]
  - id: samedi-ton-tour
    title: Quand vient ton tour
    minutes: 2
    blocks: [ressources-du-tour, deplacement, cartes-des-actions, defi-diagonale]
  - id: samedi-bouger
    title: Bouger, frapper, bouger
    minutes: 1
    blocks: [defi-sortir-tirer-rentrer]
  - id: samedi-avantage
    title: Deux dés valent mieux qu'un
    minutes: 1
    blocks: [avantage, q-annulation]
  - id: samedi-abri
    title: Trouver le bon angle
    minutes: 2
    blocks: [abri, tir-sur-le-gobelin, q-deux-abris]
  - id: samedi-fuir
    title: Quitter le corps à corps
    minutes: 2
    blocks: [cinq-actions, attaque-d-opportunite, defi-guepier]
  - id: samedi-zero
    title: À 0 PV, rien n'est fini
    minutes: 2
    blocks: [jets-de-mort, cartes-jets-de-mort, simulateur-jets-de-mort, q-sous-zero, q-jets-de-mort]
  - id: samedi-combat
    title: Ton premier combat
    minutes: 6
    blocks: [jet-d-initiative, combat-de-la-crypte]
  - id: samedi-memo
    title: Ton tour en une page
    minutes: 1
    blocks: [memo-du-tour, memo-a-voix-haute]
