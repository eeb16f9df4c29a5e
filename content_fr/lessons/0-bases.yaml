title: Les bases
intro: >-
  Trois minutes et cinq idées : de quoi comprendre ce qui se dit autour de la table.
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
      disent surtout combien tu blesses ou tu soignes. Une [[formule de dés|formule]] comme **2d6 +
      3** se lit : lance deux dés à 6 faces, additionne-les, puis ajoute 3 une seule fois.

  - type: example
    id: ex-deux-d6
    title: Deux dés et un bonus
    text: >-
      Le MJ te demande de lancer 2d6 + 3.
    rule: roll
    given: {formula: 2d6+3}
    dice: [4, 2]
    expect: {total: 9, min: 5, max: 15}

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
      Brann abat son épée sur un bandit de CA 12. D'abord le d20 pour toucher, ensuite le d8 pour
      les dégâts.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [7, 5]
    expect: {outcome: hit, total: 12, damage: 8}

  - type: step
    id: dd-et-js
    title: Le DD et le jet de sauvegarde
    text: >-
      Hors attaque, le total à atteindre s'appelle le **degré de difficulté** ([[DD]]). Là aussi,
      l'égalité suffit. Tu tentes quelque chose ? C'est un [[test de caractéristique]]. Un piège ou
      un sort te tombe dessus ? C'est un **jet de sauvegarde** ([[JS]]) : d20 + modificateur
      demandé, + maîtrise si ta fiche coche ce JS.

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

  - type: text
    id: un-et-vingt-hors-attaque
    tone: aside
    title: Et si le dé fait 1 ou 20 ?
    text: >-
      Sur un test ou un JS, rien de spécial : seul le total compte. Le 1 et le 20 n'ont un effet
      propre que sur [une attaque](attaquer?etape=quatre-resultats) et sur [un jet de
      mort](degats-et-soins?etape=jets-de-mort).

  - type: step
    id: avantage
    title: Avantage et désavantage
    text: >-
      La situation t'aide ? Tu as l'[[avantage]] : lance **deux d20 et garde le plus haut**. Elle te
      gêne ? C'est le [[désavantage]] : garde le plus bas. Jamais plus de deux dés. Et si tu as les
      deux à la fois, ils s'annulent, quel que soit leur nombre : un seul d20.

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

  - type: example
    id: ex-avec-desavantage
    title: Avec le désavantage
    text: >-
      Même gobelin, mêmes dés. Mais cette fois, Brann attaque avec le désavantage.
    rule: attack
    given: {bonus: 5, ac: 15, disadvantage: 1}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [4, 16]
    expect: {mode: disadvantage, natural: 4, total: 9, outcome: miss, chance: 121/400}

  - type: text
    id: relancer-un-de
    tone: aside
    title: Peut-on relancer un dé ?
    text: >-
      Oui, si tu as l'[[Inspiration héroïque]], une récompense que le MJ peut t'accorder. Dépense-la
      pour relancer un dé, et garde le nouveau résultat. Avec l'avantage ou le désavantage, tu ne
      relances qu'un des deux d20.
