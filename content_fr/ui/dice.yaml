# Pour l'auteur d'un exemple ou d'une question : les dés que lance la règle, et pourquoi.
too_few:
  one: "{cause} Il manque un résultat dans « dice » : la règle lance ici {n} dé à {sides} faces."
  many: "{cause} Il manque un ou plusieurs résultats dans « dice » : la règle lance ici {n} dés à {sides} faces."
too_many:
  one: "{cause} Corrige « given », ou retire le dé de « dice » : la règle n'en lance aucun."
  many: "{cause} Corrige « given », ou retire des dés de « dice » : la règle en lance {used}, et {n} sont donnés."
bad_face: "{cause} Or, dans « dice », un d{sides} n'a pas de face {face}."
none: Cette règle se passe de dés.
formula:
  one: La formule {formula} compte {n} dé.
  many: La formule {formula} compte {n} dés.
who:
  attack: Le jet d'attaque
  save: Le JS
  initiative: L'initiative de « {name} »
  command: À la commande {rank} (« {command} »), un jet
grid:
  blessing: "{who} ajoute le d4 de la Bénédiction."
  miss: "Cette attaque rate ({face} au dé, total {total}) : ses dés de dégâts ne servent pas."
  formula: "{who} vaut {formula}."
  end: Toutes les commandes sont jouées.
d20:
  plain: "{who} prend un seul d20, sans avantage ni désavantage."
  cancelled: "{who} prend un seul d20 : l'avantage et le désavantage s'annulent."
  advantage: "{who} prend deux d20, à cause de l'avantage{sources}."
  disadvantage: "{who} prend deux d20, à cause du désavantage{sources}."
no_damage: Sans « damage », aucun dé de dégâts n'est lancé.
flat_damage: "Les dégâts sont fixes : ils ne prennent aucun dé."
obstacle:
  cannot_act: l'attaquant est hors d'état d'agir
  total_cover: la cible a un abri total
  out_of_range: la cible est hors de portée ou d'allonge
attack:
  impossible: "L'attaque est impossible, car {why} : aucun dé ne sert."
  compared: "{face} au dé, total {total} contre CA {armor}"
  covered: "{face} au dé, total {total} contre CA {armor}, abri compris"
  natural: "{face} naturel"
  helpless: cible paralysée ou inconsciente, à 1,50 m
  miss:
    one: "L'attaque rate ({how}) : le dé de dégâts ne sert pas."
    many: "L'attaque rate ({how}) : les dés de dégâts ne servent pas."
  hit: "L'attaque touche sans critique ({how}) : on lance ses dégâts, {damage}."
  critical: "Le coup est critique ({how}) : ses dés de dégâts sont doublés, soit {damage}."
save:
  outright: "L'état {condition} fait rater ce JS d'office : aucun d20 n'est lancé."
  failed_outright: Le JS est raté
  success: Le JS est réussi ({face} au dé, total {total} contre DD {dc})
  failure: Le JS est raté ({face} au dé, total {total} contre DD {dc})
  unharmed:
    one: "{verdict} et, sans « half », la cible ne subit rien : le dé de dégâts ne sert pas."
    many: "{verdict} et, sans « half », la cible ne subit rien : les dés de dégâts ne servent pas."
  halved: "{verdict}, mais « half » laisse la moitié des dégâts : on lance quand même {damage}."
  harmed: "{verdict} : on lance les dégâts, {damage}."
event:
  none: "Dégâts et soins s'écrivent en nombres : seuls death_save et first_aid lancent un dé."
  thrown: "À l'événement {rank}, le personnage est mourant : {name} prend un d20."
  unused: "À l'événement {rank}, le personnage est {state} : {name} ne lance aucun dé."
  state: {conscious: conscient, stable: déjà stabilisé, dead: déjà mort}
