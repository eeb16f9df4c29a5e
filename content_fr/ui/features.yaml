# Les aptitudes des héros et les traits des monstres : leur nom, et leur résumé sur les cartes.
second-souffle:
  name: Second souffle
  text: En action bonus, tu regagnes 1d10 + 1 PV.
attaque-sournoise:
  name: Attaque sournoise
  text: Une fois par tour, ajoute 1d6 aux dégâts d'une arme à distance ou de Finesse. Il te faut l'avantage, ou bien un allié non Neutralisé au contact de la cible et aucun désavantage.
rage:
  name: Rage
  text: Tu entres en Rage en action bonus, jusqu'à la fin de ton prochain tour. Tu résistes aux dégâts contondants, perforants et tranchants. Tu as +2 aux dégâts des attaques de Force et l'avantage aux tests et JS de Force, mais tu ne lances aucun sort. Pour la prolonger d'un round, attaque, impose un JS ou dépense ton action bonus.
ruse:
  name: Ruse
  text: Tu peux faire une Pointe, te désengager ou te cacher en action bonus.
deux-armes:
  name: Combat à deux armes
  text: Après une attaque avec une arme Légère, attaque en action bonus avec une autre arme Légère, sans ajouter de modificateur positif aux dégâts.
lutte:
  name: Lutte
  text: À la place d'une attaque, impose un JS de Force ou de Dextérité à une cible au contact. Si elle le rate, elle est Agrippée.
furtivite:
  name: Furtivité
  text: Derrière un abri supérieur ou total, réussis un test de Discrétion DD 15 pour devenir Invisible.
intention:
  name: Intention
  text: Ton action prépare une attaque, et ta réaction la lance quand un ennemi arrive à portée.
a-terre:
  name: Se jeter à terre
  text: C'est gratuit. On t'attaque alors avec le désavantage de loin, mais avec l'avantage au contact.
assommer:
  name: Assommer
  text: Un coup de corps à corps qui mettrait une créature à 0 PV peut la laisser Inconsciente, à 1 PV.
au-soleil:
  name: En plein soleil
  text: Un kobold a le désavantage aux jets d'attaque et aux tests de caractéristique.
nimble_escape:
  name: Fuite agile
  text: Il peut se désengager ou se cacher en action bonus.
pack_tactics:
  name: Tactique de meute
  text: Il a l'avantage si un allié non Neutralisé est au contact de sa cible.
redirect_attack:
  name: Attaque redirigée
  text: En réaction à une attaque qu'il voit venir, il échange sa place avec un allié voisin de taille P ou M, qui devient la cible.
undead_fortitude:
  name: Robustesse de la non-vie
  text: S'il tombe à 0 PV, un JS de Constitution réussi (DD 5 + les dégâts) le laisse à 1 PV, sauf contre un critique ou des dégâts radiants.
