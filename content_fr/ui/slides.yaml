# La projection.
enter: Projeter
leave: Quitter
finish: Terminer
previous: Précédent
next: Suivant
skip: Passer à la diapositive suivante
reveal: Révéler
answer: Réponse
next_case: Cas suivant
onward: Section suivante
reset: Remettre à zéro
reset_sure: Tout remettre à zéro ? Les réponses, les dés et les totaux de la classe seront effacés.
reset_yes: Oui, tout effacer
reset_no: Non, continuer
real_dice: Vrai dé
force: Forcer {face}
too_long: Cette diapositive ne retient pas plus de lancers. Reviens en arrière, ou passe à la suivante.
traps: Les erreurs fréquentes
to_traps: Les erreurs
pool_how: Écris les deux totaux de la classe. Si tu les laisses vides, l'ordinateur lance les dés à sa place.
simulated: Ces totaux sont simulés.
how:
  number: Écris ton nombre sur l'ardoise.
  choice: Il y a une seule bonne réponse.
  several: Il peut y avoir plusieurs bonnes réponses.
  order: Range les lettres dans l'ordre.
picture:
  scene: "Dans une salle du donjon : {who}."
  ac: CA {ac}
  covered: CA {ac} + {bonus} = {total}
  total: "{total} pour toucher"
  steps:
    one: Brann avance de {n} case, jusqu'au squelette.
    many: Brann avance de {n} cases, jusqu'au squelette.
  mean: "Moyenne : {mean}"
  share:
    one: "{n} touche sur {rolls} : {share}"
    many: "{n} touches sur {rolls} : {share}"
bad_projection: "Le paramètre projection={value} est ignoré : il vaut 1 ou 0."
bad_seed: "Le paramètre graine={value} est ignoré : il faut un nombre entier de 0 à {limit}."
bad_slide: "Le paramètre diapo={value} est ignoré : il faut un nombre entier, à partir de 1."
bad_state: "Le paramètre etat est ignoré : ce lien est incomplet. Les réponses et les dés repartent de zéro."
