# Les diapositives dessinées de « Attaquer ». Voir `bases.yaml`.
rules:
  page-attaquer:
    title: Attaquer
    lead: "Un squelette te barre la route : prends ton d20, c'est le moment de frapper."
    panels:
      - scene: {left: brann, right: squelette}

pictures:
  squelette-variante:
    - cast: [{art: squelette, mark: icon-armour, name: CA 15, note: dans ce cours}, {art: squelette, name: CA 14, note: dans le SRD}]
  combien-au-de:
    - scene: {left: brann, right: squelette, ac: 15}
  conseil-a-brann:
    - sum: {add: {Force: 3, maîtrise: 2}, ac: 15}
  choisir-son-arme:
    - cast:
        - {art: icon-attack, name: Force, note: corps à corps}
        - {art: icon-spear, name: Force, note: javeline}
    - cast:
        - {art: icon-shoot, name: Dextérité, note: "arc, arbalète, fronde"}
        - {art: icon-dagger, name: Au choix, note: Finesse}
  attaque-a-distance:
    - {title: La javeline, range: {by: brann, normal: 6, long: 24}}
  tirer-au-contact:
    - floor: {rows: ".G.... Y....D ......", aim: a2 f2, reach: a2}
    - {title: Ysel tire, sum: {faces: [17, 6], mode: disadvantage}}
  avant-de-tirer:
    - {title: Où est ta cible ?, range: {normal: 6, long: 24, target: gobelin, at: 12}}
    - {title: Qui est à côté de toi ?, floor: {rows: "..G .T. ...", reach: b2}}
  avantage-en-attaque:
    - title: Avantage
      cast: [{art: icon-help, name: Soutien}, {art: mark-hidden, name: Elle ne te voit pas}, {art: mark-prone, name: "À terre, à 1 case"}]
    - title: Désavantage
      cast: [{art: icon-blind, name: Tu ne la vois pas}, {art: icon-dodge, name: Esquive}, {art: icon-poison, name: Empoisonné}]
  tout-s-annule:
    - cast:
        - {art: icon-help, name: Avantage, spent: true}
        - {art: mark-prone, name: Avantage, spent: true}
        - {art: mark-hidden, name: Avantage, spent: true}
        - {art: icon-poison, name: Désavantage, spent: true}
        - {dice: [0], name: Un seul d20, lit: true}
  tenaille-et-hauteur:
    - floor: {rows: "... BGM ..."}
    - {title: Un seul d20, sum: {faces: [0]}}
  lumiere-et-placement:
    - cast: [{art: toi, mark: icon-blind}, {art: icon-fog}, {art: bandit, mark: icon-blind}]
      sum: {faces: [0]}
      text: "Personne ne voit l'autre : **un seul d20**."
  deux-abris:
    - cast: [ysel, {art: brann, name: "+2", note: abri partiel, spent: true}, {art: tile-wall, name: "+5", note: abri supérieur, lit: true}, gobelin]
  attaque-de-sort:
    - cast: [aldric, {gap: Trait de feu}, gobelin]
      sum: {faces: [11], add: {INT: 3, maîtrise: 2}, ac: 15}
  degats-d-un-sort:
    - {title: Une épée longue, sum: {die: 8, faces: [6], add: {Force: 3}}}
    - {title: Trait de feu, sum: {die: 10, faces: [6]}, text: "Le dé, et rien d'autre."}
  sorts-a-sauvegarde:
    - {title: Ton DD, difficulty: {ability: Sagesse, modifier: 3}}
    - {title: Le JS de ta cible, sum: {faces: [8], add: {Dextérité: 2}, dc: 13}}
  js-reussi:
    - {title: Si le sort le dit, harm: {dealt: 9, against: saved}}
  sorts-de-zone:
    - floor: {rows: "....G. A..G.. .....G", area: d1 e1 f1 d2 e2 f2 d3 e3 f3}
    - stats: {CA: "15", JS de Dextérité: "+2"}
      unused: CA
      cast: [gobelin]
  gare-aux-allies:
    - floor: {rows: "....G.. A....B. ...G...", area: d1 e1 f1 d2 e2 f2 d3 e3 f3, marks: {f2: icon-warn}}
  lutte-et-bousculade:
    - cast: [brann, {art: icon-grapple}, {art: bandit, mark: die-20}]
      difficulty: {ability: Force, modifier: 3}
  sortir-d-une-lutte:
    - title: Le bandit se débat
      cast: [brann, {art: bandit, mark: mark-grappled}]
      sum: {add: {Acrobaties: 1}, dc: 13}
  deux-armes:
    - {title: "Ton action : épée courte", sum: {die: 6, faces: [4], add: {modificateur: 3}}}
    - {title: "Action bonus : dague", sum: {die: 4, faces: [3]}}
  bottes:
    - title: "Une arme, une botte"
      cast: [{art: icon-attack, name: Sape, note: épée longue}, {art: icon-spear, name: Ralentissement, note: javeline}]
  botte-de-brann:
    - chain: [{art: icon-attack, name: Brann touche}, {art: bandit, note: subit la Sape}, {dice: [0, 0], name: Sa prochaine attaque, note: avec le désavantage}]

