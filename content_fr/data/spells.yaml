# Les sorts de la grille. Soins et Mot de guérison sont avec les `cures` de heroes.yaml.
# Les `id` sont définitifs. Les distances sont en mètres. Le niveau 0 ne prend aucun emplacement.
# `shape` : self, foe (un ennemi), darts, allies, square (s'y téléporter), cone (4,50 m) ou sphere.
# Sur un ennemi, `damage` sans `save` fait une attaque à distance. `seen` : il faut voir la cible.
# `mark` : ce que laisse un coup au but, un JS raté ou, sans jet, le sort lui-même.
# `text` le résume sur les fiches, et `advice` est ce qu'en dit le mentor.
spells:
  - id: trait-de-feu
    name: Trait de feu
    level: 0
    shape: foe
    range: 36
    damage: 1d10
    damage_type: fire
    text: Attaque une cible à 24 cases au plus. Si tu touches, elle subit 1d10 dégâts de feu.
    advice: Reste en arrière. Un sort mineur se lance à volonté, sans emplacement.

  - id: rayon-de-givre
    name: Rayon de givre
    level: 0
    shape: foe
    range: 18
    damage: 1d8
    damage_type: cold
    mark: chilled
    text: Attaque une cible à 12 cases au plus. Si tu touches, elle subit 1d8 dégâts de froid et perd 2 cases de Vitesse jusqu'au début de ton prochain tour.
    advice: Ce sort mineur ne coûte aucun emplacement, et ralentit celui qu'il touche.

  - id: flamme-sacree
    name: Flamme sacrée
    level: 0
    shape: foe
    range: 18
    seen: true
    save: dex
    ignores_cover: true
    damage: 1d8
    damage_type: radiant
    text: Une cible que tu vois, à 12 cases au plus, fait un JS de Dextérité sans bonus d'abri. Si elle le rate, elle subit 1d8 dégâts radiants.
    advice: Ce sort mineur ne coûte aucun emplacement. C'est la cible qui lance le d20.

  - id: projectile-magique
    name: Projectile magique
    level: 1
    shape: darts
    count: 3
    range: 36
    seen: true
    damage: 1d4+1
    damage_type: force
    text: Répartis trois projectiles entre des cibles que tu vois, à 24 cases au plus. Chacun inflige 1d4 + 1 dégâts de force, sans jet d'attaque.
    advice: Ces projectiles ne ratent jamais. Cela vaut bien un emplacement.

  - id: bouclier
    name: Bouclier
    level: 1
    cost: reaction
    shape: self
    mark: shielded
    text: En réaction, quand une attaque te touche, tu gagnes +5 à la CA, même contre ce coup, jusqu'au début de ton prochain tour. Ce sort arrête Projectile magique.
    advice: Bouclier arrête ce coup, et te protège jusqu'au début de ton prochain tour.

  - id: mains-brulantes
    name: Mains brûlantes
    level: 1
    shape: cone
    save: dex
    half: true
    damage: 3d6
    damage_type: fire
    text: Dans un cône de 3 cases, chacun fait un JS de Dextérité. Qui le rate subit 3d6 dégâts de feu ; les autres, la moitié.
    advice: Ce cône n'atteint aucun allié. Même s'il réussit son JS, un ennemi subit la moitié des dégâts.

  - id: rayon-tracant
    name: Rayon traçant
    level: 1
    shape: foe
    range: 36
    damage: 4d6
    damage_type: radiant
    mark: guided
    text: Attaque une cible à 24 cases au plus. Si tu touches, elle subit 4d6 dégâts radiants, et la prochaine attaque contre elle, d'ici la fin de ton prochain tour, a l'avantage.
    advice: Frappe fort avec un emplacement, et garde le dernier pour soigner.

  - id: benediction
    name: Bénédiction
    level: 1
    shape: allies
    count: 3
    range: 9
    mark: blessed
    concentration: true
    text: Jusqu'à trois alliés à 6 cases au plus, toi compris si tu veux, ajoutent 1d4 à leurs jets d'attaque et à leurs JS. Cela dure 1 minute, avec ta Concentration.
    advice: Le combat s'annonce dur. Bénis ton camp tôt, pour que le d4 serve à chaque tour.

  - id: foulee-brumeuse
    name: Foulée brumeuse
    level: 2
    cost: bonus_action
    shape: square
    range: 9
    text: En action bonus, tu te téléportes sur une case libre que tu vois, à 6 cases au plus, sans attaque d'opportunité.
    advice: Quitte la mêlée. Une téléportation ne provoque aucune attaque d'opportunité.

  - id: immobilisation-de-personne
    name: Immobilisation de personne
    level: 2
    shape: foe
    range: 18
    seen: true
    humanoid: true
    save: wis
    mark: held
    concentration: true
    text: Un Humanoïde que tu vois, à 12 cases au plus, fait un JS de Sagesse. S'il le rate, il est Paralysé et retente à la fin de chacun de ses tours. Cela dure 1 minute, avec ta Concentration.
    advice: Un ennemi Paralysé ne joue plus, et tout coup qui le touche au contact est critique.

  - id: boule-de-feu
    name: Boule de feu
    level: 3
    shape: sphere
    range: 45
    radius: 6
    save: dex
    half: true
    damage: 8d6
    damage_type: fire
    text: Choisis une case que tu vois, à 30 cases au plus. À 4 cases ou moins d'elle, chacun fait un JS de Dextérité. Qui le rate subit 8d6 dégâts de feu ; les autres, la moitié.
    advice: Vise une case d'où les flammes n'atteignent aucun allié.
