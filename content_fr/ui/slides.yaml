# La projection.
enter: Projeter
leave: Quitter
previous: Précédent
next: Suivant
reveal: Révéler
reset: Remettre à zéro
onward: Section suivante
real_dice: Vrai dé
force: Forcer {face}
traps: Les erreurs fréquentes
which_plan: Quel plan choisis-tu ?
how:
  choice: Une seule réponse.
  several: Il peut y avoir plusieurs réponses.
  order: Range les lettres dans l'ordre.
bad_projection: "Le paramètre projection={value} est ignoré : il vaut 1 ou 0."
bad_seed: "Le paramètre graine={value} est ignoré : il faut un nombre entier de 0 à {limit}."
bad_slide: "Le paramètre diapo={value} est ignoré : cette étape n'a pas de diapositive de ce numéro."
