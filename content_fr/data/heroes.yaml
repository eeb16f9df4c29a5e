# Les héros des défis et des combats, au niveau 1, et leurs moyens de soigner. Les `id` sont définitifs.
# Une arme Lourde lit `scores`. Sans eux, un modificateur vaut la plus haute de ses deux valeurs.
# Un JS, une compétence ou l'initiative qui ne sont pas donnés valent le modificateur de la caractéristique.
# `kit` est ce que reçoit une créature qui a « kit: true ».
heroes:
  - id: brann
    name: Brann
    ac: 19
    hp: 12
    scores: {str: 17, dex: 13, con: 15, int: 8, wis: 12, cha: 10}
    strength: 3
    dexterity: 1
    medicine: 1
    saves: {str: 5, con: 4}
    skills: {athletics: 5, perception: 3}
    heavy_armor: true
    noisy_armor: true
    kit:
      weapons: [epee-longue, javeline]
      masteries: [epee-longue, javeline]
      features: [second-souffle]
      supplies: {second-souffle: 2}
  - id: ysel
    name: Ysel
    ac: 14
    hp: 12
    scores: {str: 8, dex: 16, con: 16, int: 13, wis: 12, cha: 10}
    strength: -1
    dexterity: 3
    medicine: 1
    saves: {dex: 5, int: 3}
    skills: {athletics: 1, acrobatics: 5, stealth: 7, perception: 3}
    kit:
      weapons: [epee-courte, dague, arc-court]
      masteries: [epee-courte, dague]
      features: [attaque-sournoise, deux-armes]
  - id: maud
    name: Maud
    ac: 16
    hp: 9
    scores: {str: 14, dex: 12, con: 13, int: 8, wis: 17, cha: 11}
    strength: 2
    dexterity: 1
    medicine: 3
    saves: {wis: 5, cha: 2}
    kit:
      weapons: [masse-d-armes]
      spells: [flamme-sacree, rayon-tracant, benediction]
      cures: [soins, mot-de-guerison]
      supplies: {slot: 2}
  - id: aldric
    name: Aldric
    ac: 12
    hp: 7
    scores: {str: 8, dex: 14, con: 13, int: 17, wis: 13, cha: 10}
    strength: -1
    dexterity: 2
    medicine: 1
    saves: {int: 5, wis: 3}
    kit:
      weapons: [dague]
      spells: [trait-de-feu, rayon-de-givre, projectile-magique, bouclier, mains-brulantes]
      supplies: {slot: 2}
  - id: runa
    name: Runa
    ac: 14
    hp: 14
    scores: {str: 16, dex: 14, con: 15, int: 8, wis: 12, cha: 10}
    strength: 3
    dexterity: 2
    medicine: 1
    saves: {str: 5, con: 4}
    skills: {athletics: 5, perception: 3}
    kit:
      weapons: [hache-a-deux-mains, hachette]
      masteries: [hache-a-deux-mains, hachette]
      features: [rage]
      supplies: {rage: 2}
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
  - {id: mot-de-guerison, name: Mot de guérison, heals: 2d4+3, range: 18, cost: bonus_action, supply: slot, seen: true}
  - {id: soins, name: Soins, heals: 2d8+3, range: 1.5, cost: action, supply: slot}
