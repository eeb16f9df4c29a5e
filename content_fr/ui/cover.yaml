# Le tir sur une cible à l'abri.
choice: L'abri de la cible
shoot: Tirer
guess: À ton avis, quel total faut-il atteindre ?
why:
  none: "La cible est à découvert : il suffit d'atteindre sa CA."
  half: L'abri partiel ajoute {bonus} à sa CA de {ac}.
  three_quarters: L'abri supérieur ajoute {bonus} à sa CA de {ac}.
go_round: En contournant le mur, tes chances passeraient de {here} à {there}.
drawing:
  none: Une archère vise un gobelin à découvert.
  half: Un muret cache le gobelin jusqu'à la taille.
  three_quarters: Seuls les yeux et les oreilles du gobelin dépassent du mur.
  total: Le mur cache tout le gobelin, et la flèche ne peut pas passer.
