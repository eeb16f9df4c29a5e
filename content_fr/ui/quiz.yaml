# Les questions.
kicker: Question
mastered: Acquise
your_answer: Ta réponse
in_percent: Ta réponse, en %
how:
  choice: Une seule réponse.
  several: Coche tout ce qui convient.
  order: Touche les propositions dans l'ordre. Touche de nouveau pour annuler.
submit: Valider
retry:
  number: D'autres nombres
  other: Un autre cas
ask: {hint: Un indice, rule: La règle, solution: La solution}
help: {hint: "**Indice.**", rule: "**La règle.**"}
right: "**Juste !**"
wrong: "**Pas tout à fait.**"
unforeseen: "**Ce n'est pas {typed}, mais {answer}.**"
wrongly_ticked: "**Pas tout à fait.** Tu as coché ceci à tort :"
forgotten: "**Presque !** Ce que tu as coché est juste, mais il manque ceci :"
misplaced: "**Pas tout à fait.** Cette proposition arrive trop tôt :"
quoted: "{text} →"
answer: "**Réponse : {answer}.**"
again: Réussis-en une autre du premier coup, et cette question sera acquise.
incomplete:
  choice: Choisis d'abord une réponse.
  several: Coche d'abord au moins une réponse.
  order: Touche d'abord toutes les propositions, dans l'ordre.
check:
  sum: "Le calcul « {sum} » ne se lit pas. Il peut utiliser + - * / // ( ) min max, et les nombres nommés : {names}."
  foreign: La clé « {key} » ne va pas avec une question de genre {kind}.
  combinations: "« numbers » donne trop de combinaisons : la limite est de {limit}."
  not_numeric: "« ask » : « {key} » ne donne pas un nombre dans cette situation."
  draw: "Avec {draw} : {cause}"
  no_numbers: "Il faut au moins deux tirages où la bonne réponse (deux décimales au plus) et celles de « mistakes » diffèrent toutes ; il y en a {n}. Ajoute des valeurs dans « numbers »."
  same_options: Deux options ont le même texte.
  rights:
    choice: "Il faut exactement une option avec « right: true »."
    several: "Il faut au moins une option avec « right: true »."
    order: "Les options s'écrivent dans le bon ordre, sans « right »."
