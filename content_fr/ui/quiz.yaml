# Les questions.
kicker: Question
mastered: Acquise
your_answer: Ta réponse
in_percent: Ta réponse, en %
how:
  choice: Choisis une seule réponse.
  several: Coche tout ce qui convient.
  order: Touche les propositions dans l'ordre. Pour en retirer une, touche-la de nouveau.
submit: Valider
retry:
  number: D'autres nombres
  other: Un autre cas
  same: Réessayer ce cas
ask: {hint: Un indice, rule: La règle, solution: La solution}
help: {hint: "**Indice.**", rule: "**La règle.**"}
right: "**Juste !**"
wrong: "**Pas tout à fait.**"
unforeseen: "**Ce n'est pas {typed}, mais {answer}.**"
wrongly_ticked: "**Pas tout à fait.** Tu as coché ceci à tort :"
forgotten: "**Presque !** Ce que tu as coché est juste, mais il manque ceci :"
misplaced: "**Pas tout à fait.** Cette proposition arrive trop tôt :"
because: →
answer: "**Réponse : {answer}.**"
again: Réussis encore un cas du premier coup, et cette question sera acquise.
incomplete:
  choice: Choisis d'abord une réponse.
  several: Coche d'abord au moins une réponse.
  order: Touche d'abord toutes les propositions, dans l'ordre.
# Expressions régulières, lues sur le texte d'une option sans majuscules ni accents.
options:
  about_the_others: >-
    \b(reponses?|propositions?|options?|choix|affirmations?)\s(precedente?s?|ci-dess[ou]+s)
    | \b(ci-dessus|qui\sprecede(nt)?|de\stout\s(cela|ca))$
    | ^(aucune?|tou(te)?s)\s(des|de\sces|les|ces)\s(\w+\s)?(reponses|propositions|options|choix|affirmations|precedente?s|autres)\b
    | ^(aucune?\sdes|(tou(te)?s\s)?les)\s(deux|trois|quatre)(\sa\sla\sfois)?$
    | ^(ni\sl'une?,?\sni\sl'autre|l'une?\s(et|ou)\sl'autre|tout\s(cela|ca)|(une\s)?autre(\sreponse|\schose)?)$
  about_a_place: >-
    \b(reponses?|propositions?|options?)\s([a-f]|[1-6])(\s(et|ou)\b|,|$)
    | ^([a-f],\s)*[a-f]\s(et|ou)\s[a-f]\b
    | \b(premieres?|deuxieme|seconde|troisieme|dernieres?)\s(reponse|proposition|option)
check:
  braces: 'Pour afficher des accolades, écris \{ et \}.'
  lone_brace: "« {words} » s'affiche tel quel : il lui manque une accolade."
  shuffled: "Les options sont mélangées à chaque essai : cite les autres par leurs mots, pas par leur lettre ni par leur rang."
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
