# Onze monstres du SRD 5.2.1. Les `id` sont définitifs. Les distances sont en mètres.
# `advantage_damage` : dés ajoutés si le jet d'attaque avait l'avantage.
# `knocks_down` : une cible touchée de cette taille ou moins tombe À terre, sans JS.
# `skills` : les compétences qui diffèrent du JS de leur caractéristique.
# `tireless` : immunité à l'Épuisement.
monsters:
  - id: sbire-gobelin
    name: Sbire gobelin
    size: small
    ac: 12
    hp: 7
    initiative: 2
    speed: 9
    saves: {str: -1, dex: 2, con: 0, int: 0, wis: -1, cha: -1}
    skills: {stealth: 6}
    traits: [nimble_escape]
    attacks:
      - id: dague
        name: Dague
        bonus: 4
        damage: 1d4+2
        damage_type: piercing
        reach: 1.5
        range: [6, 18]

  - id: gobelin
    name: Combattant gobelin
    size: small
    ac: 15
    hp: 10
    initiative: 2
    speed: 9
    saves: {str: -1, dex: 2, con: 0, int: 0, wis: -1, cha: -1}
    skills: {stealth: 6}
    traits: [nimble_escape]
    attacks:
      - id: cimeterre
        name: Cimeterre
        bonus: 4
        damage: 1d6+2
        damage_type: slashing
        reach: 1.5
        advantage_damage: 1d4
      - id: arc-court
        name: Arc court
        bonus: 4
        damage: 1d6+2
        damage_type: piercing
        range: [24, 96]
        advantage_damage: 1d4

  - id: chef-gobelin
    name: Chef gobelin
    size: small
    ac: 17
    hp: 21
    initiative: 2
    speed: 9
    saves: {str: 0, dex: 2, con: 0, int: 0, wis: -1, cha: 0}
    skills: {stealth: 6}
    attacks_per_action: 2
    traits: [nimble_escape, redirect_attack]
    attacks:
      - id: cimeterre
        name: Cimeterre
        bonus: 4
        damage: 1d6+2
        damage_type: slashing
        reach: 1.5
        advantage_damage: 1d4
      - id: arc-court
        name: Arc court
        bonus: 4
        damage: 1d6+2
        damage_type: piercing
        range: [24, 96]
        advantage_damage: 1d4

  - id: kobold
    name: Combattant kobold
    size: small
    ac: 14
    hp: 7
    initiative: 2
    speed: 9
    saves: {str: -2, dex: 2, con: -1, int: -1, wis: -2, cha: -1}
    traits: [pack_tactics, sunlight_sensitivity]
    attacks:
      - id: dague
        name: Dague
        bonus: 4
        damage: 1d4+2
        damage_type: piercing
        reach: 1.5
        range: [6, 18]

  - id: bandit
    name: Bandit
    size: medium
    ac: 12
    hp: 11
    initiative: 1
    speed: 9
    saves: {str: 0, dex: 1, con: 1, int: 0, wis: 0, cha: 0}
    humanoid: true
    attacks:
      - id: cimeterre
        name: Cimeterre
        bonus: 3
        damage: 1d6+1
        damage_type: slashing
        reach: 1.5
      - id: arbalete-legere
        name: Arbalète légère
        bonus: 3
        damage: 1d8+1
        damage_type: piercing
        range: [24, 96]

  - id: garde
    name: Garde
    size: medium
    ac: 16
    hp: 11
    initiative: 1
    speed: 9
    saves: {str: 1, dex: 1, con: 1, int: 0, wis: 0, cha: 0}
    humanoid: true
    skills: {perception: 2}
    attacks:
      - id: lance
        name: Lance
        bonus: 3
        damage: 1d6+1
        damage_type: piercing
        reach: 1.5
        range: [6, 18]

  - id: rat-geant
    name: Rat géant
    size: small
    ac: 13
    hp: 7
    initiative: 3
    speed: 9
    saves: {str: -2, dex: 5, con: 0, int: -4, wis: 0, cha: -3}
    skills: {acrobatics: 3, stealth: 3, perception: 2}
    climb_speed: 9
    traits: [pack_tactics]
    attacks:
      - id: morsure
        name: Morsure
        bonus: 5
        damage: 1d4+3
        damage_type: piercing
        reach: 1.5

  - id: loup
    name: Loup
    size: medium
    ac: 12
    hp: 11
    initiative: 2
    speed: 12
    saves: {str: 2, dex: 2, con: 1, int: -4, wis: 1, cha: -2}
    skills: {stealth: 4, perception: 5}
    traits: [pack_tactics]
    attacks:
      - id: morsure
        name: Morsure
        bonus: 4
        damage: 1d6+2
        damage_type: piercing
        reach: 1.5
        knocks_down: medium

  - id: squelette
    name: Squelette
    size: medium
    ac: 14
    hp: 13
    initiative: 3
    speed: 9
    saves: {str: 0, dex: 3, con: 2, int: -2, wis: -1, cha: -3}
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition_immunities: [poisoned]
    traits: [tireless]
    attacks:
      - id: epee-courte
        name: Épée courte
        bonus: 5
        damage: 1d6+3
        damage_type: piercing
        reach: 1.5
      - id: arc-court
        name: Arc court
        bonus: 5
        damage: 1d6+3
        damage_type: piercing
        range: [24, 96]

  - id: zombi
    name: Zombi
    size: medium
    ac: 8
    hp: 15
    initiative: -2
    speed: 6
    saves: {str: 1, dex: -2, con: 3, int: -4, wis: 0, cha: -3}
    skills: {perception: -2, medicine: -2}
    immunities: [poison]
    condition_immunities: [poisoned]
    traits: [tireless, undead_fortitude]
    attacks:
      - id: coup
        name: Coup
        bonus: 3
        damage: 1d8+1
        damage_type: bludgeoning
        reach: 1.5

  - id: ogre
    name: Ogre
    size: large
    ac: 11
    hp: 68
    initiative: -1
    speed: 12
    saves: {str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2}
    attacks:
      - id: massue
        name: Massue
        bonus: 6
        damage: 2d8+4
        damage_type: bludgeoning
        reach: 1.5
      - id: javeline
        name: Javeline
        bonus: 6
        damage: 2d6+4
        damage_type: piercing
        reach: 1.5
        range: [9, 36]
