# La page de révision et la sauvegarde.
intro: Une question est acquise quand tu la réussis du premier coup, sans regarder la solution.
objective:
  turn: Jouer ton tour
  attack: Attaquer et infliger des dégâts
  survive: Survivre à 0 PV
mastered: Maîtrisé
not_mastered: Pas encore maîtrisé
count:
  one: "{n} question acquise sur {total}."
  many: "{n} questions acquises sur {total}."
played:
  one: Un défi ou un combat réussi compte aussi.
  many: "{n} défis ou combats réussis comptent aussi."
go: Continuer
to_review: À revoir
retry: Voici ce qui t'a piégé, avec d'autres nombres ou une autre situation.
nothing_missed: Rien pour l'instant. Les questions que tu rates reviendront ici.
later:
  one: Une autre attendra ta prochaine visite.
  many: "{n} autres attendront ta prochaine visite."
trap: "Idée fausse :"
reread: Relire « {step} »
code:
  title: Changer d'appareil
  how: Ce code contient tes acquis et ton étape. Sur l'autre appareil, ouvre cette page et tape-le.
  field: Code venu d'un autre appareil
  take: Reprendre ce code
  taken: "Code accepté : {n} acquis. Ce que tu avais déjà ici est gardé."
  empty: Tape d'abord le code affiché sur l'autre appareil.
  mistyped: "Ce code n'est pas valable : un caractère est sans doute faux ou manquant. Rien n'a changé."
  newer: Ce code vient d'une version plus récente du cours. Rien n'a changé.
erase:
  title: Repartir de zéro
  where: Ta progression n'est gardée que dans ce navigateur.
  ask: Effacer ma progression
  sure: Tout effacer, dans tous les onglets de ce navigateur ? On ne peut pas revenir en arrière.
  "no": Non, garder
  "yes": Oui, tout effacer
  done: Ta progression est effacée.
