# Les « À toi » de la leçon de probabilités. Des phrases courtes : elles tiennent sur une diapositive.
reveal: Révéler
exact: "Probabilité : {odds}"
frequency: "Fréquence des touches : **{share}**."
range: "Intervalle à {level} : de {low} à {high}"
faces:
  choice: Armure de la cible
  ac: CA {ac}
  question: Avec {bonus} contre CA {ac}, quelles faces touchent ?
  counted:
    one: Contre CA {ac}, **{n} face sur {sides}** touche.
    many: Contre CA {ac}, **{n} faces sur {sides}** touchent.
  odds: "Probabilité de toucher : **{hit}**."
  miss: "Probabilité de rater : {miss}."
  series: "Au moins une touche en {n} attaques :"
  working: 1 − ({miss}){power} = **{odds}**.
pairs:
  first: Premier dé
  second: Second dé
  cells:
    one: "{n} case"
    many: "{n} cases"
  blank: Tableau vide, avec une ligne par face du premier dé et une colonne par face du second.
  label: "Tableau des couples de faces. Cases pleines, qui touchent : {good}. Cases vides, qui ratent : {bad}."
  why:
    normal: "**Jet normal** : seul le premier dé compte."
    advantage: "**Avantage** : pour rater, les deux dés doivent rater."
    disadvantage: "**Désavantage** : les deux dés doivent toucher."
  working:
    normal: "Toucher : {hit} = **{odds}**."
    advantage: "Toucher : 1 − ({miss})² = **{odds}**."
    disadvantage: "Toucher : ({hit})² = **{odds}**."
pool:
  rolls: Total des lancers
  hits: Total des touches
  bad:
    rolls: "Total des lancers : écris un nombre entier, de {low} à {high}."
    hits: "Total des touches : écris un nombre entier, de {low} à {high}."
    swapped: Il y a plus de touches que de lancers. As-tu inversé les deux totaux ?
  blank: Axe des fréquences, encore vide.
  seen: "La classe : {share}"
  usual:
    one: "{share} de ces séries donnent de {low} à {n} touche."
    many: "{share} de ces séries donnent de {low} à {n} touches."
  inside: "**Dans l'intervalle** : le hasard suffit à l'expliquer."
  outside: "**Hors de l'intervalle** : c'est rare, mais possible. Vérifie les comptes et les dés."
simulation:
  first: Lancer {n} attaques
  more: Continuer jusqu'à {n}
  again: Lancer une autre série
  axis: Nombre d'attaques (× 10 par graduation)
  blank: Repère encore vide, pour la fréquence des touches selon le nombre d'attaques.
  label: "Courbe de la fréquence des touches. Après {n} attaques : {share}. {exact}."
  next: Que va faire la courbe si tu continues ?
  end: La fréquence se stabilise près de la probabilité.
spread:
  question: Une attaque inflige {formula}. Ratés compris, quel résultat est le plus probable ? Et que vaut la moyenne ?
  title: Dégâts d'une attaque
  axis: Dégâts
  mark: "Espérance : {mean}"
  nothing: "Aucun dégât : {odds}."
  working: "{hit} (touché) + {critical} (critique)"
  mean: "Espérance : **{mean}** par attaque."
  too_many: Ce diagramme accepte au plus {n} dés de dégâts.
tree:
  successes: Succès déjà cochés
  failures: Échecs déjà cochés
  label: Arbre du prochain jet de mort.
  risk: Risque de mourir
  faces:
    one: "dé : {first}"
    many: "dé : {first} à {last}"
  ticked:
    one: "{successes} succès, {n} échec"
    many: "{successes} succès, {n} échecs"
  end: {dead: Mort, stable: Stabilisé, conscious: Réveillé}
  untold: "{faces}. Cette branche mène à : {state}."
  told: "{faces}. Cette branche, de probabilité {weight}, mène à : {state}. Le risque de mourir y est de {death}."
  start: "En partant de {state}, il finit :"
  odds:
    dead: "**mort** : {odds} ;"
    stable: "**stabilisé** : {odds} ;"
    conscious: "**réveillé** : {odds}."
paper:
  pairs: Le premier dé est en ligne, le second en colonne. Colorie les cases où l'attaque touche avec l'avantage.
  pool: Note tes {n} lancers, puis entoure ceux qui touchent.
