# Le nom français des mots du format.
length:
  one: "{metres} ({n} case)"
  many: "{metres} ({n} cases)"
mode: {normal: Normal, advantage: Avantage, disadvantage: Désavantage}
cover: {none: Aucun abri, half: Abri partiel, three_quarters: Abri supérieur, total: Abri total}
save:
  str: JS de Force
  dex: JS de Dextérité
  con: JS de Constitution
  int: JS d'Intelligence
  wis: JS de Sagesse
  cha: JS de Charisme
skill:
  athletics: Athlétisme
  acrobatics: Acrobaties
  stealth: Discrétion
  perception: Perception
  medicine: Médecine
face:
  critical: critique
  hit: touché
  miss: raté
  impossible: attaque impossible
  revival: réveil
  success: succès
  saved: réussite
  failure: échec
  two_failures: deux échecs
condition:
  blinded: Aveuglé
  charmed: Charmé
  deafened: Assourdi
  frightened: Effrayé
  grappled: Agrippé
  incapacitated: Neutralisé
  invisible: Invisible
  paralyzed: Paralysé
  petrified: Pétrifié
  poisoned: Empoisonné
  prone: À terre
  restrained: Entravé
  stunned: Étourdi
  unconscious: Inconscient
damage_of:
  slashing: dégâts tranchants
  piercing: dégâts perforants
  bludgeoning: dégâts contondants
  fire: dégâts de feu
  cold: dégâts de froid
  lightning: dégâts de foudre
  thunder: dégâts de tonnerre
  acid: dégâts d'acide
  poison: dégâts de poison
  radiant: dégâts radiants
  necrotic: dégâts nécrotiques
  psychic: dégâts psychiques
  force: dégâts de force
one_damage_of:
  slashing: dégât tranchant
  piercing: dégât perforant
  bludgeoning: dégât contondant
  fire: dégât de feu
  cold: dégât de froid
  lightning: dégât de foudre
  thunder: dégât de tonnerre
  acid: dégât d'acide
  poison: dégât de poison
  radiant: dégât radiant
  necrotic: dégât nécrotique
  psychic: dégât psychique
  force: dégât de force
gait:
  walk: marche
  difficult: terrain difficile
  crawl: ramper
  climb: escalade
  swim: nage
  stand_up: se relever
state: {conscious: Conscient, dying: Mourant, stable: Stabilisé, dead: Mort}
