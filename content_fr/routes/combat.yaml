title: Jouer un combat
audience: Club ou français
pitch: Lire une règle, calculer de tête, décider à plusieurs.
intro: Aujourd'hui, on lit une règle, on calcule de tête, et on décide à plusieurs.
notes: >-
  Pour un club ou un cours de français. Il te faut un d20 et un d8 à faire lancer, et une ardoise par
  élève. Sans dé, l'écran lance pour toi. Au programme, à titre indicatif : oral, lecture d'une
  règle, coopération et calcul mental (socle commun, domaines 1 à 3).
screens:
  - id: seance-scene
    short: Scène
    title: La scène
    minutes: 4
    notes: Les élèves s'installent et sortent leur ardoise. Fais lire la scène à voix haute.
    blocks: [scene-du-squelette, ca-et-pv]
  - id: seance-attaque
    short: Attaque
    title: L'attaque de Brann
    minutes: 11
    notes: >-
      On répond aux trois questions sur l'ardoise. Pour l'attaque, un élève lance un vrai dé : tape
      son résultat, puis avance.
    blocks: [jet-d-attaque, q-toucher, ex-degats-de-brann, attaque-de-brann, q-degats, cartes-resultats, q-critique]
  - id: seance-tour
    short: Défis
    title: Le tour, en trois défis
    minutes: 15
    notes: À chaque défi, chacun choisit un plan et en discute avec son voisin. Compte les mains, puis joue le plan gagnant.
    blocks: [ressources-du-tour, cartes-du-tour, deplacement, cartes-des-actions, defi-diagonale, attaque-d-opportunite, defi-guepier, abri, defi-bon-angle]
  - id: seance-mort
    short: 0 PV
    title: Les jets de mort
    minutes: 5
    notes: Demande à la classe si Brann va survivre, puis un élève lance le dé.
    blocks: [jets-de-mort, cartes-jets-de-mort, simulateur-jets-de-mort]
  - id: seance-papier
    short: Combat
    handouts: [memo, kit]
    title: Le combat de la classe
    minutes: 14
    notes: >-
      La classe joue Brann et vote à chaque tour. Tu préfères le papier ? Laisse le mémo projeté, et
      distribue le kit par groupes de quatre : un joueur, un MJ, un calculateur et un arbitre, avec
      un d20, un d8, un d6 et un d4. Ils changent de rôle à chaque round, et s'arrêtent au troisième.
    blocks: [jet-d-initiative, memo-du-tour, combat-de-la-crypte]
  - id: seance-sortie
    short: Bilan
    title: Questions de sortie
    minutes: 6
    notes: Chacun répond seul, sur son ardoise. Corrige après chaque question, puis fais ranger le matériel.
    blocks: [q-egalite, q-frapper-et-repartir, q-jets-de-mort]
