# Lancer l'initiative et ranger les combattants.
surprised: Qui est surpris ?
side: {nobody: Personne, heroes: Les héros, monsters: Les monstres}
roll: Lancer l'initiative
again: Relancer
reveal: Voir l'ordre
two_dice: Le camp surpris a le désavantage, d'où ses deux dés.
first: "**Qui joue en premier ?** Choisis son nom."
next: "**Qui joue ensuite ?**"
right: "**Oui !** {name} : {face} {sign} {bonus} = {total}."
wrong: "**Pas encore.** {name} : {face} {sign} {bonus} = {total}, et un total plus haut attend son tour."
worse_die: La surprise écarte le {dropped}, car on garde le pire dé.
tie: "Égalité : les deux ordres sont permis. Entre héros, les joueurs choisissent ; sinon, c'est le MJ."
done: Du plus haut total au plus bas, cet ordre vaut pour tout le combat.
done_surprise: Cet ordre vaut pour tout le combat. Même surpris, chacun joue dès le premier round.
