title: Le combat démarre
intro: >-
  Des gobelins jaillissent des fourrés et tout le monde veut frapper : qui joue en premier ?
blocks:
  - type: step
    id: jet-d-initiative
    title: Lance l'initiative
    text: >-
      « Initiative ! » Quand le [[MJ]] dit ce mot, le combat commence. Lance **d20 + ton
      [[modificateur]] de Dextérité** et annonce le total : c'est ton [[initiative]]. Le MJ lance
      pour les monstres, avec un seul dé par groupe de créatures identiques. On joue du plus haut
      total au plus bas, dans le même ordre jusqu'à la fin.

  - type: example
    id: ex-ordre-du-combat
    title: Qui commence ?
    text: >-
      Brann, Maud et Ysel tombent nez à nez avec trois gobelins. Personne n'est pris au dépourvu.
    rule: initiative
    given:
      combatants:
        - {name: Brann, bonus: 1}
        - {name: Maud, bonus: 1}
        - {name: Ysel, bonus: 3}
        - {name: Gobelins, bonus: 2}
    dice: [12, 6, 15, 9]
    expect: {order: [Ysel, Brann, Gobelins, Maud], totals: {Brann: 13, Maud: 7, Ysel: 18, Gobelins: 11}}

  - type: step
    id: ordre-du-combat
    title: Qui joue en premier ?

  - type: quiz
    id: q-ordre-initiative
    kind: order
    hint: >-
      Le meilleur dé ne fait pas toujours le meilleur total.
    reminder: >-
      L'[[initiative]] vaut d20 + modificateur de Dextérité. On joue du plus haut total au plus bas.
    situations:
      - text: >-
          « Initiative ! » Un gobelin renverse la table de l'auberge. Range les combattants, du
          premier qui joue au dernier.
        options:
          - text: "Ysel : 14 au dé, Dextérité +3"
            why: >-
              14 + 3 = 17 : son modificateur la fait passer en tête.
          - text: "Brann : 15 au dé, Dextérité +1"
            why: >-
              15 + 1 = 16 : il a le meilleur dé, mais seulement le deuxième total.
          - text: "Le gobelin : 9 au dé, Dextérité +2"
            why: >-
              9 + 2 = 11 : un monstre prend son rang comme tout le monde.
          - text: "Maud : 6 au dé, Dextérité +1"
            why: >-
              6 + 1 = 7 : le plus petit total ferme la marche.
      - text: >-
          Un loup surgit près du feu de camp. « Initiative ! » Range les combattants, du premier qui
          joue au dernier.
        options:
          - text: "Le loup : 17 au dé, Dextérité +2"
            why: >-
              17 + 2 = 19 : le plus haut total commence, même si c'est un monstre.
          - text: "Maud : 13 au dé, Dextérité +1"
            why: >-
              13 + 1 = 14 : elle a le deuxième total.
          - text: "Ysel : 8 au dé, Dextérité +3"
            why: >-
              8 + 3 = 11 : elle a le plus petit dé, mais son modificateur la rattrape.
          - text: "Brann : 9 au dé, Dextérité +1"
            why: >-
              9 + 1 = 10 : il a un point de moins qu'Ysel.

  - type: text
    id: egalite-d-initiative
    tone: plain
    title: Et si deux totaux sont égaux ?
    text: |
      - **Entre personnages**, les joueurs choisissent l'ordre.
      - **Dès qu'un monstre est concerné**, le MJ tranche.

  - type: step
    id: surprise
    title: Pris par surprise
    text: >-
      Le combat éclate et tu n'as rien vu venir ? Tu es [[surprise|surpris]] : tu lances ton
      [[initiative]] avec le [[désavantage]]. Ça s'arrête là. **Tu joues ton premier tour** et tu
      gardes ta [[réaction]], ta riposte pendant le tour des autres. Celui qui est caché au moment
      du jet, lui, a l'[[avantage]].

  - type: quiz
    id: q-surprise
    kind: choice
    twice: true
    hint: >-
      Une fois l'initiative lancée, que reste-t-il de la surprise ?
    reminder: >-
      La [[surprise]] donne le désavantage au jet d'initiative, et rien d'autre.
    situations:
      - text: >-
          Des bandits tombent des arbres et surprennent Brann. Il obtient 6 en initiative. Que
          peut-il faire quand vient son premier tour ?
        options:
          - text: Jouer un tour complet
            right: true
            why: >-
              La surprise a déjà gêné son initiative. Elle ne lui coûte rien de plus.
          - text: Rien avant le deuxième round
            belief: M10
            why: >-
              C'est vrai dans les anciennes règles et dans certains jeux vidéo. Ici, la surprise ne
              vole aucun tour.
          - text: Se déplacer, mais sans agir
            belief: M10
            why: >-
              Tu lui retires la moitié de son tour ? La surprise ne touche ni l'action ni le
              déplacement.
          - text: Attaquer, mais avec le désavantage
            why: >-
              Il y a bien un désavantage, mais sur un autre jet, déjà lancé.
      - text: >-
          Ton groupe surprend un gobelin en plein repas. Malgré son désavantage, il obtient la
          meilleure initiative. Comment commence le combat ?
        options:
          - text: Il joue le premier, normalement
            right: true
            why: >-
              Son désavantage était le seul prix de la surprise. Il a le meilleur total : il lâche
              sa cuillère et joue.
          - text: Il passe son premier tour
            belief: M10
            why: >-
              C'est vrai dans certains jeux vidéo et dans les anciennes règles. Ici, on joue même
              surpris.
          - text: Ton groupe joue un round gratuit
            belief: M10
            why: >-
              Personne ne joue gratuitement. Ces règles n'ont pas de « round de surprise » : c'est
              l'initiative qui décide.
          - text: Il joue, mais en dernier
            why: >-
              La surprise rend un mauvais rang plus probable. Elle ne l'impose pas.

  - type: step
    id: embuscade
    title: Une embuscade, dés en main

  - type: example
    id: ex-embuscade
    title: L'embuscade
    text: >-
      Un gobelin caché attend son heure. Ysel se doute de quelque chose. Brann, qui admirait le
      paysage, est surpris.
    rule: initiative
    given:
      combatants:
        - {name: Brann, bonus: 1, surprised: true}
        - {name: Ysel, bonus: 3}
        - {name: Gobelin, bonus: 2, conditions: [invisible]}
    dice: [17, 5, 10, 8, 14]
    expect: {order: [Gobelin, Ysel, Brann], totals: {Brann: 6, Ysel: 13, Gobelin: 16}}

  - type: quiz
    id: q-initiative-surpris
    kind: number
    text: >-
      Embuscade ! Tu es surpris, avec {+bonus} en Dextérité. Si tu lances un d20, il fait {c} ; si
      tu en lances deux, ils font {b} et {a}. Quelle est ton initiative ?
    numbers: {bonus: [1, 2, 3], c: [11, 10, 12], a: [5, 4, 6, 7], b: [17, 15, 18]}
    rule: initiative
    given: {combatants: [{name: Toi, bonus: "{bonus}", surprised: true}]}
    dice: ["{b}", "{a}"]
    ask: totals.Toi
    mistakes:
      - answer: c + bonus
        why: >-
          {wrong}, ce serait ton total si tu avais vu venir le coup. La surprise change ta façon de
          lancer.
      - answer: b + bonus
        why: >-
          Tu lances bien deux dés, mais tu as gardé le meilleur. Or la surprise te donne le
          désavantage.
      - answer: a
        why: >-
          {wrong}, c'est le bon dé. Même surpris, tu ajoutes ton modificateur de Dextérité.
    hint: >-
      La surprise t'aide-t-elle, ou te gêne-t-elle ?
    reminder: >-
      Surpris, tu lances ton initiative avec le [[désavantage]] : garde le plus bas des deux d20.
    why: >-
      Surpris, tu as le désavantage et tu gardes le {a} : {a} + {bonus} = {answer}.

  - type: step
    id: mener-l-initiative
    title: À toi de faire l'appel
    text: >-
      Cette fois, c'est toi le [[MJ]].

  - type: initiative_try
    id: essai-initiative
    title: Range les combattants
    text: >-
      Choisis le camp [[surprise|surpris]] et lance les dés. Calcule chaque total de tête, puis
      appelle les combattants dans l'ordre.
    combatants:
      - {name: Brann, bonus: 1}
      - {name: Ysel, bonus: 3}
      - {name: Gobelins, bonus: 2, monster: true}
      - {name: Zombi, bonus: -2, monster: true}

  - type: step
    id: rounds
    title: Round après round
    text: >-
      Quand vient ton rang, tu joues ton [[tour]]. Une fois que chacun a joué le sien, un [[round]]
      s'est écoulé : environ **6 secondes** dans l'histoire. On repart alors du haut de la liste,
      sans relancer l'[[initiative]]. Le combat s'arrête quand un camp est vaincu, se rend ou
      s'enfuit. Le récit reprend son cours.

  - type: text
    id: prepare-ton-tour
    tone: mentor
    text: >-
      Repère qui joue juste avant toi. Quand son tour commence, choisis ta cible et prends ton d20.
      Quand le MJ dira « à toi », tu seras prêt.

  - type: quiz
    id: q-rounds
    kind: order
    hint: >-
      Écris la liste, puis pose le doigt sur celui qui vient de jouer.
    reminder: >-
      On descend la liste d'initiative. Le [[round]] fini, on repart du haut, sans relancer.
    situations:
      - text: >-
          Ysel a 18 en initiative, le gobelin 14, Brann 9 et Maud 5. Le gobelin vient de finir son
          tour. Range les quatre prochains tours.
        options:
          - text: Brann
            why: >-
              Après 14, le plus haut total est son 9.
          - text: Maud
            why: >-
              Avec 5, elle termine le round.
          - text: Ysel
            why: >-
              Un nouveau round commence : on repart du haut, avec son 18.
          - text: Le gobelin
            why: >-
              Il rejoue quand tous les autres ont eu leur tour.
      - text: >-
          Maud a 19 en initiative, Brann 15, l'ogre 8 et Ysel 6. L'ogre vient de finir son tour.
          Range les quatre prochains tours.
        options:
          - text: Ysel
            why: >-
              Avec 6, elle est la seule à ne pas avoir joué ce round.
          - text: Maud
            why: >-
              Un nouveau round commence, dans le même ordre : son 19 ouvre la marche.
          - text: Brann
            why: >-
              Son 15 le place toujours juste après Maud.
          - text: L'ogre
            why: >-
              Il garde son 8 : personne ne relance l'initiative.

  - type: text
    id: initiative-en-detail
    tone: aside
    title: Puis-je retarder mon tour ?
    text: >-
      Non, ton rang ne change pas. Pour guetter le bon moment, prends l'action [[Intention]]. Sache
      aussi que l'initiative est un [[test de caractéristique|test]] de Dextérité. Ce qui gêne tes
      tests, comme être [[Empoisonné]], la gêne donc aussi.

  - type: step
    id: lire-un-profil
    title: Ce que le MJ a sous les yeux
    text: >-
      Chaque monstre a sa fiche, le [[profil]]. Celui du Combattant gobelin dit : [[CA]] 15, 10
      [[PV]], initiative +2, « Cimeterre **+4 : 5 (1d6 + 2)** ». Le +4 s'ajoute au d20 pour toucher.
      Pour les [[dégâts]], le MJ prend la moyenne toute prête, 5, **ou** il lance 1d6 + 2, mais
      jamais les deux.

  - type: example
    id: ex-le-gobelin-frappe
    title: Le gobelin ouvre le bal
    text: >-
      Le gobelin se jette sur Maud (CA 16). Le MJ choisit de lancer les dégâts.
    rule: attack
    given: {bonus: 4, ac: 16, damage: 1d6+2}
    dice: [14, 2]
    expect: {outcome: hit, total: 18, damage: 4}

  - type: quiz
    id: q-profil
    kind: number
    text: >-
      À toi d'être le MJ ! Le profil de ton monstre dit « Griffes +{mod + 2} : {3 + mod} (1d6 +
      {mod}) ». Il touche, et tu choisis de lancer les dégâts : le d6 fait {a}. Combien de dégâts
      inflige-t-il ?
    numbers: {mod: [2, 3, 1], a: [4, 2, 5, 6]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, damage: "1d6+{mod}"}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + 3 + 2 * mod
        why: >-
          {wrong}, c'est la moyenne et le jet réunis. Tu dois choisir l'un ou l'autre.
      - answer: a + mod + 2
        why: >-
          Tu as ajouté le premier bonus du profil, qui sert seulement à toucher. Celui des dégâts
          est entre les parenthèses.
      - answer: 3 + mod
        why: >-
          {wrong}, c'est la moyenne toute prête. Tu as choisi de lancer : regarde entre les
          parenthèses.
    hint: >-
      Le profil donne trois renseignements. Lequel parle de ton d6 ?
    reminder: >-
      Le premier bonus sert à toucher. Pour les dégâts, prends la moyenne **ou** lance la formule
      entre parenthèses.
    why: >-
      Tu lances, donc seule la formule compte : {a} + {mod} = {answer}.
