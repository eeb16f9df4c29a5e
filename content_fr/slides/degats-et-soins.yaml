# Les diapositives dessinées de « Dégâts et soins ». Voir `bases.yaml`.
rules:
  page-degats-et-soins:
    title: Dégâts et soins
    lead: "Tôt ou tard, c'est toi qui prends le coup : apprends à encaisser, à soigner et à survivre à 0 PV."
    panels:
      - scene: {left: maud, right: brann, down: brann}
  ex-trois-succes:
    title: Exemple · Quatre tours d'angoisse
    lead: Personne ne peut rejoindre Brann. Tour après tour, il lance son d20.
    panels:
      - chain: [{dice: [12], name: Succès}, {dice: [6], name: Échec}, {dice: [10], name: Succès}, {dice: [17], name: Succès}]
        ticked: [3, 1]
    foot: "Au troisième succès, il est **stabilisé** : il reste Inconscient à 0 PV, mais ses coches s'effacent."

pictures:
  types-de-degats:
    - cast: [{art: icon-attack, name: Tranchants}, {art: icon-shoot, name: Perforants}, {art: icon-mace, name: Contondants}, {art: icon-flame, name: Feu}]
  familles-de-degats:
    - title: Tu résistes au feu
      cast: [{art: icon-flame, name: Feu, note: la moitié des dégâts}, {art: icon-frost, name: Froid, note: tous les dégâts}]
  annoncer-le-type:
    - says: 7 dégâts tranchants !
      sum: {die: 8, faces: [4], add: {Force: 3}}
  resistance:
    - harm: {dealt: 7, against: [resistance, vulnerability, immunity]}
  ex-resistance-au-feu:
    - harm: {dealt: 22, against: resistance}
      story: {hp: 30, max_hp: 30, target: {resistances: [fire]}, events: [{damage: 22, type: fire}], captions: [Avant, Après]}
  point-faible:
    - {title: Une épée, cast: [{art: icon-attack}, squelette], harm: {dealt: 6, against: []}}
    - {title: Une masse, cast: [{art: icon-mace}, squelette], harm: {dealt: 6, against: vulnerability}}
  ordre-des-degats:
    - cast: [{dice: [0], name: Ton d20}, {gap: "?"}, {art: icon-life, name: Ses PV}]
  resistant-et-vulnerable:
    - harm: {dealt: 7, against: [resistance, both]}
  soins:
    - story: {hp: 5, max_hp: 12, events: [{heal: 4}, {heal: 6}], captions: [En péril, Soin de 4, Soin de 6]}
  ex-soin-plafonne:
    - cast: [brann, {art: icon-potion, name: 8 PV}]
      story: {hp: 7, max_hp: 12, events: [{heal: 8}], captions: [Avant, Après]}
  repos-en-detail:
    - title: Ce qui interrompt un repos
      cast: [{art: die-20, name: L'initiative}, {art: icon-attack, name: Des dégâts}, {art: icon-magic, name: Un sort, note: sauf mineur}]
  grandes-potions:
    - cast: [{art: icon-potion, name: Importante, note: 4d4 + 4}, {art: icon-potion, mark: icon-star-empty, name: Supérieure, note: 8d4 + 8}, {art: icon-potion, mark: icon-star, name: Suprême, note: 10d4 + 20}]
  pv-temporaires:
    - story: {hp: 10, max_hp: 10, temp_hp: 5, events: [{damage: 3}, {damage: 4}], captions: [Au départ, Après 3 dégâts, Après 4 de plus]}
  ex-simulacre-de-vie:
    - story: {hp: 7, max_hp: 7, temp_hp: 3, events: [{temp_hp: 8}, {damage: 10}], captions: [Au départ, Après le sort, Après 10 dégâts]}
  concentration:
    - chain: [{art: maud, mark: icon-magic, note: se concentre}, {art: icon-shoot, name: Des dégâts}, {dice: [0], name: JS de Constitution}]
  dd-de-concentration:
    - concentration: [8, 24]
  tomber-a-zero:
    - {title: Un monstre meurt, scene: {left: brann, right: gobelin, down: gobelin}}
    - {title: Un héros tombe Inconscient, scene: {left: squelette, right: brann, down: brann}}
  ex-brann-tombe:
    - scene: {left: squelette, right: brann, down: brann}
      story: {hp: 3, max_hp: 12, events: [{damage: 8}], captions: [Avant, Après 8 dégâts]}
  epargner-un-ennemi:
    - scene: {left: brann, right: gobelin, down: gobelin}
      life: [{name: Assommé, hp: 1, of: 10}]
  mort-instantanee:
    - title: Tu as 3 PV sur 10, et tu subis 13 dégâts
      overkill: {hp: 3, of: 10, damage: 13}
  ex-mort-du-magicien:
    - cast: [ogre, {gap: 12 dégâts}, {art: aldric, note: 5 PV sur 7}]
      overkill: {hp: 5, of: 7, damage: 12}
  lire-un-jet-de-mort:
    - cast: [{dice: [1]}, {dice: [20]}]
      strip: death
  jets-de-mort-en-detail:
    - story: {hp: 0, max_hp: 12, successes: 1, failures: 2, events: [{heal: 1}], captions: [Mourant, Soigné]}
      ticked: [0, 0]
  degats-a-zero:
    - floor: {rows: "... DB. ...", marks: {b2: mark-dying}}
    - {title: Il a l'avantage, sum: {faces: [5, 16], mode: advantage}, text: "S'il touche, c'est un **critique**."}
  prix-d-un-coup:
    - {title: Une blessure, cast: [{art: brann, mark: mark-dying}], ticked: [0, 1]}
    - {title: Un coup critique, cast: [{art: brann, mark: mark-dying}], ticked: [0, 2]}
  ex-critique-a-zero:
    - scene: {left: brann, down: brann}
      story: {hp: 0, max_hp: 12, events: [{damage: 4, critical: true}], captions: [Avant, Après]}
  sauver-un-allie:
    - {title: Un soin le réveille, cast: [{art: icon-potion}, {art: brann, mark: mark-prone}], life: [{name: À terre, hp: 1, of: 12}]}
    - {title: "Stabilisé, il reste à 0", cast: [{art: icon-help}, {art: brann, mark: icon-moon}], life: [{name: Inconscient, hp: 0, of: 12}]}
  ex-mot-de-guerison:
    - cast: [maud, {gap: 12 cases}, brann]
      story: {hp: 0, max_hp: 12, failures: 2, events: [{heal: 7}], captions: [Avant, Après]}
  premiers-secours:
    - scene: {left: maud, right: brann, down: brann}
    - sum: {add: {Médecine: 3}, dc: 10}
  stabiliser-sans-de:
    - cast: [{art: icon-kit, name: Trousse de soins}, {art: brann, mark: icon-check, note: Stabilisé}, {art: icon-magic, name: Stabilisation}]

cards:
  cartes-types:
    slides: [4, 5, 4]
    pictures:
      - {icon: icon-attack}
      - {icon: icon-shoot}
      - {icon: icon-mace}
      - {icon: icon-flame}
      - {icon: icon-frost}
      - {icon: icon-lightning}
      - {icon: icon-thunder}
      - {icon: icon-acid}
      - {icon: icon-poison}
      - {icon: icon-sun}
      - {icon: icon-skull}
      - {icon: icon-mind}
      - {icon: icon-magic}
  cartes-soins:
    slides: [3, 3]
    pictures: [{icon: icon-potion}, {icon: icon-magic}, {icon: icon-life}, {icon: icon-end}, {icon: icon-moon}, {icon: icon-sun}]

questions:
  q-types-de-degats:
    title: À quoi sert le type ?
    asked:
      - cast: [brann, {art: icon-attack, mark: icon-poison, name: Dégâts de poison}, bandit]
      - {says: De quel type ?, cast: [{art: icon-table, name: MJ}, {art: maud, note: 6 dégâts}]}
    answered:
      - cast: [bandit, {art: icon-life, mark: icon-check, name: Il perd des PV}, {art: icon-poison, spent: true, name: Empoisonné}]
      - harm: {dealt: 6, against: [resistance, vulnerability, immunity]}
  q-resistance:
    title: Une cible résistante
    asked:
      cast: [{dice: ["{a}"], die: 8}, {gap: tranchants}, {art: monstre, note: résistance}]
      stats: {Force: "{+mod}"}
    answered:
      sum: {die: 8, faces: ["{a}"], add: {Force: "{mod}"}}
      harm: {dealt: "{a + mod}", against: resistance}
  q-vulnerabilite:
    title: Une cible vulnérable
    asked:
      cast: [{dice: ["{a}"], die: 6}, {gap: contondants}, {art: squelette, note: vulnérable}]
      stats: {Force: "{+mod}"}
    answered:
      sum: {die: 6, faces: ["{a}"], add: {Force: "{mod}"}}
      harm: {dealt: "{a + mod}", against: vulnerability}
  q-ordre-des-degats:
    title: Dans quel ordre ?
    asked:
      - scene: {left: maud, right: squelette, struck: true}
      - cast: [brann, {art: icon-attack}, {art: monstre, note: résistance}]
    answered:
      - chain: [{art: die-20, name: CA}, {art: die-6, name: + Force}, {art: squelette, name: × 2}, {art: icon-life, name: PV}]
      - chain: [{dice: [20]}, {art: die-8, name: 2d8 + Force}, {art: monstre, name: ÷ 2}, {art: icon-life, name: PV}]
  q-soin-plafonne:
    title: Une potion
    asked:
      cast: [toi, {art: icon-potion, name: "{heal} PV"}]
      life: [{name: Avant, hp: "{top - gap}", of: "{top}"}]
    answered:
      cast: [toi, {art: icon-potion, name: "{heal} PV"}]
      story: {hp: "{top - gap}", max_hp: "{top}", events: [{heal: "{heal}"}], captions: [Avant, Après]}
  q-pv-temporaires:
    title: Deux matelas
    keep: true
    asked:
      cast: [toi, {art: icon-magic}]
      stats: {il t'en reste: "{old}", le sort en offre: "{new}"}
    answered:
      stats: {tu gardes: "{answer}"}
  q-tenir-son-sort:
    title: Garde ton sort
    asked:
      cast: [loup, {gap: mord}, {art: toi, mark: icon-magic}, {dice: ["{d}"]}]
      stats: {Sagesse: "{+wis}", Constitution: "{+con}"}
    answered:
      stats: {Sagesse: "{+wis}", Constitution: "{+con}"}
      unused: Sagesse
      sum: {faces: ["{d}"], add: {Constitution: "{con}"}}
  q-concentration:
    title: Quel jet, et quel DD ?
    keep: true
    asked:
      - cast: [{art: icon-shoot}, {gap: 6 dégâts}, {art: maud, mark: icon-magic}]
      - cast: [{art: icon-rock}, {gap: 26 dégâts}, {art: field-friend, name: Magicienne, mark: icon-magic}]
    answered: [{concentration: 6}, {concentration: 26}]
  q-mort-instantanee:
    title: Sur le coup ?
    keep: true
    asked:
      - {cast: [ogre, {gap: 13 dégâts}, brann], life: [{name: Avant le coup, hp: 4, of: 12}]}
      - {cast: [{art: icon-rock}, {gap: 9 dégâts}, aldric], life: [{name: Avant le coup, hp: 2, of: 7}]}
    answered:
      - {overkill: {hp: 4, of: 12, damage: 13}, life: []}
      - {overkill: {hp: 2, of: 7, damage: 9}, life: []}
  q-un-et-vingt-a-zero:
    title: Un jet de mort
    keep: true
    asked:
      - {cast: [{art: ysel, mark: mark-dying}, {dice: [1]}], ticked: [0, 0]}
      - {cast: [{art: brann, mark: mark-dying}, {dice: [20]}], ticked: [0, 2]}
    answered:
      - ticked: [0, 2]
      - {cast: [{art: brann, mark: mark-prone}, {dice: [20]}], life: [{name: Réveillé, hp: 1, of: 12}], ticked: [0, 0]}
  q-frappe-a-zero:
    title: Frappé à 0 PV
    keep: true
    asked:
      - {cast: [{dice: [16]}, bandit, {gap: 5 dégâts}, {art: brann, mark: mark-dying}], ticked: [0, 0]}
      - {cast: [{dice: [14]}, gobelin, {gap: 6 dégâts}, {art: ysel, mark: mark-dying}], ticked: [0, 1]}
    answered:
      - {title: "Au contact : critique", ticked: [0, 2]}
      - {title: "Au contact : critique", ticked: [0, 3]}
  q-stabiliser:
    title: Stabiliser, ou réveiller ?
    asked:
      - {scene: {left: maud, right: brann, down: brann}, text: "**14** en Médecine"}
      - {scene: {left: ysel, down: ysel}, life: [{name: Ysel, hp: 0, of: 12}]}
    answered:
      - {scene: {left: maud, right: brann, down: brann}, life: [{name: Stabilisé, hp: 0, of: 12}]}
      - cast: [{art: icon-magic, name: Un soin}, {art: ysel, mark: mark-prone}]
        story: {hp: 0, max_hp: 12, events: [{heal: 1}], captions: [Inconsciente, Réveillée]}
  q-premiers-secours:
    title: Les premiers secours
    keep: true
    asked:
      - {scene: {left: brann, down: brann}, sum: {faces: [7], add: {Médecine: 3}, veiled: true}}
      - {scene: {left: ysel, down: ysel}, sum: {faces: [5], add: {Médecine: 3}, veiled: true}}
    answered: {sum: {veiled: false, dc: 10}}
