# Un coup, dit en une phrase. « good » et « bad » s'entendent pour l'élève, quel que soit le lanceur.
initiative: Initiative
meanwhile: Pendant ce temps…
nothing: Personne n'a perdu de PV.
parried: Le coup ne passe pas.
sum: "{die}{terms} = **{total}**"
advantage: ", avec l'avantage"
disadvantage: ", avec le désavantage"
against:
  ac: "{sum} contre CA {target}{edge}."
  dc: "{sum} contre DD {target}{edge}."
  ten: "{sum}, et il fallait 10{edge}."
  nothing: "{sum}."
damage:
  plain: "Dégâts : {sum}."
  floor: "Dégâts : {sum}."
  saved: "Dégâts : la moitié de {sum}."
  resistance: "Résistance : la moitié de {sum}."
  vulnerability: "Vulnérabilité : le double de {sum}."
  immunity: Immunité.
attack:
  good: {hit: Touché !, critical: Coup critique !, miss: "Ouf : raté !"}
  bad: {hit: "Aïe : touché !", critical: "Aïe : coup critique !", miss: Raté.}
save:
  passed: "{save} réussi."
  failed: "{save} raté."
check:
  passed: Réussi !
  failed: Raté.
death:
  success: Un succès.
  failure: Un échec.
  two_failures: Deux échecs !
  revival: Un 20 !
sneaked: "**Attaque sournoise !**"
mark:
  sapped: "**Sape** gêne sa prochaine attaque."
  slowed: "**Ralentissement** : −2 cases."
  vexed: "**Ouverture** : avantage au prochain coup."
  chilled: Le givre lui retire 2 cases.
  guided: "**Avantage** au prochain coup."
moved:
  held: "**{who}** veut aller en {square}."
  attack: "**{who}** va en {square} et attaque **{target}** ({means})."
  move: "**{who}** court jusqu'en {square}."
you:
  first: Tu joues en premier.
  hurt: Tu perds **{n} PV**.
  healed: Tu regagnes **{n} PV**.
  woke: Tu te réveilles, avec **{n} PV**.
  dying: Tu es à **0 PV**.
  stable: Ton état est **stable**.
  dead: "**Ton héros meurt.**"
other:
  first: "{who} joue en premier."
  hurt: "{who} perd **{n} PV**."
  healed: "{who} regagne **{n} PV**."
  woke: "{who} se réveille, avec **{n} PV**."
  dying: "{who} est à **0 PV**."
  stable: "{who} est **stable**."
  dead: "**{who} meurt.**"
  slain: "{who} est **hors de combat**."
