# Les diapositives dessinées de « États en combat ». Voir `bases.yaml`.
rules:
  page-etats:
    title: États en combat
    lead: "Renversé, empoisonné, paralysé : un seul mot du MJ peut changer tout ton tour."
    panels:
      - cast: [{art: brann, mark: mark-prone, note: À terre}, {art: ysel, mark: icon-poison, note: Empoisonnée}, {art: maud, mark: icon-still, note: Paralysée}]

pictures:
  etat-a-terre:
    - {floor: {rows: "..... BG... .....", marks: {b2: mark-prone}}, title: "De près : avantage"}
    - {floor: {rows: "..... .G..Y .....", marks: {b2: mark-prone}, aim: e2 b2}, title: "De loin : désavantage"}
  plaquer-au-sol:
    - cast: [{art: brann, note: le renverse}, {art: gobelin, mark: mark-prone, note: "Vitesse : 0", lit: true}, {art: maud, mark: icon-grapple, note: le tient}]
  a-terre-de-loin:
    - floor: {rows: "....... Y.....G .......", aim: a2 g2, marks: {g2: mark-prone}}
  etats-en-action:
    - cast: [{art: icon-dash, name: "Puis-je bouger ?"}, {art: icon-attack, name: "Comment j'attaque ?"}, {art: icon-armour, name: "Comment m'attaque-t-on ?"}]
  subir-un-etat:
    - title: Empoisonné
      cast: [{art: icon-attack, name: Attaques, note: désavantage, lit: true}, {art: die-20, name: Tests, note: désavantage, lit: true}, {art: icon-dodge, name: JS, note: rien ne change}, {art: icon-life, name: PV, note: rien ne change}]
  epuisement:
    - {title: Un niveau, sum: {faces: [12], add: {bonus: 5, Épuisement: -2}}}
    - {title: Trois niveaux, sum: {faces: [12], add: {bonus: 5, Épuisement: -6}}}
  etats-neutralisants:
    - title: Neutralisé
      cast: [{art: pip-action, name: Action, spent: true}, {art: pip-bonus, name: Action bonus, spent: true}, {art: pip-reaction, name: Réaction, spent: true}]
  sans-defense:
    - cast: [{art: icon-flame, name: Un sort}, {art: toi, mark: icon-daze, name: Étourdi}, {art: die-20, spent: true, name: JS de Dextérité, note: raté d'office}]

cards:
  cartes-etats-en-action:
    slides: [3, 3, 3]
    pictures:
      - {icon: mark-grappled}
      - {icon: icon-poison}
      - {icon: icon-fear}
      - {icon: mark-hidden}
      - {icon: icon-net}
      - {icon: icon-blind}
      - {icon: icon-life}
      - {icon: icon-deaf}
      - {icon: icon-end}
  cartes-etats-neutralisants:
    slides: [3, 2]
    pictures: [{icon: icon-ban}, {icon: icon-moon}, {icon: icon-still}, {icon: icon-daze}, {icon: icon-statue}]

questions:
  q-tir-a-terre:
    title: Une cible À terre, de loin
    asked:
      floor: {rows: T.....G, aim: a1 g1, marks: {g1: mark-prone}}
      cast: [{dice: ["{c}"], name: "Un d20 ?"}, {dice: ["{a}", "{b}"], name: "Ou deux ?"}]
    answered:
      floor: {rows: "....... T.....G .......", aim: a2 g2, marks: {g2: mark-prone}}
      sum: {faces: ["{a}", "{b}"], mode: disadvantage, add: {bonus: "{bonus}"}}
  q-quel-etat:
    title: Qu'est-ce qui change ?
    keep: true
    asked:
      - cast: [{art: ysel, mark: icon-poison, note: Empoisonnée}]
      - cast: [zombi, {art: maud, mark: mark-grappled, note: Agrippée}]
    answered:
      - sum: {faces: [17, 6], mode: disadvantage}
      - stats: {Vitesse: "0"}
  q-epuisement:
    title: À bout de forces
    asked:
      cast: [toi, {gap: attaque}, loup, {dice: ["{d}"]}]
      stats: {bonus: "{+bonus}", niveaux d'Épuisement: "{n}"}
    answered:
      stats: {niveaux d'Épuisement: "{n}"}
      sum: {faces: ["{d}"], add: {bonus: "{bonus}", Épuisement: "{0 - 2 * n}"}}
  q-cible-paralysee:
    title: Un ogre Paralysé
    asked:
      cast: [toi, {art: ogre, mark: icon-still, note: Paralysé}, {dice: ["{a}"], die: 8, name: Ton d8}, {dice: ["{b}"], die: 8, name: "Un second ?"}]
      stats: {ton arme: "1d8 + {mod}"}
    answered:
      title: "Au contact : critique"
      sum: {die: 8, faces: ["{a}", "{b}"], add: {bonus: "{mod}"}}
  q-paralyse:
    title: Paralysé !
    keep: true
    asked:
      - floor: {rows: ".... .BD. ....", marks: {c2: icon-still}}
      - floor: {rows: "....... S.....M .......", aim: a2 g2, marks: {g2: icon-still, g3: icon-flame}}
    answered:
      - cast: [{dice: [0, 0], name: Avantage}, {art: pip-reaction, spent: true, name: Sa réaction}]
      - cast: [{dice: [0, 0], name: Avantage}, {art: icon-dodge, spent: true, name: Son JS}]
