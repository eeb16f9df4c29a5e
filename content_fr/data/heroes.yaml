# Les héros des défis et des combats, et leurs moyens de soigner. Les `id` sont définitifs.
# Une arme Lourde lit `scores`. Sans eux, un modificateur vaut la plus haute de ses deux valeurs.
heroes:
  - id: brann
    name: Brann
    ac: 19
    hp: 12
    scores: {str: 17, dex: 13, con: 15, int: 8, wis: 12, cha: 10}
    strength: 3
    dexterity: 1
    medicine: 1
    strength_save: 5
  - id: ysel
    name: Ysel
    ac: 14
    hp: 12
    scores: {str: 8, dex: 16, con: 16, int: 13, wis: 12, cha: 10}
    strength: -1
    dexterity: 3
    medicine: 1
    dexterity_save: 5
  - id: maud
    name: Maud
    ac: 16
    hp: 9
    scores: {str: 14, dex: 12, con: 13, int: 8, wis: 17, cha: 11}
    strength: 2
    dexterity: 1
    medicine: 3
  - id: villageoise
    name: Villageoise
    ac: 10
    hp: 4
    scores: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    strength: 0
    dexterity: 0
    medicine: 0
cures:
  - {id: potion, name: Potion, heals: 2d4+2, range: 1.5, cost: bonus_action, supply: potion}
  - {id: mot-de-guerison, name: Mot de guérison, heals: 2d4+3, range: 18, cost: bonus_action, supply: slot}
  - {id: soins, name: Soins, heals: 2d8+3, range: 1.5, cost: action, supply: slot}
