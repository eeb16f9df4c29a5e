title: Brann a-t-il de la chance ?
audience: Maths, dès la 4e
pitch: Compter les faces, puis comparer aux vrais lancers.
intro: Un dé à vingt faces, un squelette, et une heure pour séparer la chance du calcul.
notes: >-
  Pour un cours de mathématiques, de la 4e à la terminale. **Par binôme** : un d20 (ou vingt papiers
  numérotés, avec remise), une ardoise et la fiche de probabilités. Les liens aux programmes sont
  indicatifs : ils reprennent ceux de 2019-2020, sans vérification au Bulletin officiel en vigueur.
screens:
  - id: maths-faces
    short: Les faces
    title: Compter les faces
    minutes: 12
    notes: Les élèves devinent, puis listent les faces qui touchent contre une CA de 15, 17 et 20.
    curriculum: "cycle 4 : issues, événement, équiprobabilité, fractions et pourcentages."
    blocks: [proba-faces, q-proba-faces, proba-essai-faces]
  - id: maths-frequences
    short: Lancers
    title: Les lancers de la classe
    minutes: 15
    notes: >-
      Chaque binôme lance vingt fois et compte ses coups au but. Additionne au tableau, saisis les
      deux totaux, puis simule.
    curriculum: "3e : fréquence et probabilité. Seconde : fluctuation, loi des grands nombres."
    blocks: [proba-classe, proba-essai-classe, proba-simulation, proba-essai-simulation, q-proba-simulation]
  - id: maths-avantage
    short: Deux dés
    title: Deux dés
    minutes: 15
    notes: Pour répondre à la question, les élèves colorient le tableau de leur fiche. Révèle ensuite le tien.
    curriculum: "4e et 3e : événement contraire, deux épreuves. Seconde : tableau, arbre."
    blocks: [proba-avantage, q-proba-avantage, proba-essai-paires]
  - id: maths-au-choix
    short: Plus loin
    title: Pour aller plus loin
    minutes: 8
    notes: >-
      Choisis un seul des trois sujets. Au collège, prends la mémoire du dé ; au lycée, les
      dégâts moyens ou l'arbre des jets de mort.
    curriculum: "première : indépendance, arbre pondéré, espérance."
    blocks:
      - proba-memoire
      - q-proba-memoire
      - proba-degats
      - q-proba-degats
      - proba-essai-degats
      - proba-arbre
      - q-proba-arbre
      - proba-essai-arbre
  - id: maths-sortie
    short: Bilan
    title: Questions de sortie
    minutes: 5
    notes: Chacun répond seul. La seconde question est pour la terminale.
    curriculum: "terminale : schéma de Bernoulli."
    blocks: [proba-sortie, q-proba-sortie, q-proba-serie, proba-essai-serie]
