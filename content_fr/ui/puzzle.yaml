# Les défis.
kind: Défi
stars:
  one: "{n} étoile sur 3"
  many: "{n} étoiles sur 3"
how: Touche une case pour bouger, un ennemi pour le viser. Aucun dé ne roule avant que ton plan soit prêt.
plan: "**Ton plan :** {steps}."
risky: (attaque d'opportunité !)
too_long: "**Ce plan est trop long.** Annule quelques pas."
empty: "**Ton plan est vide.** Touche une case pour bouger, ou choisis une action, puis confirme."
nothing: Ne rien faire
grade: Valider mon plan
undo: Annuler
action_left: Il te reste ton action.
unconfirmed: Ton dernier geste ne fait pas partie du plan, car tu ne l'as pas confirmé.
sure: Valider ce plan ?
grade_anyway: Valider quand même
go_on: Je continue
third_star: Les trois étoiles se gagnent du premier coup, sans aide.
retry: Autre plan
roll: Lancer les dés
reroll: Relancer
verdict: Revoir ma note
options: Me proposer des choix
which: Quel plan choisis-tu ?
free: Revenir à la grille
help:
  title: Un coup de pouce
  hint: Un indice
  rule: La règle
  solution: La solution
  again: Revoir l'aide
  back: Je réessaie
not_yet: Il y a mieux
solved: Bien vu !
yours: Ton plan
best: Le meilleur
beaten: "**Ton plan réussit {yours} fois sur 100** ; le meilleur, {best}."
won: "**Ton plan réussit {yours} fois sur 100** : c'est le meilleur !"
solution: "**Solution.** {play}."
met: "**Mission accomplie**, cette fois. Ta note ne dépend pas de ces dés."
unmet: "**Mission manquée**, cette fois. Ta note ne dépend pas de ces dés."
