# Le JS de Dextérité contre un sort de zone.
cover: Ton abri
covers: {none: Aucun, half: Partiel, three_quarters: Supérieur}
resistance: Résistance aux {kind}
resists: {without: Non, with: Oui}
roll: Lancer le JS
again: Relancer
take: Encaisser
guess: À ton avis, combien de dégâts subis-tu ?
failed: Un JS raté ne réduit pas les dégâts.
taken:
  one: Tu subis **{n} dégât**.
  many: Tu subis **{n} dégâts**.
