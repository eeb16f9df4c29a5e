# Lancer l'initiative et ranger les combattants.
surprised: Qui est surpris ?
side: {nobody: Personne, heroes: Les héros, monsters: Les monstres}
roll: Lancer l'initiative
again: Relancer
reveal: Voir l'ordre
real_dice: "Tape chaque vrai dé dans cet ordre : {names}. Un combattant surpris en lance deux."
dice: Les dés donnent {each}.
got:
  one: "{first} pour {name}"
  many: "{first} et {last} pour {name}"
two_dice: Ceux qui sont surpris ont le désavantage, et lancent donc deux dés.
first: "**Qui joue en premier ?** Choisis son nom."
next: "**Qui joue ensuite ?**"
right: "**Oui !** {name} : {face} {sign} {bonus} = {total}."
wrong: "**Pas encore.** {name} : {face} {sign} {bonus} = {total}. Quelqu'un a un total plus haut, et joue donc avant."
worse_die: La surprise écarte le {dropped}, car on garde le moins bon des deux dés.
tie: "Il y a une égalité : les deux ordres sont permis. Entre héros, ce sont les joueurs qui choisissent ; sinon, c'est le MJ."
done: On joue du plus haut total au plus bas, et cet ordre vaut pour tout le combat.
done_surprise: Cet ordre vaut pour tout le combat. Même surpris, chacun joue dès le premier round.
