# Un défi ou un combat projeté, que la classe joue à main levée.
fight: Combat
round: Round {n}
mission: "**Mission :**"
gear: "**{name}** : {gear}"
in_full: "**Un des plans :**"
how: À chaque tour du héros, la classe choisit son plan **à main levée**.
out: hors jeu
condition: "{name} : {states}."
question: Que fait {name} ?
asked: Il lui reste **{n} PV**. On vote à main levée !
met: "**Mission accomplie**, cette fois."
unmet: "**Mission manquée**, cette fois."
hands:
  total: "{n} voix"
  more: Une voix de plus pour le plan {letter}
  fewer: Une voix de moins pour le plan {letter}
  field: "Plan {letter} : {n} voix. Tape un nombre pour le changer."
  bad: "« {value} » n'est pas un nombre de voix. Pour le plan {letter}, tape un nombre entier de 0 à {most}."
tie:
  title: Égalité !
  how: "Ces plans ont **{n} voix** chacun : un d{sides} va les départager."
chosen:
  class: La classe a choisi le **plan {letter}**.
  mentor: Le mentor choisit le **plan {letter}**.
  tie: "Le dé fait **{face}** : c'est le **plan {letter}**."
# Le titre d'un plan, puis ses étapes. {thing} est {means}, sans majuscule.
plan:
  attack: Frapper {target}
  shoot: Viser {target}
  cast: Lancer un sort sur {target}
  cast_at: Lancer un sort en {square}
  cast_self: Lancer un sort
  push: Pousser {target} dans le vide
  dodge: Esquiver
  disengage: Se désengager
  dash: Courir (Pointe)
  cure: Soigner {target}
  cure_self: Se soigner
  first_aid: Secourir {target}
  hide: Se cacher
  search: Chercher l'ennemi
  ready: Préparer une attaque
  wait: Attendre
step:
  stay: sur place
  move: aller en {square}
  stand: se relever
  attack: "{thing}"
  shoot: "{thing}"
  offhand: puis {thing}
  cleave: puis enchaîner
  cast: "{means}"
  cast_at: "{means}"
  cure: soigner {target}
  cure_self: se soigner
  hide_bonus: se cacher
  dash_bonus: Pointe
onward:
  plans: Voir les plans
  initiative: Lancer l'initiative
  play: Jouer le plan {letter}
  mentor: Jouer le plan du mentor
  tie: Départager
  roll:
    one: Lancer le dé
    many: Lancer les dés
  damage: Lancer les dégâts
  healing: Lancer les soins
  plays: "{Who} joue"
  next: Suite
  answer: Voir la réponse
  vote: Passer au vote
  end: Fin du combat
dice:
  pool:
    one: d{sides}
    many: "{n}d{sides}"
  field:
    one: Vrai {dice}
    many: Vrais dés ({dice})
  count:
    one: Il faut un seul nombre, celui du {dice}, sans bonus.
    many: Il faut {n} nombres, un par dé ({dice}), sans bonus.
roll_for:
  attack: Jet d'attaque
  damage: Les dégâts
  healing: Les soins
  save: Jet de sauvegarde
  check: Un test
  death: Jet de mort
against:
  ac: contre CA {n}
  dc: contre DD {n}
  ten: il faut 10
amount:
  damage:
    one: dégât
    many: dégâts
  healing:
    one: PV de soins
    many: PV de soins
edge:
  advantage: "Avantage : {why}."
  disadvantage: "Désavantage : {why}."
answer:
  title: Réponse
  mission: "Les chances de réussir la mission :"
  best: le meilleur
  mentors: choix du mentor
  played: joué
  damage: Dégâts moyens
  fells: Abattre un ennemi
  hurt: Perdre des PV
  riposte: "Perdre des PV : en chemin, ou si les ennemis ripostent avant le tour des alliés."
  too_many: Ce round a trop d'issues pour tout calculer.
end:
  caption: Fin du combat
  won:
    one: Plus un ennemi debout, en **un seul round**.
    many: Plus un ennemi debout, après **{n} rounds**.
  lost:
    one: Plus un héros debout, dès le **premier round**.
    many: Plus un héros debout, après **{n} rounds**.
  drawn:
    one: Les deux camps sont encore debout.
    many: Après **{n} rounds**, les deux camps sont encore debout.
  debrief: "Qu'est-ce qui a le plus compté : les **choix** de la classe, ou les **dés** ?"
