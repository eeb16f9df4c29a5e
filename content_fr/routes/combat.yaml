title: Jouer un combat
audience: Club ou français
pitch: Lire une règle, calculer de tête, décider à plusieurs.
intro: Aujourd'hui, on lit une règle, on calcule de tête, et on décide à plusieurs.
notes: >-
  Pour un club ou un cours de français. **Par groupe de quatre** : un d20, un d8, un d6, un d4, une
  ardoise, le mémo et le kit de combat. Sans d20, tire parmi vingt papiers numérotés, en remettant
  chaque fois le papier. Au programme, à titre indicatif : oral, lecture d'une règle, coopération et
  calcul mental (socle commun, domaines 1 à 3).
screens:
  - id: seance-scene
    short: Scène
    title: La scène
    minutes: 5
    notes: Les élèves s'installent et reçoivent leur matériel. Fais lire la scène à voix haute.
    blocks: [scene-du-squelette, ca-et-pv]
  - id: seance-attaque
    short: Attaque
    title: L'attaque de Brann
    minutes: 8
    notes: >-
      Montre l'exemple, puis pose les trois questions : on répond sur l'ardoise. Un élève lance un
      vrai dé et tu tapes son résultat. Avant la troisième question, « Forcer 20 » montre un coup
      critique.
    blocks: [jet-d-attaque, ex-degats-de-brann, q-toucher, attaque-de-brann, q-degats, q-critique]
  - id: seance-tour
    short: Défis
    title: Le tour, en trois défis
    minutes: 12
    notes: Chacun choisit une lettre, en discute avec son voisin, puis choisit de nouveau. Révèle ensuite.
    blocks: [ressources-du-tour, cartes-du-tour, defi-diagonale, attaque-d-opportunite, defi-guepier, abri, defi-bon-angle]
  - id: seance-papier
    short: Combat
    handouts: [memo, kit]
    title: Le combat sur papier
    minutes: 18
    text: |
      Mettez-vous par quatre : un joueur, un MJ pour les monstres, un calculateur, un arbitre qui tient le mémo.

      Lancez l'initiative, notez chaque jet, et changez de rôle à chaque round. On s'arrête après trois rounds.
    notes: Les groupes placent leurs pions comme à l'écran. Laisse ensuite le mémo projeté, et circule.
    blocks: [combat-de-la-crypte, memo-du-tour]
  - id: seance-mort
    short: 0 PV
    title: Les jets de mort
    minutes: 5
    notes: Demande à la classe si Brann va survivre, puis un élève lance le dé.
    blocks: [jets-de-mort, cartes-jets-de-mort, simulateur-jets-de-mort]
  - id: seance-sortie
    short: Bilan
    title: Questions de sortie
    minutes: 7
    text: Chacun répond seul, sur son ardoise.
    notes: Pose les trois questions (égalité, déplacement, jets de mort), puis corrige et fais ranger.
    blocks: [q-egalite, q-frapper-et-repartir, q-jets-de-mort]
