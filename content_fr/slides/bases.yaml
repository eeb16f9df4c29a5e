# Les diapositives dessinées de « Les bases », par identifiant de bloc.
# `pictures` et `cards` ajoutent un dessin au texte du bloc ; `rules` le remplace.
rules:
  page-bases:
    title: Les bases
    lead: Voici cinq idées pour comprendre ce qui se dit autour de la table.
    panels:
      - cast:
          - {art: die-6, name: Les dés}
          - {art: icon-grapple, name: Les bonus}
          - {art: icon-armour, name: CA et PV}
          - {art: icon-dodge, name: DD et JS}
          - {dice: [6, 17], name: L'avantage}

pictures:
  les-heros:
    - cast: [{art: brann, note: guerrier}, {art: maud, note: clerc}, {art: ysel, note: roublarde}, aldric, {art: icon-table, name: MJ}]
  lire-les-des:
    - cast: [{art: die-4, name: d4}, {art: die-6, name: d6}, {art: die-8, name: d8}, {art: die-10, name: d10}, {art: die-12, name: d12}, {art: die-20, name: d20}]
    - title: 2d6 + 3
      sum: {die: 6, faces: [5, 1], add: {bonus: 3}}
  modificateurs:
    - stats: {Force: "+3", maîtrise: "+2"}
      sum: {faces: [11], add: {Force: 3, maîtrise: 2}}
  origine-des-nombres:
    - title: Valeur et modificateur
      stats: {8 ou 9: "−1", 10 ou 11: "+0", 12 ou 13: "+1", 14 ou 15: "+2", 16 ou 17: "+3", 18 ou 19: "+4"}
  pile-sur-la-ca:
    - duel: {by: ysel, at: gobelin, total: 15, ac: 15}
  dd-et-js:
    - says: JS de Dextérité, DD 12 !
      cast: [brann]
      sum: {faces: [11], add: {Dextérité: 1}, dc: 12}
  un-et-vingt-hors-attaque:
    - {title: Ce 20 échoue, sum: {faces: [20], add: {bonus: 1}, dc: 25}}
    - {title: Ce 1 réussit, sum: {faces: [1], add: {bonus: 5}, dc: 5}}
  desavantage:
    - sum: {faces: [19, 3], mode: disadvantage}
      text: Tu gardes **le plus bas**.
  relancer-un-de:
    - cast: [{dice: [3], spent: true}, {gap: relance}, {dice: [14], mark: icon-star}]

questions:
  q-formule:
    title: Lis la formule
    asked: {says: "Lance 2d6 + {mod} !", cast: [{dice: ["{a}", "{b}"], die: 6}]}
    answered: {title: "2d6 + {mod}", sum: {die: 6, faces: ["{a}", "{b}"], add: {bonus: "{mod}"}}}
  q-modificateur:
    title: Escalade le rempart
    asked:
      cast: [{dice: ["{d}"]}]
      stats: {Force: "{11 + 2 * mod} ({+mod})", maîtrise: "+2"}
    answered:
      stats: {Force: "{11 + 2 * mod} ({+mod})", maîtrise: "+2"}
      sum: {faces: ["{d}"], add: {Force: "{mod}", maîtrise: 2}}
  q-pv-restants:
    title: Combien de PV te reste-t-il ?
    asked:
      says: "{hit} pour toucher, {blow} dégâts !"
      cast: [bandit, {gap: attaque}, {art: toi, name: CA 12}]
      life: [{name: Toi, hp: "{hp}", of: "{hp}"}]
    answered:
      cast: [bandit, {gap: "{hit} ≥ CA 12"}, toi]
      story: {hp: "{hp}", max_hp: "{hp}", events: [{damage: "{blow}"}], captions: [Avant, "− {blow} dégâts"]}
  q-sauvegarde:
    title: Qui réussit son JS ?
    keep: true
    asked:
      - rolls:
          dc: 13
          by: [{who: brann, faces: 11, bonus: 1}, {who: aldric, faces: 9, bonus: 2}, {who: maud, faces: 15, bonus: 1}, {who: ysel, faces: 8, bonus: 5}]
      - rolls:
          dc: 12
          by: [{who: brann, faces: 8, bonus: 4}, {who: aldric, faces: 11, bonus: 1}, {who: maud, faces: 10, bonus: 1}, {who: ysel, faces: 6, bonus: 3}]
    answered: {rolls: {told: true}}
  q-avantage:
    title: Avec l'avantage
    asked: {cast: [{dice: ["{a}", "{b}"]}], stats: {bonus: "{+bonus}"}}
    answered: {sum: {faces: ["{a}", "{b}"], mode: advantage, add: {bonus: "{bonus}"}}}
  q-desavantage:
    title: Avec le désavantage
    asked: {cast: [{dice: ["{b}", "{a}"]}], stats: {bonus: "{+bonus}"}}
    answered: {sum: {faces: ["{b}", "{a}"], mode: disadvantage, add: {bonus: "{bonus}"}}}
