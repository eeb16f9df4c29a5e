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
      pour les monstres, un seul dé par groupe de créatures identiques. On joue du plus haut total
      au plus bas, dans le même ordre jusqu'à la fin.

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

  - type: text
    id: egalite-d-initiative
    tone: plain
    title: Deux totaux égaux ?
    text: |
      - **Entre personnages** : les joueurs choisissent l'ordre.
      - **Dès qu'un monstre est concerné** : le MJ tranche.

  - type: step
    id: surprise
    title: Pris par surprise
    text: >-
      Le combat éclate et tu n'as rien vu venir ? Tu es [[surprise|surpris]] : tu lances ton
      [[initiative]] avec le [[désavantage]]. Ça s'arrête là. **Tu joues ton premier tour** et tu
      gardes ta [[réaction]], ta riposte pendant le tour des autres. Celui qui est caché au moment
      du jet, lui, a l'[[avantage]].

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
      Au moment du « à toi », tu seras prêt.

  - type: text
    id: initiative-en-detail
    tone: aside
    title: Puis-je retarder mon tour ?
    text: >-
      Non, ton rang ne change pas. Pour guetter le bon moment, prends l'action [[Intention]]. Autre
      détail : l'initiative est un [[test de caractéristique|test]] de Dextérité. Ce qui gêne tes
      tests, comme être [[Empoisonné]], la gêne donc aussi.

  - type: step
    id: lire-un-profil
    title: Ce que le MJ a sous les yeux
    text: >-
      Chaque monstre a sa fiche, le [[profil]]. Celui du Combattant gobelin dit : [[CA]] 15, 10
      [[PV]], initiative +2, « Cimeterre **+4 : 5 (1d6 + 2)** ». Le +4 s'ajoute au d20 pour toucher.
      Pour les [[dégâts]], le MJ prend la moyenne toute prête, 5, **ou** lance 1d6 + 2. Jamais les
      deux.

  - type: example
    id: ex-le-gobelin-frappe
    title: Le gobelin ouvre le bal
    text: >-
      Le gobelin se jette sur Maud (CA 16). Le MJ choisit de lancer les dégâts.
    rule: attack
    given: {bonus: 4, ac: 16, damage: 1d6+2}
    dice: [14, 2]
    expect: {outcome: hit, total: 18, damage: 4}
