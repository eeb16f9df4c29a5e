# Lutte et Bousculade.
choice: Ta manœuvre
manoeuvre: {grapple: Agripper, push: Repousser, knock_down: Renverser}
target: Ta cible
try: Tenter la manœuvre
guess: À ton avis, combien lui faut-il au dé pour résister ?
guess_why: Elle prend son meilleur JS, à {bonus}, et doit atteindre le DD {dc}.
foe: "**{name}**, taille {size} : JS de Force {strength}, JS de Dextérité {dexterity}."
dc: "Toi, taille {size} : **DD {dc}** (Force {strength}, maîtrise {proficiency})."
chosen: "Tu ne lances rien : la cible choisit son meilleur jet, le {save}."
result:
  too_large: "**Impossible.** Ta cible peut te dépasser d'une taille, pas plus : aucun dé n'est lancé."
  resisted: Elle résiste, et tu as dépensé ton attaque.
  grappled: "**Lutte réussie** : elle est Agrippée, et sa Vitesse tombe à 0. Il lui faudra une action pour tenter de se libérer."
  pushed: "**Bousculade réussie** : elle recule de {distance}, sans provoquer d'attaque d'opportunité."
  prone: "**Bousculade réussie** : elle est À terre. Au contact, on l'attaque avec l'avantage."
odds: "Chances qu'elle rate son JS : **{odds}**"
