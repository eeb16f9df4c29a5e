# Les mots des armes et des monstres.
duplicate: L'identifiant « {id} » sert deux fois.
size: {tiny: TP, small: P, medium: M, large: G, huge: TG, gargantuan: Gig}
ability: {str: Force, dex: Dextérité, con: Constitution, int: Intelligence, wis: Sagesse, cha: Charisme}
proficiency: maîtrise
mastery:
  cleave: Enchaînement
  graze: Écorchure
  nick: Coup double
  push: Poussée
  sap: Sape
  slow: Ralentissement
  topple: Renversement
  vex: Ouverture
