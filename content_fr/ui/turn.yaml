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
  react: Réaction
  end: Fin du tour
  start: Tour suivant
guess: "Prédis : combien de cases après une Pointe ?"
guess_why: "Tu en avais {left}, et la Pointe en ajoute {speed}."
guess_refused: Sans action, pas de Pointe.
left:
  one: Il te reste {n} case.
  many: Il te reste {n} cases.
refusal:
  not_your_turn: "**Ce n'est pas ton tour.** Pendant celui des autres, seule ta réaction peut servir."
  speed_zero: "**Ta Vitesse est de 0.** Tu ne peux pas te déplacer, même avec une Pointe."
  no_movement: "**Ton déplacement est épuisé.** Pour aller plus loin, il faut une Pointe, qui coûte l'action."
  too_far: "**Trop loin.** Il faut payer {cost} cases d'un coup."
  action_spent: "**Ton action est déjà prise.**"
  bonus_action_spent: "**Ton action bonus est déjà prise.** Tu n'en as qu'une par tour."
  reaction_spent: "**Ta réaction est déjà prise.** Elle revient au début de ton prochain tour."
  interaction_spent: "**Ton interaction gratuite est déjà prise.** Une seconde demande l'action Utilisation."
done:
  dash:
    one: "**Pointe** : ton action ajoute {n} case, ta Vitesse, à ton déplacement."
    many: "**Pointe** : ton action ajoute {n} cases, ta Vitesse, à ton déplacement."
  attack: "**Attaquer prend ton action.** Tu peux te déplacer avant comme après."
  potion: "**Boire une potion prend ton action bonus**, pas ton action."
  walk: "**Un pas coûte {cost} case**, même en diagonale. Bouger ne prend pas ton action."
  difficult: "**En terrain difficile, un pas coûte {cost} cases.**"
  interact: "**C'est gratuit** : tu manipules un objet par tour sans y laisser ton action."
  react: "**Tu réagis** à un déclencheur, par exemple un ennemi qui quitte ton allonge."
ended: "**Aux autres de jouer.** Ce que tu n'as pas dépensé est perdu, sauf ta réaction."
ended_spent: "**Aux autres de jouer.** Ta réaction ne revient pas encore : attends ton tour."
started: "**À toi !** Tout revient au début de ton tour, réaction comprise."
