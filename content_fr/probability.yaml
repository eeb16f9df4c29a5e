title: Brann a-t-il de la chance ?
intro: >-
  Un guerrier, un squelette et un dé à vingt faces : de quoi compter, simuler et prévoir, de la 4e à
  la terminale. Pas besoin de connaître le jeu.
blocks:
  - type: step
    id: proba-faces
    title: Compter les faces
    text: >-
      Pour attaquer, Brann lance un dé équilibré à vingt faces, le d20, et ajoute 5. Il touche si le
      total **atteint ou dépasse** la [[CA]], la classe d'armure de sa cible. Les vingt **issues**
      sont **équiprobables** : pour connaître la probabilité de l'**événement** « toucher », compte
      les faces qui le réalisent.

  - type: quiz
    id: q-proba-faces
    kind: number
    text: >-
      Brann lance un d20 et ajoute 5. Il doit atteindre {ac}. Quelle est sa probabilité de toucher,
      en fraction ou en pourcentage ?
    numbers: {ac: [15, 13, 14, 12]}
    rule: attack
    given: {bonus: 5, ac: "{ac}"}
    ask: chance
    mistakes:
      - answer: (25 - ac) * 5
        belief: M01
        why: >-
          Avec {wrong} %, il te manque une face : le {ac - 5}, qui donne tout juste {ac}, touche
          aussi.
      - answer: (21 - ac) * 5
        why: >-
          {wrong} %, ce serait avec le dé seul. Brann y ajoute 5.
    hint: >-
      Cherche la plus petite face qui touche, puis compte jusqu'à 20.
    reminder: >-
      Quand les issues sont équiprobables, divise le nombre d'issues favorables par le nombre
      d'issues possibles.
    why: >-
      Les faces de {ac - 5} à 20 touchent : {answer / 5}/20 = {answer} %.

  - type: faces_try
    id: proba-essai-faces
    title: Trois armures
    text: >-
      Écris la liste des faces qui touchent, puis vérifie. Le 20, dit « critique », en fait partie.
    bonus_terms: {Force: 3, maîtrise: 2}
    acs: [15, 17, 20]

  - type: step
    id: proba-classe
    title: Les lancers de la classe
    text: >-
      Par deux, lancez vingt fois le d20 et comptez les touches de Brann (+5 contre CA 15). Mettez
      tout en commun, et divisez les touches par les lancers : c'est la **fréquence**. Elle change
      d'une série à l'autre, mais tombe le plus souvent dans un **intervalle de fluctuation**,
      autour de la probabilité.

  - type: pool_try
    id: proba-essai-classe
    title: Chance ou simple hasard ?
    text: >-
      Écris les deux totaux de la classe, sans aucun nom.
    bonus_terms: {Force: 3, maîtrise: 2}
    ac: 15

  - type: step
    id: proba-simulation
    title: Dix mille attaques
    text: >-
      L'ordinateur ne se fatigue pas : il peut **simuler** des milliers d'attaques et recalculer la
      fréquence des touches après chacune. Que devient-elle quand la série s'allonge ? Fais ton
      pronostic, puis regarde la courbe : tu vas voir la **loi des grands nombres** à l'œuvre.

  - type: quiz
    id: q-proba-simulation
    kind: choice
    hint: >-
      Que pèse un coup de chance dans une série courte ? Et dans une longue ?
    reminder: >-
      Plus la série est longue, plus la fréquence a de chances d'être proche de la probabilité.
    situations:
      - text: >-
          Maud simule dix attaques de Brann, Ysel en simule dix mille. Qui a le plus de chances
          d'obtenir une fréquence proche de la probabilité ?
        options:
          - text: Ysel, avec sa longue série
            right: true
            why: >-
              Dans une longue série, chaque lancer pèse très peu : la fréquence fluctue moins.
          - text: Maud, avec sa courte série
            why: >-
              Dans une courte série, un seul lancer fait bondir la fréquence.
          - text: Autant l'une que l'autre, c'est le même dé
            why: >-
              La probabilité est la même, mais la fluctuation dépend de la longueur de la série.
      - text: >-
          Tu simules deux séries de dix mille attaques de Brann. À quoi t'attends-tu pour leurs
          fréquences de touches ?
        options:
          - text: Elles seront probablement très proches
            formerly: [Elles seront sans doute très proches]
            right: true
            why: >-
              Chacune s'approche de la même probabilité, sans forcément l'atteindre.
          - text: Elles seront forcément égales
            why: >-
              Même une longue série fluctue un peu.
          - text: On ne peut rien prévoir
            why: >-
              Un lancer est imprévisible, mais la fréquence d'une longue série l'est beaucoup moins.

  - type: simulation_try
    id: proba-essai-simulation
    title: La fréquence se stabilise
    text: >-
      Brann attaque encore et encore, à +5 contre une CA de 15.
    bonus_terms: {Force: 3, maîtrise: 2}
    ac: 15

  - type: step
    id: proba-avantage
    title: Deux dés valent-ils le double ?
    text: >-
      Avec l'[[avantage]], Brann lance deux d20 et garde le plus haut ; avec le [[désavantage]], le
      plus bas. Une issue est alors un **couple** de faces : une case d'un tableau de 20 lignes et 20
      colonnes. Pense à l'**événement contraire** : il est parfois plus facile à compter.

  - type: quiz
    id: q-proba-avantage
    kind: number
    text: >-
      Brann (+5 contre CA {ac}) lance deux d20 et garde le plus haut. Quelle est sa probabilité de
      toucher, en fraction ou en pourcentage ?
    numbers: {ac: [15, 14, 13, 12]}
    rule: attack
    given: {bonus: 5, ac: "{ac}", advantage: 1}
    ask: chance
    mistakes:
      - answer: (26 - ac) * 10
        why: >-
          {wrong} % ? Une probabilité ne dépasse jamais 1. En additionnant, tu comptes deux fois les
          cas où les deux dés touchent.
      - answer: (26 - ac) * 5
        why: >-
          {wrong} %, c'est avec un seul dé. Le second peut rattraper le premier.
      - answer: (26 - ac) * (26 - ac) / 4
        why: >-
          {wrong} %, c'est la probabilité que les deux dés touchent. Ici, un seul suffit.
    hint: >-
      Dans combien de couples les deux dés ratent-ils ?
    reminder: >-
      La probabilité d'un événement vaut 1 moins celle de son contraire.
    why: >-
      Les deux dés ratent dans {ac - 6} × {ac - 6} couples sur 400. Il reste {answer * 4}/400 =
      {answer} %.

  - type: pairs_try
    id: proba-essai-paires
    title: Le tableau des couples
    text: >-
      Brann a +5 contre une CA de 15. Quelles cases faut-il colorier ?
    bonus_terms: {Force: 3, maîtrise: 2}
    ac: 15

  - type: step
    id: proba-memoire
    title: Le dé a-t-il de la mémoire ?
    text: >-
      Raté, raté, encore raté. Brann serre les dents : « Trois fois de suite ! Le prochain coup va
      forcément passer, le dé me doit bien ça. » A-t-il raison ? Choisis ta réponse, puis essaie de
      convaincre ton voisin ou ta voisine.

  - type: quiz
    id: q-proba-memoire
    kind: choice
    hint: >-
      Qu'est-ce qui a changé sur le dé depuis le premier lancer ?
    reminder: >-
      Les lancers sont **indépendants** : le résultat de l'un ne change pas les probabilités du
      suivant.
    situations:
      - text: >-
          Brann vient de rater trois fois de suite, avec un dé équilibré. Il attaque encore la même
          cible. Sa probabilité de toucher est…
        options:
          - text: La même qu'au premier lancer
            right: true
            why: >-
              Les mêmes faces touchent, toujours sur vingt : les lancers sont **indépendants**.
          - text: Plus grande, car la chance doit tourner
            why: >-
              Le dé ne compense rien. À la longue, ces trois ratés sont simplement noyés dans la
              masse.
          - text: Plus petite, car il est dans un mauvais jour
            why: >-
              Un dé équilibré donne aussi des séries de ratés. Elles n'annoncent rien.
      - text: >-
          Brann vient de toucher cinq fois de suite, avec un dé équilibré. Il attaque encore la même
          cible. Sa probabilité de toucher est…
        options:
          - text: La même qu'au premier lancer
            right: true
            why: >-
              Le dé ne garde aucune trace du passé : les lancers sont **indépendants**.
          - text: Plus petite, car il a épuisé sa chance
            why: >-
              La chance n'est pas une réserve. Aucune face n'a disparu du dé.
          - text: Plus grande, car il est en veine
            why: >-
              Une belle série ne rend aucune face plus probable.

  - type: step
    id: proba-degats
    title: Combien de dégâts en moyenne ?
    text: >-
      Quand Brann touche, il inflige 1d8 + 3 dégâts : un dé à huit faces, plus 3. Sur un 20, c'est
      un [[coup critique]] : 2d8 + 3. S'il rate, il n'inflige rien. Multiplie chaque valeur possible
      par sa probabilité, puis additionne : tu obtiens l'**espérance**, la moyenne à la longue.

  - type: quiz
    id: q-proba-degats
    kind: number
    text: >-
      Un coup ordinaire inflige 1d{faces} + {mod} : un dé à {faces} faces, plus {mod}. Combien de
      dégâts fait-il en moyenne ?
    numbers: {faces: [8, 6, 10], mod: [3, 2, 4]}
    rule: roll
    given: {formula: "1d{faces}+{mod}"}
    ask: mean
    mistakes:
      - answer: faces / 2 + mod
        why: >-
          On trouve {wrong} en prenant la moitié de {faces}. Mais le dé commence à 1, pas à 0.
      - answer: (faces + 1) / 2
        why: >-
          {wrong}, c'est la moyenne du dé seul. Il reste à ajouter {mod}.
    hint: >-
      Écris tous les résultats possibles. Ils sont équiprobables.
    reminder: >-
      Quand les valeurs sont équiprobables, l'espérance est leur moyenne.
    why: >-
      Le dé vaut en moyenne (1 + {faces}) ÷ 2 = {answer - mod}. Ajoute {mod} : {answer}.

  - type: spread_try
    id: proba-essai-degats
    title: La loi des dégâts
    text: >-
      Brann a +5 contre une CA de 15. Que change l'avantage ?
    bonus_terms: {Force: 3, maîtrise: 2}
    ac: 15
    damage: 1d8+3

  - type: step
    id: proba-arbre
    title: L'arbre des jets de mort
    text: >-
      Brann est tombé. À chaque tour, il lance un d20 : c'est son [[jet de mort]]. De 10 à 19, c'est
      un succès ; de 2 à 9, un échec ; sur un 1, deux échecs ; sur un 20, il se réveille. Trois
      succès le stabilisent, trois échecs le tuent. Dessine l'**arbre pondéré** !

  - type: quiz
    id: q-proba-arbre
    kind: number
    text: >-
      À 0 PV, Brann a déjà {s} succès et 2 échecs aux jets de mort. Personne ne l'aide. Quelle est sa
      probabilité de survivre, stabilisé ou réveillé ?
    numbers: {s: [1, 2]}
    rule: hit_points
    given: {hp: 0, max_hp: 12, successes: "{s}", failures: 2}
    ask: chance
    mistakes:
      - answer: 25 * s
        why: >-
          {wrong} %, c'est le chemin des succès seulement. Un 20 le sauve aussi.
    hint: >-
      Le moindre échec le tue. Quels chemins de l'arbre n'en contiennent aucun ?
    reminder: >-
      Multiplie les probabilités le long d'un chemin, puis additionne les chemins qui conviennent.
    why: >-
      Il survit s'il obtient {3 - s} succès de plus, ou un 20, avant tout échec. Ces chemins pèsent
      ensemble {answer * 4}/400 = {answer} %.

  - type: tree_try
    id: proba-essai-arbre
    title: Branche après branche
    text: >-
      Chaque bulle arrondie ouvre un nouvel arbre : choisis ses succès et ses échecs pour le voir.

  - type: step
    id: proba-sortie
    title: Avant de sortir
    text: >-
      À toi de jouer, sans aide et sans dé. La première question est pour tout le monde. La seconde,
      pour la terminale, répète une même épreuve de façon indépendante : c'est un **schéma de
      Bernoulli**.

  - type: quiz
    id: q-proba-sortie
    kind: number
    text: >-
      Tu attaques avec {+bonus} contre une CA de {ac}. Quelle est ta probabilité de toucher, en
      fraction ou en pourcentage ?
    numbers: {bonus: [4, 3, 6], ac: [18, 16, 17, 19]}
    rule: attack
    given: {bonus: "{bonus}", ac: "{ac}"}
    ask: chance
    mistakes:
      - answer: (20 - ac + bonus) * 5
        belief: M01
        why: >-
          Avec {wrong} %, il te manque une face : le {ac - bonus} touche aussi.
      - answer: (21 - ac) * 5
        why: >-
          {wrong} %, ce serait sans ton bonus. Ajoute {bonus} au dé.
      - answer: (ac - bonus - 1) * 5
        why: >-
          {wrong} %, c'est la probabilité de rater : l'événement contraire.
    hint: >-
      Quelle est la plus petite face qui touche ?
    reminder: >-
      Compte les faces pour lesquelles dé + bonus atteint la CA, puis divise par 20.
    why: >-
      Les faces de {ac - bonus} à 20 touchent : {answer / 5}/20 = {answer} %.

  - type: quiz
    id: q-proba-serie
    kind: choice
    hint: >-
      Quel est le contraire de « au moins une fois » ?
    reminder: >-
      Pour des épreuves indépendantes, les probabilités se multiplient. Le contraire de « au moins
      une fois » est « jamais ».
    situations:
      - text: >-
          Brann attaque trois fois. Chaque attaque touche avec la probabilité *p*. Quelle est la
          probabilité qu'il touche au moins une fois ?
        options:
          - text: 1 − (1 − p)³
            right: true
            why: >-
              Il rate trois fois avec la probabilité (1 − p)³. Tu prends l'événement contraire.
          - text: 3 × p
            why: >-
              C'est le nombre moyen de touches. Il peut dépasser 1 ; une probabilité, jamais.
          - text: p³
            why: >-
              C'est la probabilité de toucher les trois fois.
          - text: 1 − p³
            why: >-
              C'est la probabilité de rater au moins une fois.
      - text: >-
          Brann attaque trois fois. Chaque attaque rate avec la probabilité *q*. Quelle est la
          probabilité qu'il touche au moins une fois ?
        options:
          - text: 1 − q³
            right: true
            why: >-
              Il rate trois fois avec la probabilité q³. Tu prends l'événement contraire.
          - text: 3 × (1 − q)
            why: >-
              C'est le nombre moyen de touches. Il peut dépasser 1 ; une probabilité, jamais.
          - text: (1 − q)³
            why: >-
              C'est la probabilité de toucher les trois fois.
          - text: q³
            why: >-
              C'est la probabilité de ne jamais toucher.

  - type: faces_try
    id: proba-essai-serie
    title: Trois attaques de suite
    text: >-
      Brann attaque trois fois. Calcule sa probabilité de toucher au moins une fois, puis vérifie.
    bonus_terms: {Force: 3, maîtrise: 2}
    acs: [15]
    attacks: 3
