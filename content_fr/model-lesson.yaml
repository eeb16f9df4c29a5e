# Leçon modèle. Modifie-la dans un éditeur de texte (Bloc-notes, TextEdit en texte brut…).
# Les lignes qui commencent par # sont des commentaires.
# Garde les espaces en début de ligne : elles disent ce qui va avec quoi.
title: Le gardien du pont
intro: Une leçon de dix minutes sur le jet d'attaque.
blocks:
  # Une étape : un titre et quelques phrases. Chaque bloc a un id unique, sans espace.
  - type: step
    id: le-pont
    title: Toucher ou rater
    # Après >- le texte va à la ligne. **gras**, et [[mot]] pour un terme du glossaire.
    text: >-
      Lance un d20 et ajoute ton bonus : si tu **atteins** la [[CA]], tu touches.

  # Un exemple. Le moteur le rejoue avec les dés donnés, et proteste si « expect » est faux.
  - type: example
    id: premier-coup
    text: >-
      Tu as +4, et le gardien du pont a une CA de 13. Ton d20 fait 9, puis ton d6 fait 5.
    rule: attack
    given: {bonus: 4, ac: 13, damage: 1d6+2}
    dice: [9, 5]
    expect: {outcome: hit, damage: 7, chance: 3/5}

  # Un « À toi », où la classe lance les dés.
  - type: attack_try
    id: a-toi-de-frapper
    text: >-
      Combien de coups te faudra-t-il pour passer ?
    bonus_terms: {Force: 2, maîtrise: 2}
    ac: 13
    damage: 1d6+2
    target: Gardien du pont
    hp: 15

  # Une question à nombres variables : le moteur calcule la réponse demandée par « ask ».
  - type: quiz
    id: quel-de
    kind: number
    text: >-
      Tu as +{bonus} contre une CA de {ca}. Quel est le plus petit résultat du dé qui touche ?
    numbers: {bonus: [4, 3, 5], ca: 12..16}
    rule: attack
    given: {bonus: "{bonus}", ac: "{ca}"}
    ask: needed
    # Une erreur attendue : son calcul, et ce qu'on répond à l'élève.
    mistakes:
      - answer: ca - bonus + 1
        why: >-
          Avec {wrong}, tu dépasses la CA ; or il suffit de l'atteindre.
    hint: Quel nombre, ajouté à ton bonus, donne la CA ?
    reminder: Une égalité touche.
    why: >-
      {answer} + {bonus} = {ca}.

  # Une question à choix : chaque option a son explication.
  - type: quiz
    id: un-naturel
    kind: choice
    hint: Regarde le dé avant de calculer.
    reminder: En attaque, un 1 rate toujours et un 20 touche toujours.
    situations:
      - text: Tu fais 1 au dé, et ton total atteint quand même la CA. Alors ?
        options:
          - text: Tu rates
            right: true
            why: Un 1 au dé rate, quel que soit le total.
          - text: Tu touches
            why: Le total ne compte pas quand le dé fait 1.
