# Le bilan d'un combat : les décisions d'un côté, les dés de l'autre.
# Un coup, tel qu'on le nomme dans une phrase.
play:
  attack: "{means} sur {target}"
  offhand: "{means} en seconde arme sur {target}"
  cleave: Enchaînement sur {target}
  area: "{means}"
  brief: Ton coup
  stand: te relever, puis {blow}
  move: aller en {square}, puis {blow}
  stand_move: te relever, aller en {square}, puis {blow}
  other: un autre coup
  someone: ta cible
# Ce que mesure un nombre. Les PV comptés sont ceux que la cible peut vraiment perdre.
measure:
  hits: "{value} de chances de toucher"
  damage:
    one: "{value} PV retiré en moyenne"
    many: "{value} PV retirés en moyenne"
  bare: "{value} PV"
  damage_twice:
    one: "{value} PV retiré en moyenne, second coup compris"
    many: "{value} PV retirés en moyenne, second coup compris"
  felled: "{value} de chances d'abattre la cible"
  felled_twice:
    one: "{value} ennemi abattu en moyenne, second coup compris"
    many: "{value} ennemis abattus en moyenne, second coup compris"
good:
  struck: "**Bon choix.** {play} : {measure}."
  struck_both: "**Bon choix.** {play} : {hits}, et {measure}."
  spell: "**Un emplacement bien placé.** {play} : {measure}."
  support: "**{means} se défend.** Ce sort ne fait aucun dégât, mais il sert tant que tu gardes ta Concentration."
  rescue: "**Bon choix.** Secourir {target} passe avant les dégâts."
  chasm: "**Bien vu, le gouffre !** Ta Bousculade avait {odds} de chances d'y envoyer {target}."
  hurled: "**Bien vu, le gouffre !** Tu avais {odds} de chances de toucher {target}, et la Poussée faisait le reste."
  ran: "**Bon choix.** Tu n'avais aucun coup franc à porter, alors autant courir."
mistake:
  weaker: "{play} : {measure}. Il y avait mieux : {better} (**{rival}**)."
  end: "Tu as fini ton tour alors que tu pouvais attaquer. Il y avait mieux : {better} (**{rival}**)."
  passive: "Tu as choisi {label} au lieu d'attaquer. Il y avait mieux : {better} (**{rival}**)."
  provoked: "Aller en {square} t'exposait à une attaque d'opportunité : **{risk}** de risque de prendre un coup. Sans ce risque : {better} ({rival})."
  provoked_idly: "Aller en {square} t'exposait à une attaque d'opportunité : **{risk}** de risque de prendre un coup. Mieux valait ne pas bouger."
  passed: "Tu as laissé passer une attaque d'opportunité, qui ne coûtait que ta réaction : {better} (**{rival}**)."
decisions:
  none: "**Aucun choix à comparer** dans ce combat, donc pas d'étoile. Rejoue-le !"
  count:
    one: "**{n} bon choix sur {total}.**"
    many: "**{n} bons choix sur {total}.**"
  zero: "**Aucun bon choix sur {total}.**"
  stars:
    0: Pas d'étoile cette fois.
    1: Cela te vaut une étoile.
    2: Cela te vaut deux étoiles.
    3: Cela te vaut les trois étoiles.
    advised: La troisième étoile se gagne sans conseil après le round 1.
luck:
  none: Il n'y a aucun d20 à compter dans ce combat.
  fortune:
    -2: "**Vraiment pas de chance.**"
    -1: "**Un peu de malchance.**"
    0: "**Des dés ordinaires.**"
    1: "**Un peu de chance.**"
    2: "**Beaucoup de chance.**"
  yours:
    one: Tu as réussi {n} jet sur {total}, contre {expected} en moyenne.
    many: Tu as réussi {n} jets sur {total}, contre {expected} en moyenne.
  yours_zero: Tu n'as réussi aucun jet sur {total}, contre {expected} en moyenne.
  theirs_zero: Tes ennemis n'ont réussi aucun jet sur {total}, contre {expected} en moyenne.
  theirs:
    one: Tes ennemis ont réussi {n} jet sur {total}, contre {expected} en moyenne.
    many: Tes ennemis ont réussi {n} jets sur {total}, contre {expected} en moyenne.
defeat:
  felled: "{Who} t'a fait tomber au round {round} ({means})."
  critical: "{Who} t'a fait tomber au round {round}, sur un coup critique ({means})."
  opportunity: "{Who} t'a fait tomber au round {round}, d'une attaque d'opportunité."
  chasm: "{Who} t'a fait basculer dans le gouffre au round {round}."
  own: Ton propre sort t'a fait tomber au round {round}.
  brief: Tu as perdu tes derniers PV au round {round}.
  left:
    potion: Il te restait une potion.
    second-souffle: Il te restait Second souffle.
    rage: Il te restait une Rage.
    slots:
      one: Il te restait un emplacement de sort.
      many: Il te restait {n} emplacements de sort.
  cause:
    early: Tu n'as même pas eu le temps de jouer.
    dice: Les dés étaient contre toi, et je n'ai pas vu d'erreur.
    both: Les dés n'ont pas aidé, mais tu pouvais mieux jouer.
    choices: "N'accuse pas les d20 : tu pouvais mieux jouer."
    neither: "Je n'ai pas vu d'erreur : ce combat est rude."
