# Les diapositives dessinées de « Ton tour ». Voir `bases.yaml`.
rules:
  page-ton-tour:
    title: Ton tour
    lead: "« À toi ! » Toute la table te regarde : voici ce que tu peux faire, et dans quel ordre."
    panels:
      - cast:
          - {art: icon-dash, name: Déplacement}
          - {art: pip-action, name: Action}
          - {art: pip-bonus, name: Action bonus}
          - {art: pip-reaction, name: Réaction}

pictures:
  annonce-ton-tour:
    - floor: {rows: "..... B...G .....", walk: a2 b2 c2 d2, counted: true}
  ex-avancer-et-frapper:
    - floor: {rows: "..G... ...... ...... B.....", walk: a4 b3 c2 d2 e2 f2, counted: true, marks: {c1: icon-attack}}
  trouver-son-chemin:
    - floor: {rows: "... .T. ...", walk: [b2 a1, b2 b1, b2 c1, b2 a2, b2 c2, b2 a3, b2 b3, b2 c3]}
      title: Huit directions
    - floor: {rows: "##### T.M.. #####", walk: a2 e2}
      title: À travers un allié
  murs-et-tailles:
    - floor: {rows: ".... T#R. .#..", walk: a2 a1 b1 c1, counted: true}
  couts-de-deplacement:
    - floor: {rows: "..~~.. T.~~.. ..~~..", walk: a2 b2 c2 d2 e2, counted: true}
  ex-les-gravats:
    - floor: {rows: "..~~. Y.~~. ..~~.", walk: a2 b2 c2 d2, counted: true}
  se-relever:
    - cast: [{art: toi, mark: mark-prone, name: À terre}, {gap: 3 cases}, {art: toi, name: Debout}]
    - meter: {speed: 9, steps: stand_up}
  ex-se-relever:
    - cast: [{art: brann, mark: mark-prone}, {gap: 3 + 1 cases}, brann]
      meter: {speed: 9, steps: [stand_up, walk]}
  ramper-grimper-tomber:
    - cast: [{art: tile-floor-worn, name: 1 case, note: marcher}, {art: tile-rubble, name: 2 cases, note: terrain difficile}, {art: tile-rubble, mark: mark-prone, name: 3 cases, note: y ramper}]
  ex-pointe:
    - cast: [brann, {gap: 10 cases}, maud]
      meter: {speed: 9, dash: 1, steps: [walk, walk, walk, walk, walk, walk, walk, walk, walk, walk]}
  carte-pointe:
    - meter: {speed: 9, dash: 1}
  carte-esquive:
    - {title: On t'attaque, sum: {faces: [17, 6], mode: disadvantage}}
    - {title: Ton JS de Dextérité, sum: {faces: [17, 6], mode: advantage}}
  carte-desengagement:
    - floor: {rows: ".S.... .GT... ......", reach: b1 b2, walk: c2 f2}
  ruser:
    - {text: "**Furtivité**", floor: {rows: ".#... Y#..K .#...", marks: {a2: mark-hidden}}}
    - {says: Rends-toi !, cast: [maud, bandit], text: "**Influence**"}
  chercher-et-comprendre:
    - cast: [{art: icon-eye, name: Observation, note: test de Sagesse}, {art: icon-learn, name: Étude, note: test d'Intelligence}]
  objets-et-sorts:
    - {title: Utilisation, cast: [{art: icon-lever, name: Levier}, {art: icon-kit, name: Trousse de soins}]}
    - {title: Magie, cast: [{art: icon-magic, name: Baguette}, {art: icon-flame, name: Sort}]}
  action-bonus:
    - title: Dans le même tour
      cast: [{art: icon-potion, mark: pip-bonus, name: Boire, note: action bonus}, {art: icon-attack, mark: pip-action, name: Attaquer, note: action}]
  reaction:
    - chain:
        - {art: loup, note: tu réagis, mark: pip-reaction}
        - {art: icon-replay, name: Nouveau round, note: pas encore}
        - {art: gobelin, note: pas encore}
        - {art: toi, name: Ton tour, note: elle revient, mark: pip-reaction, lit: true}
  facons-de-reagir:
    - chain: [{art: icon-say, name: Intention, note: "« S'il entre, je tire. »"}, {art: gobelin, note: il entre}, {art: icon-shoot, mark: pip-reaction, name: Réaction, note: tu tires}]
  sans-attaque-d-opportunite:
    - floor: {rows: "..... T..G. .....", reach: d2, walk: a2 b2 c2 d1 e2}
  emplacements-de-sort:
    - title: Les emplacements de Maud
      cast: [{art: icon-slot, spent: true, name: Dépensé ce tour-ci}, {art: icon-slot, name: Pour un autre tour}]

cards:
  cartes-attaque-et-soutien:
    across: 2
    pictures:
      - scene: {left: brann, right: gobelin, struck: true}
      - {title: Ton allié attaque, sum: {faces: [6, 17], mode: advantage}}
  cartes-actions-bonus:
    pictures: [{icon: icon-potion}, {icon: icon-fight}, {icon: icon-magic}, {icon: icon-life}]
  cartes-reactions:
    pictures: [{icon: icon-attack}, {icon: icon-armour}, {icon: icon-feather}, {icon: icon-ban}]
  cartes-sorts-du-tour:
    pictures:
      - cast: [{art: icon-slot, name: "1"}, {art: icon-slot, name: "2", mark: icon-cross}]
      - cast: [{art: icon-slot, name: "1"}, {art: icon-sun, name: mineur}]
      - cast: [{art: icon-slot, name: "1"}, {art: gobelin}, {art: icon-slot, name: "2"}]

questions:
  q-ressources:
    title: Que faire en un tour ?
    asked:
      - {cast: [{art: brann, note: niveau 1}], meter: {speed: 9}}
      - {cast: [{art: maud, note: niveau 1}], meter: {speed: 9}}
    answered:
      cast: [{art: pip-action, name: Une action}, {art: icon-door, name: Un objet}, {art: icon-say, name: Quelques mots}]
      meter: {speed: 9}
  q-diagonale:
    title: En diagonale
    keep: true
    asked: {trail: {steps: ["{n} x walk"], diagonal: true, goal: icon-chest}}
    answered: {trail: {counted: true}}
  q-terrain-difficile:
    title: Dans les ronces
    keep: true
    asked: {trail: {steps: ["{n} x walk", "{m} x difficult"], goal: token-maud}}
    answered: {trail: {counted: true}}
  q-se-relever:
    title: Debout !
    keep: true
    asked: {cast: [{art: toi, mark: mark-prone, name: À terre}], meter: {speed: "{v * 3 // 2}"}}
    answered: {cast: [{art: toi, name: Debout}], meter: {steps: stand_up}}
  q-soutien:
    title: Quelle action ?
    keep: true
    asked:
      - floor: {rows: ".... TR.B .... ...."}
      - {floor: {rows: ".... .TG. ...."}, text: Le gobelin tient à peine debout.}
    answered:
      - {title: Brann attaque, sum: {faces: [6, 17], mode: advantage}}
      - {floor: {marks: {c2: icon-attack}}, text: Tu frappes.}
  q-pointe:
    title: Au voleur !
    keep: true
    asked: {cast: [toi, {gap: poursuit}, {art: bandit, name: Voleur}], meter: {speed: "{v * 3 // 2}", steps: ["{n} x walk"], veiled: true}}
    answered: {meter: {dash: 1, veiled: false}}
  q-esquive:
    title: Quelle action ?
    keep: true
    asked:
      - floor: {rows: ".#..G .T.G. .#..."}
      - cast: [{art: monstre, name: Dragon}, {art: icon-flame}, toi]
    answered:
      - {title: Ils t'attaquent, sum: {faces: [17, 6], mode: disadvantage}}
      - {title: Ton JS de Dextérité, sum: {faces: [17, 6], mode: advantage}}
  q-desengagement:
    title: Quelle action ?
    keep: true
    asked:
      - floor: {rows: "...... R.T... ...... ......", reach: a2 b2 a3 b3}
      - floor: {rows: ".S.... .ST... .S....", reach: b1 b2 b3}
    answered: {floor: {walk: c2 f2}}
  q-choisir-son-action:
    title: Quelle action ?
    keep: true
    asked:
      - {cast: [toi, {gap: 10 cases}, {art: tile-exit, name: Sortie}], meter: {speed: 9}}
      - floor: {rows: "..O..D ..T..D ..O..D", aim: [f1 c2, f2 c2, f3 c2]}
      - floor: {rows: ".... TR.Y .... ...."}
    answered:
      - meter: {dash: 1, steps: ["10 x walk"]}
      - {title: Ils t'attaquent, sum: {faces: [17, 6], mode: disadvantage}}
      - {title: Ysel attaque, sum: {faces: [6, 17], mode: advantage}}
  q-furtivite:
    title: Quelle action ?
    keep: true
    asked:
      - floor: {rows: ".#... Y#... .#..."}
      - cast: [toi, {art: icon-fog, name: Brouillard}, {art: garde, name: Gardes}]
    answered: {text: "Test de **Dextérité** (Discrétion), **DD 15**"}
  q-influence:
    title: Quelle action ?
    keep: true
    asked:
      - {says: Rends-toi !, cast: [maud, {art: bandit, note: hésite}]}
      - {says: Tout doux…, cast: [toi, {art: loup, name: Chien, note: hésite}]}
    answered:
      - {sum: {faces: [0]}, text: Test de **Charisme**}
      - {sum: {faces: [0]}, text: Test de **Sagesse** (Dressage)}
  q-observation:
    title: Quelle action ?
    asked:
      - cast: [toi, {art: gobelin, mark: mark-hidden, note: caché}]
      - {says: Je me rends !, cast: [{art: bandit, name: Le chef}, toi]}
    answered:
      - cast: [{art: icon-eye, name: Sagesse, note: Perception}, {gap: repère}, gobelin]
      - cast: [{art: icon-eye, name: Sagesse, note: Intuition}, {gap: devine}, {art: bandit, name: Le chef}]
  q-etude:
    title: Quelle action ?
    asked:
      - {says: "Quel est son point faible ?", cast: [toi, {art: monstre, name: Momie}]}
      - {says: Que veulent-elles dire ?, cast: [toi, {art: icon-door, mark: mark-other, name: Des runes}]}
    answered:
      - cast: [{art: icon-learn, name: Intelligence, note: Religion}, {art: monstre, name: Momie}]
      - cast: [{art: icon-learn, name: Intelligence, note: Arcanes}, {art: icon-door, mark: mark-other, name: Des runes}]
  q-utilisation:
    title: Quelle action ?
    asked:
      - chain: [{art: icon-door, mark: icon-check, name: La porte}, {art: icon-lever, name: Le levier}]
      - cast: [toi, {art: icon-kit, name: Trousse}, {art: brann, mark: mark-dying, note: 0 PV}]
    answered:
      - chain: [{art: icon-door, name: La porte, note: gratuit}, {art: icon-lever, mark: pip-action, name: Le levier, note: ton action}]
      - chain: [{art: icon-kit, mark: pip-action, name: Trousse, note: ton action}, {art: brann, mark: icon-check, note: Stabilisé}]
  q-magie:
    title: Quelle action ?
    asked:
      - cast: [aldric, {gap: Trait de feu}, gobelin]
      - cast: [toi, {art: icon-lightning, name: Baguette d'éclairs}]
    answered:
      - cast: [aldric, {art: icon-magic, mark: pip-action, name: Magie}, {art: gobelin, mark: icon-flame}]
      - cast: [toi, {art: icon-magic, mark: pip-action, name: Magie}, {art: icon-lightning, name: Éclair}]
  q-potion:
    title: Boire et frapper
    asked:
      - {title: Le tour de Brann, chain: [{art: icon-potion, name: Il boit}, {art: icon-attack, name: "Il attaque ?"}]}
      - {title: Le tour d'Ysel, chain: [{art: icon-attack, name: Elle attaque}, {art: icon-potion, name: "Pour Maud ?"}]}
    answered:
      - {title: Le tour de Brann, chain: [{art: icon-potion, mark: pip-bonus, name: Action bonus}, {art: icon-attack, mark: pip-action, name: Action}]}
      - {title: Le tour d'Ysel, chain: [{art: icon-attack, mark: pip-action, name: Action}, {art: icon-potion, mark: pip-bonus, name: Action bonus}]}
  q-action-bonus:
    title: Encore une action bonus ?
    asked:
      - {title: Le tour de Brann, chain: [{art: icon-life, name: Second souffle}, {art: icon-potion, name: "Une potion ?"}]}
      - {title: Le tour de Brann, chain: [{art: icon-attack, name: Il frappe}, {art: icon-attack, name: "Encore ?"}]}
    answered:
      - {title: Le tour de Brann, chain: [{art: icon-life, mark: pip-bonus, name: Action bonus}, {art: icon-potion, spent: true, name: Pas de potion}]}
      - {title: Le tour de Brann, chain: [{art: icon-attack, mark: pip-action, name: Action}, {art: icon-attack, spent: true, name: Pas de second coup}]}
  q-retour-de-la-reaction:
    title: Quand revient la réaction ?
    asked:
      - {title: Round 1, chain: [gobelin, aldric, {art: loup, mark: pip-reaction, note: le magicien réagit}]}
      - {title: Round 2, chain: [{art: bandit, mark: pip-reaction, note: Brann réagit}, brann, ogre]}
    answered:
      - {title: Round 2, chain: [{art: gobelin, note: pas encore}, {art: aldric, mark: pip-reaction, note: elle revient, lit: true}, loup]}
      - {title: Round 2, chain: [{art: bandit, note: dépensée}, {art: brann, mark: pip-reaction, note: elle revient, lit: true}, {art: ogre, note: disponible}]}
  q-intention:
    title: Quelle action ?
    asked:
      - floor: {rows: "...#. Y...G ...#."}
      - cast: [brann, {art: icon-lever, name: Levier}, {art: tile-pit, name: Trappe}, ogre]
    answered:
      - {floor: {rows: "...#. Y..G. ...#.", aim: a2 d2, marks: {a2: pip-reaction}}, text: "Il entre : elle tire, avec sa réaction."}
      - chain: [{art: ogre, name: Déclencheur, note: il avance}, {art: icon-lever, mark: pip-reaction, name: Réaction, note: Brann ouvre}]
  q-opportunite:
    title: Qui s'expose ?
    keep: true
    asked:
      - floor: {rows: "...... .GT... ......", reach: b2}
      - floor: {rows: "....... ...D... L.B...S .ZMG... .......", reach: c3}
    answered:
      - floor: {risk: c2 f2, walk: c2 b1 a2}
      - floor: {risk: [d2 f1, a3 b2 b1], walk: [g3 d3, b4 b3, d4 e4]}
  q-les-fuyards:
    title: Des fuyards
    keep: true
    asked:
      - floor: {rows: "..D... .TD... ..D...", reach: b2, risk: [c1 f1, c2 f2, c3 f3]}
      - floor: {rows: ".....L .TG... ......", reach: b2, risk: c2 f3}
    answered:
      - cast: [{art: pip-reaction, name: Une seule réaction}]
      - cast: [{art: pip-reaction, spent: true, name: Réaction dépensée}]
  q-emplacements:
    title: Combien de sorts par tour ?
    asked:
      - cast: [{art: icon-say, mark: icon-slot, name: Mot de guérison}, {art: icon-help, mark: icon-slot, name: Soins}, {art: icon-sun, name: Flamme sacrée}]
      - cast: [{art: icon-flame, mark: icon-slot, name: Mains brûlantes}, {art: icon-armour, mark: icon-slot, name: Bouclier}, {art: icon-magic, name: Trait de feu}]
    answered:
      title: Un emplacement par tour
      cast: [{art: icon-slot, mark: icon-check, name: Le premier}, {art: icon-slot, spent: true, name: "Un second, le même tour"}]
