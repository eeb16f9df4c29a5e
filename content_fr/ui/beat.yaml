# Un coup, dit en une phrase. « good » et « bad » s'entendent pour l'élève, quel que soit le lanceur.
initiative: Initiative
meanwhile: Pendant ce temps…
nothing: Personne n'a perdu de PV.
parried: Le coup ne passe pas.
sum: "{die}{terms} = **{total}**"
bare: Le dé fait **{total}**
edge:
  advantage: " (avantage : {why})"
  disadvantage: " (désavantage : {why})"
natural_1: Un 1 rate toujours.
natural_20: Un 20 touche toujours.
grazed: "**Écorchure** : même raté, le coup blesse."
dashed: "{Who} fait une Pointe."
struck_by:
  one: "{Who} te touche."
  many: "{Who} te touchent."
against:
  ac: "{sum} contre CA {target}{edge}."
  dc: "{sum} contre DD {target}{edge}."
  ten: "{sum}{edge} ; il fallait 10 ou plus."
  nothing: "{sum}."
damage:
  plain: "Dégâts : {sum}."
  area: "Dégâts : {total}, et la moitié pour {who} (JS réussi)."
  resistance: "Dégâts : {sum}, divisés par deux (résistance)."
  vulnerability: "Dégâts : {sum}, doublés (vulnérabilité)."
  immunity: Son immunité annule les dégâts.
attack:
  good: {hit: Touché !, critical: Coup critique !, miss: "Ouf : raté !"}
  bad: {hit: "Aïe : touché !", critical: "Aïe : coup critique !", miss: Raté.}
save:
  passed: "{Who} réussit son JS."
  failed: "{Who} rate son JS !"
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
  sapped: "**Sape** : son prochain coup a le désavantage."
  slowed: "**Ralentissement** : sa Vitesse perd 2 cases."
  vexed: "**Ouverture** : le coup suivant a l'avantage."
  chilled: Le givre lui retire 2 cases.
  guided: Le prochain coup a l'**avantage**.
moved:
  held: "**{Who}** veut aller en {square}."
  attack: "**{Who}** va en {square} et attaque **{target}** ({means})."
  move: "**{Who}** court jusqu'en {square}."
you:
  first: Tu joues en premier.
  prone: Tu tombes **À terre**.
  hurt: Tu perds **{n} PV**.
  healed: Tu regagnes **{n} PV**.
  woke: Tu te réveilles, avec **{n} PV**.
  dying: Tu es à **0 PV**.
  hope: Tout n'est pas fini.
  stable: Ton état est **stable**.
  dead: "**Ton héros meurt.**"
other:
  first: "{Who} joue en premier."
  hurt: "{Who} perd **{n} PV**."
  healed: "{Who} regagne **{n} PV**."
  woke: "{Who} se réveille, avec **{n} PV**."
  dying: "{Who} est à **0 PV**."
  stable: "{Who} est **stable**."
  dead: "**{Who} meurt.**"
  slain: "{Who} est **hors de combat**."
