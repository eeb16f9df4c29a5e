# Dépenser son tour.
yours: Ton tour
theirs: Le tour des autres
squares:
  one: "Il reste {n} case sur {of}"
  many: "Il reste {n} cases sur {of}"
resource: {action: Action, bonus_action: Action bonus, reaction: Réaction, interaction: Interaction}
token: {ready: disponible, spent: dépensée, waiting: attend ton tour}
move:
  dash: Pointe
  attack: Attaque
  potion: Potion
  walk: Un pas
  difficult: Un pas en terrain difficile
  interact: Ouvrir une porte
  utilize: Utilisation
  react: Réaction
  end: Fin du tour
  start: Tour suivant
guess: À ton avis, combien de cases auras-tu après une Pointe ?
guess_why: "Tu en avais {left}, et la Pointe en ajoute {speed}."
guess_refused: La Pointe demande une action, et tu n'en as pas pour l'instant.
left:
  one: Il te reste {n} case.
  many: Il te reste {n} cases.
refusal:
  not_your_turn: "**Ce n'est pas ton tour.** Pendant celui des autres, seule ta réaction peut servir."
  speed_zero: "**Ta Vitesse est de 0.** Tu ne peux pas te déplacer, même avec une Pointe."
  no_movement: "**Ton déplacement est épuisé.** Pour aller plus loin, il faut une Pointe, qui coûte l'action."
  too_far: "**C'est trop loin.** Il te faudrait {cost} cases."
  action_spent: "**Ton action est déjà prise.**"
  bonus_action_spent: "**Ton action bonus est déjà prise.** Tu n'en as qu'une par tour."
  reaction_spent: "**Ta réaction est déjà prise.** Elle revient au début de ton prochain tour."
  interaction_spent: "**Ton interaction gratuite est déjà prise.** Pour un deuxième objet, il faut l'action Utilisation."
done:
  dash:
    one: "**Tu gagnes {n} case.** La Pointe prend ton action et ajoute ta Vitesse à ton déplacement."
    many: "**Tu gagnes {n} cases.** La Pointe prend ton action et ajoute ta Vitesse à ton déplacement."
  attack: "**Attaquer prend ton action.** Tu peux te déplacer avant comme après."
  potion: "**Boire une potion prend ton action bonus**, pas ton action."
  walk: "**Un pas coûte {cost} case**, même en diagonale. Bouger ne prend pas ton action."
  difficult: "**En terrain difficile, un pas coûte {cost} cases.**"
  interact: "**La porte s'ouvre, et c'est gratuit.** Le premier objet du tour ne prend pas ton action."
  utilize: "**Tu tires un levier, et cela prend ton action.** Seul le premier objet du tour était gratuit."
  utilize_first: "**Tu te sers d'une trousse de soins, et cela prend ton action** : cet objet la réclame. Ton interaction gratuite, elle, reste disponible."
  react: "**Tu réagis** à un déclencheur, par exemple un ennemi qui quitte ton allonge."
ended: "**Aux autres de jouer.** Ce que tu n'as pas dépensé est perdu, sauf ta réaction."
ended_spent: "**Aux autres de jouer.** Ta réaction ne revient pas encore : attends ton tour."
started: "**À toi !** Tout revient au début de ton tour, réaction comprise."
