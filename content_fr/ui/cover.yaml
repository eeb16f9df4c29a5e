# Le tir sur une cible à l'abri.
choice: L'abri de la cible
shoot: Tirer
guess: "Prédis : quel total faut-il atteindre ?"
why:
  none: À découvert, c'est simplement sa CA.
  half: L'abri partiel ajoute {bonus} à sa CA de {ac}.
  three_quarters: L'abri supérieur ajoute {bonus} à sa CA de {ac}.
go_round: En contournant le mur, tu passerais de {here} à {there} de chances.
drawing:
  none: Une archère vise un gobelin à découvert.
  half: Un muret cache le gobelin jusqu'à la taille.
  three_quarters: Seuls les yeux et les oreilles du gobelin dépassent du mur.
  total: Le mur cache tout le gobelin, et la flèche ne peut pas passer.
