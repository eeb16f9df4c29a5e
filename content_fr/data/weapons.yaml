# Les 38 armes du SRD 5.2.1. Les `id` sont définitifs : ils figurent dans les adresses du labo.
# `range` donne la portée normale et la portée longue, en mètres.
weapons:
  - id: baton-de-combat
    name: Bâton de combat
    category: simple
    damage: 1d6
    damage_type: bludgeoning
    versatile: 1d8
    properties: [versatile]
    mastery: topple
  - id: dague
    name: Dague
    category: simple
    damage: 1d4
    damage_type: piercing
    properties: [finesse, thrown, light]
    range: [6, 18]
    mastery: nick
  - id: gourdin
    name: Gourdin
    category: simple
    damage: 1d4
    damage_type: bludgeoning
    properties: [light]
    mastery: slow
  - id: hachette
    name: Hachette
    category: simple
    damage: 1d6
    damage_type: slashing
    properties: [thrown, light]
    range: [6, 18]
    mastery: vex
  - id: javeline
    name: Javeline
    category: simple
    damage: 1d6
    damage_type: piercing
    properties: [thrown]
    range: [9, 36]
    mastery: slow
  - id: lance
    name: Lance
    category: simple
    damage: 1d6
    damage_type: piercing
    versatile: 1d8
    properties: [thrown, versatile]
    range: [6, 18]
    mastery: sap
  - id: marteau-leger
    name: Marteau léger
    category: simple
    damage: 1d4
    damage_type: bludgeoning
    properties: [thrown, light]
    range: [6, 18]
    mastery: nick
  - id: masse-d-armes
    name: Masse d'armes
    category: simple
    damage: 1d6
    damage_type: bludgeoning
    mastery: sap
  - id: massue
    name: Massue
    category: simple
    damage: 1d8
    damage_type: bludgeoning
    properties: [two_handed]
    mastery: push
  - id: serpe
    name: Serpe
    category: simple
    damage: 1d4
    damage_type: slashing
    properties: [light]
    mastery: nick
  - id: arbalete-legere
    name: Arbalète légère
    category: simple
    ranged: true
    damage: 1d8
    damage_type: piercing
    properties: [loading, two_handed, ammunition]
    range: [24, 96]
    mastery: slow
  - id: arc-court
    name: Arc court
    category: simple
    ranged: true
    damage: 1d6
    damage_type: piercing
    properties: [two_handed, ammunition]
    range: [24, 96]
    mastery: vex
  - id: flechette
    name: Fléchette
    category: simple
    ranged: true
    damage: 1d4
    damage_type: piercing
    properties: [finesse, thrown]
    range: [6, 18]
    mastery: vex
  - id: fronde
    name: Fronde
    category: simple
    ranged: true
    damage: 1d4
    damage_type: bludgeoning
    properties: [ammunition]
    range: [9, 36]
    mastery: slow
  - id: cimeterre
    name: Cimeterre
    category: martial
    damage: 1d6
    damage_type: slashing
    properties: [finesse, light]
    mastery: nick
  - id: coutille
    name: Coutille
    category: martial
    damage: 1d10
    damage_type: slashing
    properties: [reach, two_handed, heavy]
    mastery: graze
  - id: epee-a-deux-mains
    name: Épée à deux mains
    category: martial
    damage: 2d6
    damage_type: slashing
    properties: [two_handed, heavy]
    mastery: graze
  - id: epee-courte
    name: Épée courte
    category: martial
    damage: 1d6
    damage_type: piercing
    properties: [finesse, light]
    mastery: vex
  - id: epee-longue
    name: Épée longue
    category: martial
    damage: 1d8
    damage_type: slashing
    versatile: 1d10
    properties: [versatile]
    mastery: sap
  - id: fleau-d-armes
    name: Fléau d'armes
    category: martial
    damage: 1d8
    damage_type: bludgeoning
    mastery: sap
  - id: fouet
    name: Fouet
    category: martial
    damage: 1d4
    damage_type: slashing
    properties: [reach, finesse]
    mastery: slow
  - id: hache-a-deux-mains
    name: Hache à deux mains
    category: martial
    damage: 1d12
    damage_type: slashing
    properties: [two_handed, heavy]
    mastery: cleave
  - id: hache-d-armes
    name: Hache d'armes
    category: martial
    damage: 1d8
    damage_type: slashing
    versatile: 1d10
    properties: [versatile]
    mastery: topple
  - id: hallebarde
    name: Hallebarde
    category: martial
    damage: 1d10
    damage_type: slashing
    properties: [reach, two_handed, heavy]
    mastery: cleave
  - id: lance-d-arcon
    name: Lance d'arçon
    category: martial
    damage: 1d10
    damage_type: piercing
    properties: [reach, two_handed, heavy]
    mastery: topple
  - id: maillet-d-armes
    name: Maillet d'armes
    category: martial
    damage: 2d6
    damage_type: bludgeoning
    properties: [two_handed, heavy]
    mastery: topple
  - id: marteau-de-guerre
    name: Marteau de guerre
    category: martial
    damage: 1d8
    damage_type: bludgeoning
    versatile: 1d10
    properties: [versatile]
    mastery: push
  - id: morgenstern
    name: Morgenstern
    category: martial
    damage: 1d8
    damage_type: piercing
    mastery: sap
  - id: pic-de-guerre
    name: Pic de guerre
    category: martial
    damage: 1d8
    damage_type: piercing
    versatile: 1d10
    properties: [versatile]
    mastery: sap
  - id: pique
    name: Pique
    category: martial
    damage: 1d10
    damage_type: piercing
    properties: [reach, two_handed, heavy]
    mastery: push
  - id: rapiere
    name: Rapière
    category: martial
    damage: 1d8
    damage_type: piercing
    properties: [finesse]
    mastery: vex
  - id: trident
    name: Trident
    category: martial
    damage: 1d8
    damage_type: piercing
    versatile: 1d10
    properties: [thrown, versatile]
    range: [6, 18]
    mastery: topple
  - id: arbalete-de-poing
    name: Arbalète de poing
    category: martial
    ranged: true
    damage: 1d6
    damage_type: piercing
    properties: [loading, light, ammunition]
    range: [9, 36]
    mastery: vex
  - id: arbalete-lourde
    name: Arbalète lourde
    category: martial
    ranged: true
    damage: 1d10
    damage_type: piercing
    properties: [loading, two_handed, heavy, ammunition]
    range: [30, 120]
    mastery: push
  - id: arc-long
    name: Arc long
    category: martial
    ranged: true
    damage: 1d8
    damage_type: piercing
    properties: [two_handed, heavy, ammunition]
    range: [45, 180]
    mastery: slow
  - id: mousquet
    name: Mousquet
    category: martial
    ranged: true
    damage: 1d12
    damage_type: piercing
    properties: [loading, two_handed, ammunition]
    range: [12, 36]
    mastery: slow
  - id: pistolet
    name: Pistolet
    category: martial
    ranged: true
    damage: 1d10
    damage_type: piercing
    properties: [loading, ammunition]
    range: [9, 27]
    mastery: vex
  - id: sarbacane
    name: Sarbacane
    category: martial
    ranged: true
    damage: 1
    damage_type: piercing
    properties: [loading, ammunition]
    range: [7.5, 30]
    mastery: vex
