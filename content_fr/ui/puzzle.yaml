# Les défis.
list: Les défis
numbered: Défi {rank} sur {count}
next: Défi suivant
to_fight: Passer au combat
stars:
  one: "{n} étoile sur 3"
  many: "{n} étoiles sur 3"
plan: "**Ton plan :** {steps}."
risky: (attaque d'opportunité !)
too_long: "**Ce plan est trop long.** Annule quelques pas."
empty: "**Ton plan est vide.** Touche une case pour bouger, ou choisis une action."
nothing: Ne rien faire
grade: Valider mon plan
undo: Annuler
retry: Essayer un autre plan
roll: Lancer les dés, pour voir
options: Me proposer des choix
free: Revenir à la grille
beaten: "**Ton plan réussit {yours} fois sur 100** ; le meilleur, {best}."
won: "**Ton plan réussit {yours} fois sur 100** : c'est le meilleur !"
solution: "**Solution.** {play}."
met: "**Mission accomplie**, cette fois. Ta note ne dépend pas de ces dés."
unmet: "**Mission manquée**, cette fois. Ta note ne dépend pas de ces dés."
progress:
  one: "Les défis : {n} étoile sur {total}"
  many: "Les défis : {n} étoiles sur {total}"
