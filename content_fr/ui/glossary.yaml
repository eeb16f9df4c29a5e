# La page du glossaire.
intro: Cherche un mot, en français ou en anglais, ou dis ce qui t'arrive.
search: Chercher un terme
examples: foncer, CA, je suis à 0 PV…
also: "aussi : {names}"
english: "en anglais : {name}"
taught: Voir « {step} »
see: "Termes liés :"
found:
  one: "{n} terme."
  many: "{n} termes."
nearest:
  one: Aucun terme ne correspond tout à fait. Voici le plus proche.
  many: Aucun terme ne correspond tout à fait. Voici les plus proches.
nothing: Aucun terme ne correspond. Voici tout le glossaire.
all: Tout afficher

# Ce que la recherche sait de la langue.

# Les mots qui ne disent pas ce que l'on cherche. Ici l'accent compte : « ça » n'est pas « CA ».
small_words: >-
  le la les l un une des de du d au aux à a en dans sur sous par pour avec chez vers et ou où mais
  donc si car que qu qui quoi quel quelle quels quelles quand comment combien pourquoi lorsque
  je j tu il elle on nous vous ils elles me m te t se s moi toi lui leur y ce c cet cette ces ça ç cela
  mon ma mes ton ta tes son sa ses notre votre ne n pas très tres trop tout toute tous toutes
  suis es est sommes êtes sont être etre été ete ai as avons avez ont avoir eu
  fais fait font faire faut peux peut peuvent pouvoir dois doit veux veut voudrais viens vient vais va
  savoir sais comprends expliquer explique dire signifie signification définition definition marche fonctionne sert passe arrive
  règle règles regle regles quelqu quelque chose encore déjà deja alors aussi bien maintenant svp stp bonjour merci
  the an of to is am are i my what how does do can when work works mean
# Les tournures à sauter, où « ca » est un « ça » tapé sans cédille.
small_phrases: >-
  ca fait, ca veut, ca marche, ca fonctionne, ca sert, ca se, ca coute, ca donne, ca dure, ca change,
  ca signifie, ca compte, ca me, ca prend, ca coûte, mon perso, mon personnage
# Des mots qui se valent, un groupe par ligne : abréviations, synonymes, verbes irréguliers.
same_words: |-
  0 zéro
  2 deux
  3 trois
  pv hp pdv
  js jds sauvegarde save
  dd dc
  attaque atk atq
  dégâts dommages dmg
  caractéristique carac
  modificateur mod modif
  dextérité dex
  personnage perso
  allié ami copain copine pote compagnon camarade coéquipier
  ennemi adversaire cible
  soins soigner
  récupérer regagner remonter reprendre
  mourir meurs meurt meurent
  voir vois voit voient
  dormir dors dort
  boire bois boit
  fuir fuis fuit enfuir enfuis enfuit
  courir cours
  partir pars part
  perdre perds perd perdu
  mettre mets met mis
  jeter jette
  sortir sors
  battre bats
  défendre défends
  attendre attends
  entendre entends
  tuer tue tué
# Des mots que leur radical ferait prendre pour d'autres : une pointe n'est pas un point.
whole_words: >-
  pointe coup terre temps fort sort portée chargement case maître naturel court jet mètre courante passive
