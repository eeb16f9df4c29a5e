# Les huit bottes d'arme.
choice: Ton arme et sa botte
option: "{weapon} : {mastery}"
attack: Attaquer
scene: "**{name}** : CA {ac}, Vitesse {speed}. Toi : {ability} {modifier}, maîtrise {proficiency}."
trigger:
  hit: "{mastery} agit **si tu touches**."
  melee_hit: "{mastery} agit **si tu touches** au corps à corps."
  damage: "{mastery} agit **si tu touches et blesses**."
  miss: "{mastery} agit **si tu rates**."
  light_attack: "{mastery} agit **après une attaque avec une autre arme Légère** (ici : {first})."
idle: La botte n'agit pas cette fois.
damage:
  one: "{weapon}, {formula} : **{n} dégât**."
  many: "{weapon}, {formula} : **{n} dégâts**."
effect:
  cleave: "**Enchaînement** : attaque un second ennemi, voisin du premier et dans ton allonge ({second})."
  graze: "**Écorchure** : même raté, le coup inflige ton modificateur en dégâts, soit **{damage}**."
  nick: "**Coup double** : touché ou raté, ta seconde arme frappe dans la même action."
  push: "**Poussée** : tu repousses la cible jusqu'à {push}, et elle n'a pas de JS."
  sap: "**Sape** : sa prochaine attaque, d'ici le début de ton prochain tour, a le désavantage."
  slow: "**Ralentissement** : sa Vitesse tombe à {slowed} jusqu'au début de ton prochain tour."
  topple: "**Renversement** : la cible doit réussir un JS de Constitution, DD {dc}."
  vex: "**Ouverture** : ta prochaine attaque contre elle, d'ici la fin de ton prochain tour, a l'avantage."
follow:
  cleave: Frapper le second ennemi
  nick: Frapper de la seconde arme
  sap: Jouer sa riposte
  topple: Lancer son JS
  vex: Profiter de l'Ouverture
after:
  cleave: Ce second coup n'ajoute pas ton modificateur aux dégâts, et tu n'y as droit qu'une fois par tour.
  nick: Ce coup n'ajoute pas ton modificateur aux dégâts, mais **ton action bonus reste libre**.
  sap: "L'effet de Sape est fini : il ne gêne qu'une attaque."
  vex: "Cette Ouverture est dépensée : elle ne sert qu'à une attaque."
  vex_again: "Tu l'as encore blessée : tu gagnes une **nouvelle Ouverture** !"
  toppled: La cible tombe **À terre**.
  standing: La cible reste debout.
guess:
  cleave: À ton avis, qu'ajoutes-tu aux dégâts du second coup ?
  graze: À ton avis, combien de dégâts fais-tu si tu rates ?
  nick: À ton avis, qu'ajoutes-tu aux dégâts du second coup ?
  push: À ton avis, de combien de cases peut-elle reculer ?
  sap: À ton avis, combien de d20 lance-t-elle pour riposter ?
  slow: À ton avis, à combien de cases tombe sa Vitesse ?
  topple: À ton avis, quel est le DD pour rester debout ?
  vex: À ton avis, combien de d20 lances-tu avec l'Ouverture ?
why:
  cleave: Seul un modificateur négatif compterait.
  graze: Tu infliges ton modificateur, sans lancer de dé.
  nick: Seul un modificateur négatif compterait.
  push: La Poussée marche sur toute cible de taille G ou moins.
  sap: Elle a le désavantage, donc elle garde le pire.
  slow: Elle perd 3 m (2 cases).
  topple: C'est 8 + ton modificateur de caractéristique + ta maîtrise.
  vex: Tu as l'avantage, donc tu gardes le meilleur.
no_light: "Coup double demande une autre arme Légère : choisis-en une dans « light_weapon »."
