title: Ton tour
intro: >-
  « À toi ! » Toute la table te regarde : voici ce que tu peux faire, et dans quel ordre.
blocks:
  - type: step
    id: ressources-du-tour
    title: Ce que tu as à dépenser
    text: >-
      Retiens d'abord ceci : à ton [[tour]], **tu te déplaces et tu fais une [[action]]**. Le reste
      vient en plus. Tu choisis l'ordre, et rien n'est obligatoire. Ce que tu n'as pas dépensé ne se
      met pas de côté pour le tour suivant.

  - type: cards
    id: cartes-du-tour
    items:
      - title: Déplacement
        tag: jusqu'à ta Vitesse
        text: >-
          Le plus souvent 9 m (6 cases), en une ou plusieurs fois.
      - title: Action
        tag: une par tour
        text: >-
          Le cœur de ton tour : attaquer, lancer un sort, courir, aider un ami…
      - title: Action bonus
        tag: une au plus
        text: >-
          Un geste rapide en plus, seulement si une capacité, un sort ou un objet te l'offre.
      - title: Réaction
        tag: surtout hors de ton tour
        text: >-
          Une riposte à un événement précis. Une fois dépensée, elle revient au début de ton tour.
      - title: Interaction avec un objet
        tag: une gratuite
        text: >-
          Ouvre une porte, dégaine, ramasse une clé. Pour un deuxième objet, il faut l'action
          [[Utilisation]].
      - title: Quelques mots
        tag: gratuit
        text: >-
          « Derrière toi ! » ne coûte rien. Exposer tout un plan ou négocier avec l'ennemi prend ton
          action.

  - type: text
    id: annonce-ton-tour
    tone: mentor
    text: >-
      Samedi, une phrase suffit : « J'avance de trois cases et j'attaque le gobelin. » Dis ce que tu
      veux faire, le MJ te dira quoi lancer.

  - type: step
    id: deplacement
    title: Compter les cases
    text: >-
      Une [[case]] mesure 1,50 m. Ta [[Vitesse]] dit jusqu'où tu vas en un tour : en général **9 m
      (6 cases)**. Un pas coûte une case, **même en diagonale**. Tu peux couper ton [[déplacement]]
      : avancer, frapper, repartir avec le reste. Tu traverses la case d'un allié, rarement celle
      d'un ennemi, et tu ne t'y arrêtes jamais.

  - type: example
    id: ex-avancer-et-frapper
    title: Avancer, frapper, repartir
    text: >-
      Brann fait deux pas en diagonale, abat un gobelin, puis avance encore de trois cases.
    rule: move
    given: {speed: 9, steps: [walk, walk, walk, walk, walk]}
    expect: {cost: 7.5, left: 1.5}

  - type: text
    id: murs-et-tailles
    tone: aside
    title: Murs, ennemis et grandes créatures
    text: |
      - Pas de diagonale à travers l'angle d'un mur : contourne-le.
      - Il existe six [[taille|tailles]] : très petite (TP), petite (P), moyenne (M), grande (G),
        très grande (TG) et gigantesque (Gig). Un gobelin est P, un humain M, un ogre G.
      - Tu peux traverser un ennemi [[Neutralisé]] (incapable d'agir), ou qui a deux tailles d'écart
        avec toi. Sa case coûte alors double.
      - Une créature TP se traverse sans surcoût, comme un allié.

  - type: step
    id: couts-de-deplacement
    title: Quand le terrain te freine
    text: >-
      Gravats, boue, ronces : chaque case de [[terrain difficile]] **en coûte deux**. Même tarif
      pour [[ramper]], [[escalade|grimper]] ou [[nage|nager]]. Tu es tombé [[À terre]] ? Te relever
      coûte **la moitié de ta [[Vitesse]]**, mais pas ton action : tu peux encore attaquer.

  - type: example
    id: ex-les-gravats
    title: Dans les gravats
    text: >-
      Ysel fait un pas sur les dalles, puis deux dans les gravats.
    rule: move
    given: {speed: 9, steps: [walk, difficult, difficult]}
    expect: {cost: 7.5, left: 1.5}

  - type: example
    id: ex-se-relever
    title: Debout !
    text: >-
      Un loup a renversé Brann avant de filer. Brann se relève et avance d'une case.
    rule: move
    given: {speed: 9, steps: [stand_up, walk]}
    expect: {cost: 6, left: 3}

  - type: text
    id: ramper-grimper-tomber
    tone: aside
    title: Ramper dans la boue, tomber de haut
    text: |
      - Les surcoûts s'additionnent : ramper en terrain difficile coûte 3 cases par pas.
      - Avec une Vitesse d'escalade ou de nage, tu ne paies pas le surcoût correspondant.
      - Te jeter À terre est gratuit. Avec une Vitesse de 0, tu ne peux ni le faire, ni te relever.
      - Une [[chute]] inflige 1d6 dégâts par tranche de 3 m (20d6 au plus). Si elle te blesse, tu
        finis À terre.

  - type: step
    id: cinq-actions
    title: Cinq actions pour commencer
    text: >-
      Les règles proposent douze [[action|actions]], et tu en prends **une** par tour. Cinq
      suffisent pour samedi : frapper, courir, décrocher, te protéger, aider. Tu lances des sorts ?
      Ajoute [[Magie]]. La liste n'est pas fermée : tes capacités en offrent d'autres, et tu peux
      toujours proposer une idée au MJ.

  - type: cards
    id: cartes-des-actions
    shown: 5
    more: Les sept autres actions
    items:
      - {term: Attaque}
      - {term: Pointe}
      - {term: Désengagement}
      - {term: Esquive}
      - {term: Soutien}
      - {term: Magie}
      - {term: Furtivité}
      - {term: Intention}
      - {term: Utilisation}
      - {term: Observation}
      - {term: Étude}
      - {term: Influence}

  - type: example
    id: ex-pointe
    title: "Pointe : foncer au secours"
    text: >-
      Maud appelle à l'aide, à l'autre bout de la salle. Brann prend l'action Pointe et court sur
      dix cases.
    rule: move
    given:
      speed: 9
      dash: 1
      steps: [walk, walk, walk, walk, walk, walk, walk, walk, walk, walk]
    expect: {cost: 15, left: 3}

  - type: example
    id: ex-esquive
    title: "Esquive : tenir bon"
    text: >-
      En l'attendant, Maud (CA 16) a pris l'action Esquive. Un gobelin qu'elle voit l'attaque.
    rule: attack
    given: {bonus: 4, ac: 16, damage: 1d6+2, target: {dodging: true}}
    dice: [17, 6]
    expect: {mode: disadvantage, natural: 6, total: 10, outcome: miss, chance: 81/400}

  - type: step
    id: action-bonus
    title: L'action bonus
    text: >-
      Une [[action bonus]] n'est pas une seconde action à dépenser comme tu veux. Tu n'en as une que
      si une capacité, un sort ou un objet dit « action bonus ». Même avec plusieurs options, c'est
      **une seule par tour**, pendant ton tour. Elle laisse ton [[action]] libre : tu peux boire une
      potion **et** attaquer.

  - type: cards
    id: cartes-actions-bonus
    items:
      - title: Boire une potion
        tag: tout le monde
        text: >-
          Avale une [[potion de guérison]], ou fais-la boire à quelqu'un à 1,50 m (1 case).
      - title: Frapper de l'autre main
        tag: deux armes Légères
        text: >-
          Tu as pris l'action Attaque avec une arme [[Légère]] ? Enchaîne avec une autre : c'est le
          [combat à deux armes](attaquer?etape=deux-armes).
      - title: Lancer un sort rapide
        tag: selon le sort
        text: >-
          [[Mot de guérison]] soigne de loin. Foulée brumeuse te téléporte jusqu'à 9 m (6 cases),
          sur une case libre que tu vois.
      - title: Utiliser une capacité
        tag: selon ta classe
        text: >-
          Le guerrier se soigne avec [[Second souffle]]. Dès le niveau 2, [[Ruse]] offre au roublard
          Pointe, Désengagement ou Furtivité.

  - type: example
    id: ex-second-souffle
    title: Souffler, puis frapper
    text: >-
      Brann, guerrier de niveau 1, utilise Second souffle. Il lance le dé pour savoir combien de PV
      il récupère. Son action reste disponible.
    rule: roll
    given: {formula: 1d10+1}
    dice: [6]
    expect: {total: 7, min: 2, max: 11}

  - type: step
    id: reaction
    title: La réaction
    text: >-
      Ton tour est fini ? Reste attentif. Une [[réaction]] répond à un événement précis, son
      **déclencheur**, le plus souvent pendant le tour d'un autre. Tu n'en as qu'une. Une fois
      dépensée, elle revient **au début de ton prochain tour**, et non au début du [[round]].

  - type: cards
    id: cartes-reactions
    items:
      - {term: Attaque d'opportunité, tag: tout le monde}
      - {term: Bouclier, tag: sort de niveau 1}
      - {term: Feuille morte, tag: sort de niveau 1}
      - {term: Contresort, tag: sort de niveau 3}

  - type: example
    id: ex-sort-bouclier
    title: Bouclier, juste à temps
    text: >-
      Un gobelin vient de toucher le magicien (CA 12), qui réagit en lançant Bouclier. On compare le
      même jet à sa nouvelle CA.
    rule: attack
    given: {bonus: 4, ac: 17, damage: 1d6+2}
    dice: [11]
    expect: {outcome: miss, total: 15, damage: 0}

  - type: step
    id: attaque-d-opportunite
    title: L'attaque d'opportunité
    text: >-
      Ton [[allonge]] est la distance à laquelle tu frappes : 1,50 m (1 case), en général. Un ennemi
      que tu vois **en sort** ? Tu peux dépenser ta [[réaction]] pour une [[attaque d'opportunité]]
      : une seule attaque de corps à corps, juste avant qu'il s'éloigne. Les monstres en font autant
      ! Pour partir sans risque, prends l'action [[Désengagement]].

  - type: example
    id: ex-le-bandit-detale
    title: Pas si vite !
    text: >-
      Au contact de Brann, un bandit (CA 12) détale avec l'action Pointe. Courir ne le protège pas :
      Brann dépense sa réaction.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [11, 6]
    expect: {outcome: hit, total: 16, damage: 9}

  - type: text
    id: sans-attaque-d-opportunite
    tone: plain
    title: Ce qui ne la déclenche pas
    text: |
      - Arriver au contact, ou tourner autour de l'ennemi sans quitter son allonge.
      - Se relever, tirer, boire ou lancer un sort.
      - Se téléporter, être poussé, être traîné ou tomber.

  - type: step
    id: emplacements-de-sort
    title: Si tu lances des sorts
    text: >-
      Un [[sort mineur]] se lance à volonté. Les autres [[sort|sorts]] consomment un [[emplacement
      de sort]], une charge de magie de leur niveau ou plus. Au niveau 1, Maud et le magicien en ont
      deux chacun, rendus par un [[repos long]]. La limite à retenir : **un seul emplacement dépensé
      par tour** pour lancer un sort.

  - type: cards
    id: cartes-sorts-du-tour
    items:
      - title: Mot de guérison + Flamme sacrée
        tag: permis
        text: >-
          Une action bonus, puis une action. Flamme sacrée est un sort mineur : Maud ne dépense
          qu'un emplacement.
      - title: Mot de guérison + Soins
        tag: interdit
        text: >-
          Maud a bien une action bonus et une action. Mais chacun de ces sorts réclame un
          emplacement.
      - title: Mains brûlantes, puis Bouclier
        tag: permis sur deux tours
        text: >-
          Le magicien lance le premier à son tour, le second pendant celui du gobelin. Bouclier
          coûte aussi un emplacement : le voilà à sec !
