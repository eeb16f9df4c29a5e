title: Les bases
intro: >-
  Voici cinq idées pour comprendre ce qui se dit autour de la table.
blocks:
  - type: text
    id: les-heros
    tone: mentor
    text: >-
      Voici ton équipe : Brann le guerrier, Maud la clerc, Ysel la roublarde et un magicien. En
      face, le [[MJ]] raconte, arbitre et joue les monstres. Un mot t'échappe ? Touche-le pour lire
      sa définition.

  - type: step
    id: lire-les-des
    title: Lire les dés
    text: >-
      Un [[d20]] est un dé à 20 faces : il décide si tu réussis. Les autres (d4, d6, d8, d10, d12)
      disent surtout combien tu blesses ou tu soignes. La [[formule de dés|formule]] **2d6 + 3**
      veut dire : lance deux dés à 6 faces, additionne-les, puis ajoute 3 une seule fois.

  - type: example
    id: ex-deux-d6
    title: Deux dés et un bonus
    text: >-
      Le MJ te demande de lancer 2d6 + 3.
    rule: roll
    given: {formula: 2d6+3}
    dice: [4, 2]
    expect: {total: 9, min: 5, max: 15}

  - type: quiz
    id: q-formule
    kind: number
    text: >-
      Un tonneau dévale l'escalier, droit sur un gobelin. « Lance 2d6 + {mod} », dit le MJ. Tes dés
      font {a} et {b}. Quel total annonces-tu ?
    numbers: {mod: [3, 2, 4], a: [5, 3, 4, 6], b: [2, 1, 3, 4, 6]}
    rule: roll
    given: {formula: "2d6+{mod}"}
    dice: ["{a}", "{b}"]
    ask: total
    mistakes:
      - answer: a + b + 2 * mod
        why: >-
          Pour arriver à {wrong}, il faut ajouter le bonus à chaque dé. Or il ne compte qu'une fois,
          à la fin.
      - answer: a + b
        why: >-
          {wrong}, ce sont tes deux dés. Relis la fin de la formule : il reste un nombre à ajouter.
      - answer: max(a, b) + mod
        why: >-
          Dans ton {wrong}, il manque un dé. Avec 2d6, tu additionnes les deux.
    hint: >-
      Lis la formule de gauche à droite : que veut dire le 2 devant le d ?
    reminder: >-
      Additionne tous les dés, puis ajoute le nombre final une seule fois.
    why: >-
      Tu additionnes les deux dés, puis tu ajoutes le bonus une seule fois : {a} + {b} + {mod} =
      {answer}.

  - type: step
    id: modificateurs
    title: Ce que tu ajoutes au dé
    text: >-
      Ton personnage a six [[caractéristique|caractéristiques]] : [[Force]], [[Dextérité]],
      [[Constitution]], [[Intelligence]], [[Sagesse]] et [[Charisme]]. Chacune donne un
      [[modificateur]], le petit nombre précédé de + ou de − sur ta fiche. C'est lui que tu ajoutes
      au d20. Tu es entraîné à ce que tu tentes ? Ajoute aussi ton [[bonus de maîtrise]] : **+2** au
      niveau 1.

  - type: example
    id: ex-enfoncer-la-porte
    title: Un coup d'épaule
    text: >-
      Brann enfonce une porte. Sa fiche indique « Force 17 (+3) » : seul le +3 s'ajoute au d20.
    rule: roll
    given: {formula: 1d20+3}
    dice: [12]
    expect: {total: 15}

  - type: quiz
    id: q-modificateur
    kind: number
    text: >-
      Tu escalades un rempart glissant. Ta fiche dit « Force {11 + 2 * mod} ({+mod}) », et tu es
      entraîné à grimper : ton bonus de maîtrise est de +2. Ton d20 fait {d}. Quel est ton total ?
    numbers: {mod: [3, 1, 4], d: [9, 6, 7, 8, 11, 12, 13]}
    rule: roll
    given: {formula: "1d20+{mod + 2}"}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + mod
        why: >-
          {wrong}, c'est le dé et ta Force. Comme tu es entraîné, tu ajoutes aussi ton bonus de
          maîtrise.
      - answer: d + 2
        why: >-
          {wrong}, c'est le dé et ta maîtrise. N'oublie pas tes muscles : ton modificateur de Force
          s'ajoute aussi.
      - answer: d + 13 + 2 * mod
        why: >-
          {wrong}, quel colosse ! Tu as pris le grand nombre de la fiche. C'est le petit, entre
          parenthèses, qui s'ajoute au dé.
    hint: >-
      Ta fiche donne deux nombres pour la Force. Un seul sert ici.
    reminder: >-
      Ajoute au d20 ton [[modificateur]], et ton [[bonus de maîtrise]] si tu es entraîné.
    why: >-
      {d} au dé + {mod} de Force + 2 de maîtrise = {answer}. Le grand nombre reste sur la fiche.

  - type: text
    id: origine-des-nombres
    tone: aside
    title: D'où viennent ces nombres ?
    text: |
      - **Modificateur** : retire 10 à la valeur de la caractéristique, puis divise par deux.
      - **Arrondi** : sauf mention contraire, toute division s'arrondit vers le bas.
      - **Maîtrise** : elle gagne 1 aux niveaux 5, 9, 13 et 17.
      - **Abréviations** : ta fiche écrit souvent FOR, DEX, CON, INT, SAG et CHA.

  - type: step
    id: ca-et-pv
    title: La CA et les PV
    text: >-
      La **classe d'armure** ([[CA]]) est le total à atteindre pour toucher une créature.
      **L'égalité suffit.** Un coup qui touche inflige des [[dégâts]], à retirer de ses **points de
      vie** ([[PV]]). Tant qu'il te reste 1 PV, tu te bats sans aucun malus. À 0, tu tombes.

  - type: example
    id: ex-toucher-un-bandit
    title: Toucher, puis blesser
    text: >-
      Brann abat son épée sur un bandit de CA 12. Il lance d'abord le d20 pour toucher, puis le d8
      pour les dégâts.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [7, 5]
    expect: {outcome: hit, total: 12, damage: 8}

  - type: quiz
    id: q-pv-restants
    kind: number
    text: >-
      Un bandit se jette sur toi : « {hit} pour toucher, {blow} dégâts ! » Tu as une CA de 12 et
      {hp} PV. Combien de PV te reste-t-il ?
    numbers: {hp: [12, 10, 11], hit: [15, 14, 17], blow: [4, 3, 5, 7]}
    rule: hit_points
    given: {hp: "{hp}", max_hp: "{hp}", events: [{damage: "{blow}"}]}
    dice: []
    ask: hp
    mistakes:
      - answer: hp
        why: >-
          {wrong}, ce sont tes PV avant le coup. Or son {hit} atteint ta CA : il te touche.
      - answer: hp - hit + 12
        why: >-
          Tu as retiré l'écart entre son attaque et ta CA. L'attaque dit seulement s'il te touche :
          ce sont les dégâts qui te blessent.
      - answer: "0"
        why: >-
          Tu es encore debout ! Son {hit} sert à savoir s'il te touche. Seuls les dégâts te font
          perdre des PV.
    hint: >-
      Le MJ annonce deux nombres. Lequel te blesse ?
    reminder: >-
      Quand une attaque atteint ta [[CA]], retire ses [[dégâts]] de tes [[PV]].
    why: >-
      Son {hit} atteint ta CA, alors tu retires les dégâts : {hp} − {blow} = {answer} PV.

  - type: step
    id: pile-sur-la-ca
    title: Pile sur la CA
    text: >-
      Tôt ou tard, un total tombe juste sur la [[CA]], et toute la table se regarde.

  - type: quiz
    id: q-egalite
    kind: choice
    hint: >-
      Compare le total à la CA. De combien faut-il la dépasser ?
    reminder: >-
      Une attaque touche dès que son total atteint la [[CA]]. Les dégâts se retirent alors des
      [[PV]].
    situations:
      - text: >-
          Brann frappe un bandit de CA 12. Bonus compris, son attaque fait 12 tout rond. Que se
          passe-t-il ?
        options:
          - text: Il touche et lance ses dégâts
            right: true
            why: >-
              Le coup porte, car il suffit d'atteindre la CA. Même de justesse, il inflige tous ses
              dégâts.
          - text: Il rate d'un cheveu
            belief: M01
            why: >-
              Brann ne rate pas : il n'a pas besoin de dépasser la CA, il lui suffit de l'atteindre.
          - text: Il touche, pour la moitié des dégâts
            why: >-
              Tu coupes la poire en deux ? Toucher de justesse n'affaiblit pas le coup.
          - text: Il relance pour départager
            why: >-
              Comme aux petits chevaux ? Ici, l'égalité a déjà un gagnant, et personne ne relance.
      - text: >-
          Un gobelin bondit sur Maud, CA 16. « 16 pour toucher, 5 dégâts ! » annonce le MJ. Que note
          Maud sur sa fiche ?
        options:
          - text: Elle perd 5 PV
            right: true
            why: >-
              Le total atteint sa CA : le coup touche. L'égalité profite aussi aux monstres.
          - text: "Rien : son armure tient bon"
            belief: M01
            why: >-
              Son armure ne suffit pas. L'égalité profite à celui qui attaque, même si c'est un
              gobelin.
          - text: Sa CA baisse de 5
            why: >-
              Les coups n'usent pas l'armure. La CA dit si l'on te touche ; un autre nombre encaisse
              les dégâts.
          - text: Elle perd 16 PV
            why: >-
              Ce 16 sert seulement à savoir si le coup porte. Les dégâts sont annoncés à part.

  - type: step
    id: dd-et-js
    title: Le DD et le jet de sauvegarde
    text: >-
      Pour tenter un exploit, tu fais un [[test de caractéristique|test]]. Pour échapper à un piège
      ou à un sort, tu fais un **jet de sauvegarde** ([[JS]]). Ajoute au d20 le modificateur
      demandé, et ta maîtrise si ta fiche coche ce JS. Il suffit d'atteindre le **degré de
      difficulté** ([[DD]]).

  - type: example
    id: ex-la-trappe
    title: Le sol se dérobe
    text: >-
      Une trappe s'ouvre sous Ysel. « JS de Dextérité, DD 13 ! » annonce le MJ. Une roublarde
      maîtrise ce JS.
    rule: save
    given: {ability: dex, bonus: 5, dc: 13}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    dice: [8]
    expect: {outcome: success, total: 13}

  - type: quiz
    id: q-sauvegarde
    kind: several
    hint: >-
      Calcule le total de chacun avant de juger.
    reminder: >-
      Un [[JS]] réussit si le dé et le bonus, additionnés, atteignent le [[DD]].
    situations:
      - text: >-
          Clic ! Des fléchettes jaillissent du mur. « JS de Dextérité, DD 13 ! » Qui réussit son jet
          de sauvegarde ?
        options:
          - text: "Ysel : 8 au dé, bonus +5"
            right: true
            why: >-
              8 + 5 = 13 : c'est pile le DD, et l'égalité suffit.
          - text: "Maud : 15 au dé, bonus +1"
            right: true
            why: >-
              15 + 1 = 16 : le DD est dépassé, Maud se baisse à temps.
          - text: "Brann : 11 au dé, bonus +1"
            why: >-
              11 + 1 = 12 : il lui manque un point, malgré un dé honorable.
          - text: "Le magicien : 9 au dé, bonus +2"
            why: >-
              9 + 2 = 11 : son bonus ne suffit pas à atteindre 13.
      - text: >-
          Un gaz verdâtre envahit la crypte. « JS de Constitution, DD 12 ! » Qui réussit son jet de
          sauvegarde ?
        options:
          - text: "Brann : 8 au dé, bonus +4"
            right: true
            why: >-
              8 + 4 = 12 : c'est pile le DD, et l'égalité suffit.
          - text: "Le magicien : 11 au dé, bonus +1"
            right: true
            why: >-
              11 + 1 = 12 : son dé seul ne suffisait pas, son bonus le sauve.
          - text: "Maud : 10 au dé, bonus +1"
            why: >-
              10 + 1 = 11 : il lui manque un point. Elle tousse.
          - text: "Ysel : 6 au dé, bonus +3"
            formerly: ["Ysel : 7 au dé, bonus +2"]
            why: >-
              6 + 3 = 9 : elle est loin des 12 demandés.

  - type: text
    id: un-et-vingt-hors-attaque
    tone: aside
    title: Et si le dé fait 1 ou 20 ?
    text: >-
      Sur un test ou un JS, il ne se passe rien de spécial : seul le total compte. Le 1 et le 20
      n'ont un effet propre que sur [une attaque](attaquer?etape=quatre-resultats) et sur [un jet de
      mort](degats-et-soins?etape=jets-de-mort).

  - type: step
    id: avantage
    title: Avantage et désavantage
    text: >-
      La situation t'aide ? Tu as l'[[avantage]] : lance **deux d20 et garde le plus haut**. Elle te
      gêne ? C'est le [[désavantage]] : garde le plus bas. Tu ne lances jamais plus de deux dés. Si
      tu as les deux à la fois, ils s'annulent, quel que soit leur nombre, et tu lances un seul d20.

  - type: example
    id: ex-avec-avantage
    title: Avec l'avantage
    text: >-
      Maud distrait un gobelin (CA 15). Brann en profite : il attaque avec l'avantage.
    rule: attack
    given: {bonus: 5, ac: 15, advantage: 1}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [4, 16]
    expect: {mode: advantage, natural: 16, total: 21, outcome: hit, chance: 319/400}

  - type: quiz
    id: q-avantage
    kind: number
    text: >-
      Le garde regarde ailleurs : tu attaques avec l'avantage, et ton bonus est de {+bonus}. Tes
      deux d20 font {a} et {b}. Quel total annonces-tu ?
    numbers: {bonus: [5, 4, 6], a: [7, 3, 5, 8], b: [14, 12, 15, 17]}
    rule: attack
    given: {bonus: "{bonus}", ac: 16, advantage: 1}
    dice: ["{a}", "{b}"]
    ask: total
    mistakes:
      - answer: a + b + bonus
        why: >-
          {wrong}, ce serait trop beau ! Tu as additionné les deux d20, alors que tu n'en gardes
          qu'un.
      - answer: a + bonus
        why: >-
          Tu as gardé le petit dé, comme avec un désavantage. Ici, la situation t'aide.
      - answer: b
        why: >-
          {wrong}, c'est le bon dé. Il attend encore ton bonus.
    hint: >-
      Deux dés roulent sur la table. Comptent-ils tous les deux ?
    reminder: >-
      Avec l'[[avantage]], garde le plus haut des deux d20, puis ajoute ton bonus.
    why: >-
      Tu gardes le {b} et tu oublies le {a} : {b} + {bonus} = {answer}.

  - type: step
    id: desavantage
    title: Quand tout va de travers
    text: >-
      Avec le [[désavantage]], ton plus beau dé ne sert à rien.

  - type: example
    id: ex-avec-desavantage
    title: Avec le désavantage
    text: >-
      Brann attaque le même gobelin et fait les mêmes dés. Mais cette fois, il a le désavantage.
    rule: attack
    given: {bonus: 5, ac: 15, disadvantage: 1}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [4, 16]
    expect: {mode: disadvantage, natural: 4, total: 9, outcome: miss, chance: 121/400}

  - type: quiz
    id: q-desavantage
    kind: number
    text: >-
      Tu as du sable plein les yeux : tu attaques avec le désavantage. Ton bonus est de {+bonus}, et
      tes d20 font {b} et {a}. Quel est ton total ?
    numbers: {bonus: [5, 4, 6], a: [6, 3, 5, 8], b: [18, 14, 15, 17]}
    rule: attack
    given: {bonus: "{bonus}", ac: 16, disadvantage: 1}
    dice: ["{b}", "{a}"]
    ask: total
    mistakes:
      - answer: b + bonus
        why: >-
          Tu as gardé le {b}. C'est tentant, mais le désavantage t'oblige à garder le plus bas.
      - answer: a
        why: >-
          {wrong}, c'est le bon dé. Même avec le désavantage, tu ajoutes ton bonus.
    hint: >-
      Le sable t'aide-t-il, ou te gêne-t-il ?
    reminder: >-
      Avec le [[désavantage]], garde le plus bas des deux d20, puis ajoute ton bonus.
    why: >-
      Tant pis pour le {b} ! Tu gardes le plus bas : {a} + {bonus} = {answer}.

  - type: text
    id: relancer-un-de
    tone: aside
    title: Peut-on relancer un dé ?
    text: >-
      Oui, si tu as l'[[Inspiration héroïque]], une récompense que le MJ peut t'accorder. Dépense-la
      pour relancer un dé, et garde le nouveau résultat. Avec l'avantage ou le désavantage, tu ne
      relances qu'un des deux d20.
