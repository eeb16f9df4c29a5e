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
idle: Pas de botte cette fois.
damage:
  one: "{weapon}, {formula} : **{n} dégât**."
  many: "{weapon}, {formula} : **{n} dégâts**."
effect:
  cleave: "**Enchaînement** : attaque un second ennemi, voisin du premier et dans ton allonge ({second})."
  graze: "**Écorchure** : même raté, le coup inflige ton modificateur en dégâts, soit **{damage}**."
  nick: "**Coup double** : touché ou raté, ta seconde arme frappe dans la même action."
  push: "**Poussée** : tu repousses la cible jusqu'à {push}, sans JS."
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
  cleave: Ce second coup n'ajoute pas ton modificateur aux dégâts. Une seule fois par tour.
  nick: Ce coup n'ajoute pas ton modificateur aux dégâts, mais **ton action bonus reste libre**.
  sap: "Sape est dépensée : elle ne gêne qu'une attaque."
  vex: "Cette Ouverture est dépensée : elle ne sert qu'à une attaque."
  vex_again: "Tu l'as encore blessée : **nouvelle Ouverture** !"
  toppled: La cible tombe **À terre**.
  standing: La cible reste debout.
guess:
  cleave: "Prédis : quel bonus aux dégâts du second coup ?"
  graze: "Prédis : combien de dégâts si tu rates ?"
  nick: "Prédis : quel bonus aux dégâts du second coup ?"
  push: "Prédis : combien de cases de recul, au plus ?"
  sap: "Prédis : combien de d20 à sa prochaine attaque ?"
  slow: "Prédis : sa Vitesse réduite, en cases ?"
  topple: "Prédis : quel DD pour rester debout ?"
  vex: "Prédis : combien de d20 avec l'Ouverture ?"
why:
  cleave: Seul un modificateur négatif compterait.
  graze: C'est ton modificateur, sans dé.
  nick: Seul un modificateur négatif compterait.
  push: Cela vaut jusqu'à la taille G.
  sap: Elle garde le pire.
  slow: Elle perd 3 m (2 cases).
  topple: C'est 8 + ton modificateur de caractéristique + ta maîtrise.
  vex: Tu gardes le meilleur.
no_light: "Coup double demande une autre arme Légère : choisis-en une dans « light_weapon »."
