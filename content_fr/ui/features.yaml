# Les aptitudes des héros et les traits des monstres : leur nom, et leur résumé sur les cartes.
second-souffle:
  name: Second souffle
  text: En action bonus, regagne 1d10 + 1 PV.
attaque-sournoise:
  name: Attaque sournoise
  text: Une fois par tour, +1d6 dégâts avec une arme à distance ou de Finesse. Il faut l'avantage, ou bien un allié non Neutralisé au contact de la cible et aucun désavantage.
rage:
  name: Rage
  text: "En action bonus, jusqu'à la fin de ton prochain tour : résistance aux dégâts contondants, perforants et tranchants, +2 aux dégâts des attaques de Force, avantage aux tests et JS de Force, aucun sort. Pour la prolonger d'un round, attaque, impose un JS ou dépense ton action bonus."
ruse:
  name: Ruse
  text: Pointe, Désengagement ou Furtivité en action bonus.
deux-armes:
  name: Combat à deux armes
  text: Après une attaque avec une arme Légère, attaque en action bonus avec une autre arme Légère, sans modificateur positif aux dégâts.
lutte:
  name: Lutte
  text: À la place d'une attaque, une cible au contact fait un JS de Force ou de Dextérité. Si elle le rate, elle est Agrippée.
furtivite:
  name: Furtivité
  text: Derrière un abri supérieur ou total, un test de Discrétion DD 15 rend Invisible.
intention:
  name: Intention
  text: L'action prépare une attaque, que la réaction lance quand un ennemi arrive à portée.
a-terre:
  name: Se jeter à terre
  text: C'est gratuit. De loin, les attaques contre toi ont le désavantage ; au contact, l'avantage.
assommer:
  name: Assommer
  text: Un coup de corps à corps qui mettrait une créature à 0 PV peut la laisser Inconsciente, à 1 PV.
au-soleil:
  name: En plein soleil
  text: Pour un kobold, désavantage aux jets d'attaque et aux tests de caractéristique.
nimble_escape:
  name: Fuite agile
  text: Désengagement ou Furtivité en action bonus.
pack_tactics:
  name: Tactique de meute
  text: Avantage si un allié non Neutralisé est au contact de la cible.
redirect_attack:
  name: Attaque redirigée
  text: En réaction à une attaque qu'il voit venir, il échange sa place avec un allié voisin de taille P ou M, qui devient la cible.
undead_fortitude:
  name: Robustesse de la non-vie
  text: S'il tombe à 0 PV, un JS de Constitution réussi (DD 5 + les dégâts) le laisse à 1 PV, sauf contre un critique ou des dégâts radiants.
