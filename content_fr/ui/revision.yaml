# La page de révision et la sauvegarde.
intro: Ici, tu retrouveras ce que tu sais. Une question est acquise quand tu la réussis du premier coup, sans regarder la solution.
standing: Où tu en es
path_done: Tu as fini le parcours, et tu sais jouer ton tour.
acquired:
  one: Tu as déjà acquis une question.
  many: Tu as déjà acquis {n} questions.
up_next: La suite pour toi
in_chapter: Lis l'étape « {step} ».
objective:
  turn: Jouer ton tour
  attack: Attaquer et infliger des dégâts
  survive: Survivre à 0 PV
mastered: Maîtrisé
count:
  one: "{n} question acquise sur {total}."
  many: "{n} questions acquises sur {total}."
to_discover:
  one: Une question t'attend dans le chapitre.
  many: "{n} questions t'attendent dans le chapitre."
played:
  one: Un défi ou un combat réussi compte aussi.
  many: "{n} défis ou combats réussis comptent aussi."
games: Les défis et les combats
stars:
  one: Tu as gagné une étoile sur {total}.
  many: Tu as gagné {n} étoiles sur {total}.
no_stars: Il y a {total} étoiles à gagner.
left:
  one: Il te reste une question à revoir.
  many: Il te reste {n} questions à revoir.
none_left: Il ne te reste rien à revoir.
skip: Passer cette question
next: Question suivante
all_done: Bravo, tu as tout revu !
nothing_missed: Rien à revoir pour l'instant. Les questions que tu rates reviendront ici.
trap: Ce qui t'a piégé la dernière fois
belief: {wrong: "Idée fausse :", right: "En réalité :"}
reread: Relire « {step} »
code:
  title: Garder ta progression
  how: Avec ce code, tu retrouves sur n'importe quel appareil tes acquis, tes questions à revoir, tes étoiles, ton héros et ton étape. Pour un devoir, envoie-le à ton professeur, avec ton nom.
  offer: Garde ta progression avec un code
  hand_in: Garder ou envoyer mon code
  send: Si c'est un devoir, envoie ce code à ton professeur, avec ton nom.
  erased: Ce navigateur peut effacer ta progression si tu restes sept jours sans revenir. Garde ce code dans tes notes, ou prends-le en photo.
  enter: J'ai déjà un code
  copy: Copier le code
  field: Tu as déjà un code ? Tape-le ici.
  take: Reprendre ce code
  taken: "Code accepté : {n} acquis."
  missed:
    one: Il t'apporte une question à revoir.
    many: Il t'apporte {n} questions à revoir.
  hero_taken: Tu joues maintenant avec {name}.
  hero_kept: Le code choisissait un autre héros, mais tu gardes {name}, dont tu as rempli la fiche ici.
  kept: Ce que tu avais déjà réussi ici est gardé.
  see: Voir où j'en suis
  empty: Tape d'abord ton code.
  mistyped: "Ce code n'est pas valable : un caractère est faux, ou il en manque un. Rien n'a changé."
  newer: Ce code vient d'une version plus récente du cours. Rien n'a changé.
erase:
  title: Repartir de zéro
  where: Ta progression n'est gardée que dans ce navigateur.
  ask: Effacer ma progression
  sure: Veux-tu tout effacer, dans tous les onglets de ce navigateur ? Tu ne pourras pas revenir en arrière.
  "no": Non, tout garder
  "yes": Oui, tout effacer
  done: Ta progression est effacée.