cards:
  cartes-armes:
    slides: [4, 5]
    pictures:
      - {icon: icon-attack}
      - {icon: icon-shoot}
      - {icon: icon-spear}
      - {icon: icon-dagger}
      - {icon: icon-attack}
      - {icon: icon-mace}
      - {icon: icon-attack}
      - {icon: icon-spear}
      - {icon: icon-shoot}
  cartes-abris:
    across: 3
    pictures: [{cover: half}, {cover: three_quarters}, {cover: total}]
  cartes-lutte:
    across: 2
    pictures:
      - floor: {rows: ".... .BD. ....", marks: {c2: mark-grappled}}
      - floor: {rows: ".... .BD. ....", walk: c2 d2}
  cartes-bottes:
    slides: [3, 3, 2]
    pictures:
      - {icon: icon-daze}
      - {icon: icon-eye}
      - {icon: icon-end}
      - {icon: icon-fight}
      - {icon: icon-attack}
      - {icon: mark-prone}
      - {icon: icon-push}
      - {icon: icon-axe}

questions:
  q-javeline:
    title: Lance ta javeline
    asked:
      cast: [toi, {art: icon-spear}, gobelin, {dice: ["{d}"]}]
      stats: {Force: "{+f}", Dextérité: "{+x}", maîtrise: "+2"}
    answered:
      stats: {Force: "{+f}", Dextérité: "{+x}", maîtrise: "+2"}
      unused: Dextérité
      sum: {faces: ["{d}"], add: {Force: "{f}", maîtrise: 2}}
  q-finesse:
    title: Une arme de Finesse
    asked:
      cast: [{art: icon-dagger, name: Finesse}, {dice: ["{d}"]}]
      stats: {Force: "{+f}", Dextérité: "{+x}", maîtrise: "+2"}
    answered:
      stats: {Force: "{+f}", Dextérité: "{+x}", maîtrise: "+2"}
      sum: {faces: ["{d}"], add: {meilleure: "{max(f, x)}", maîtrise: 2}}
  q-tir-lointain:
    title: Un tir lointain
    asked:
      cast: [{dice: ["{c}"], name: "Un d20 ?"}, {dice: ["{a}", "{b}"], name: "Ou deux ?"}]
      range: {normal: 16, long: 64, target: loup, at: "{far}", veiled: true}
    answered:
      range: {normal: 16, long: 64, target: loup, at: "{far}"}
      sum: {faces: ["{a}", "{b}"], mode: disadvantage, add: {bonus: "{bonus}"}}
  q-portee:
    title: Comment tirer ?
    keep: true
    asked:
      - range: {normal: 6, long: 24, target: bandit, at: 12, veiled: true}
      - floor: {rows: ".G....... Y.......D .........", aim: a2 i2}
    answered:
      - {range: {veiled: false}, sum: {faces: [17, 6], mode: disadvantage}}
      - {floor: {reach: a2}, sum: {faces: [17, 6], mode: disadvantage}}
  q-tenaille:
    title: En tenaille
    asked:
      floor: {rows: .TGM.}
      cast: [{dice: ["{c}"], name: "Un d20 ?"}, {dice: ["{a}", "{b}"], name: "Ou deux ?"}]
    answered:
      floor: {rows: "..... .TGM. ....."}
      sum: {faces: ["{c}"], add: {bonus: "{bonus}"}}
  q-balcon:
    title: Du haut d'un balcon
    asked:
      cast: [{art: toi, name: Au balcon}, {gap: tire}, {art: garde, note: "CA {ac}"}, {dice: [0], name: "Bonus {+bonus}"}]
    answered:
      sum: {faces: ["{answer}"], add: {bonus: "{bonus}"}, ac: "{ac}"}
      faces: {bonus: "{bonus}", ac: "{ac}"}
  q-quel-abri:
    title: Quel abri ?
    keep: true
    asked:
      - floor: {rows: "...... Y..B.D ......"}
      - floor: {rows: "....#. Y...#G ....#."}
    answered:
      - {floor: {aim: a2 f2}, title: "Abri partiel : +2"}
      - {floor: {aim: a2 d2, marks: {d2: icon-cross}}, title: Abri total}
  q-attaque-de-sort:
    title: Rayon de givre
    asked:
      cast: [{art: icon-frost}, {dice: ["{d}"]}]
      stats: {Intelligence: "{+mod}", Dextérité: "+1", maîtrise: "+2"}
    answered:
      stats: {Intelligence: "{+mod}", Dextérité: "+1", maîtrise: "+2"}
      unused: Dextérité
      sum: {faces: ["{d}"], add: {Intelligence: "{mod}", maîtrise: 2}}
  q-trait-de-feu:
    title: Trait de feu
    keep: true
    asked:
      cast: [{art: bandit, mark: icon-flame}, {dice: ["{a}"], die: 10, name: 1d10}]
      stats: {Intelligence: "{+mod}", maîtrise: "+2"}
    answered: {unused: [Intelligence, maîtrise]}
  q-dd-de-sort:
    title: Quel est ton DD ?
    asked:
      cast: [toi, {gap: Flamme sacrée}, zombi]
      stats: {Sagesse: "{+mod}", maîtrise: "{+pb}"}
    answered:
      cast: [toi, {gap: Flamme sacrée}, {art: zombi, mark: die-20}]
      difficulty: {ability: Sagesse, modifier: "{mod}", proficiency: "{pb}"}
  q-moitie-des-degats:
    title: Mains brûlantes
    asked:
      cast: [{dice: ["{a}", "{b}", "{c}"], die: 6}, bandit]
      stats: {ton DD: "13", son JS: "{d + 1}"}
    answered:
      cast: [{dice: ["{a}", "{b}", "{c}"], die: 6}]
      harm: {dealt: "{a + b + c}", against: saved}
  q-bousculade:
    title: Frapper et bousculer
    asked:
      - {title: Le tour de Brann, chain: [{art: icon-push, name: Bousculade}, {art: icon-attack, name: "Épée longue ?"}]}
      - {title: Le tour de Maud, chain: [{art: icon-mace, name: Coup de masse}, {art: icon-push, name: "Bousculade ?"}]}
    answered:
      - {title: Une seule attaque, chain: [{art: icon-push, mark: pip-action, name: Bousculade}, {art: icon-attack, spent: true, name: Épée longue}]}
      - {title: Une seule attaque, chain: [{art: icon-mace, mark: pip-action, name: Coup de masse}, {art: icon-push, spent: true, name: Bousculade}]}
  q-lutte:
    title: Une Lutte !
    asked:
      cast: [toi, {art: icon-grapple}, gobelin, {dice: ["{d}"], name: "Ton d20 ?"}]
      stats: {Force: "{+mod}", maîtrise: "+2", Athlétisme: "+{mod + 2}"}
    answered:
      stats: {Force: "{+mod}", maîtrise: "+2", Athlétisme: "+{mod + 2}"}
      unused: Athlétisme
      difficulty: {ability: Force, modifier: "{mod}"}
  q-seconde-arme:
    title: Le second coup
    keep: true
    asked:
      cast: [{art: icon-dagger, mark: pip-bonus, name: Dague}, {dice: ["{a}"], die: 4, name: 1d4}]
      stats: {Dextérité: "{+mod}", maîtrise: "+2"}
    answered: {unused: [Dextérité, maîtrise]}
  q-bottes:
    title: Que fait cette botte ?
    keep: true
    asked:
      - cast: [brann, {gap: Sape}, ogre]
      - cast: [ysel, {gap: Ouverture}, bandit]
    answered:
      - {sum: {faces: [17, 6], mode: disadvantage}, text: La prochaine attaque de l'ogre}
      - {sum: {faces: [17, 6], mode: advantage}, text: La prochaine attaque d'Ysel contre lui}
