# Les combats.
where: Round {round} · {who} joue
next: "Suite : {who} joue"
undo: Annuler
restart: Recommencer
sure: Reprendre ce combat depuis le début ?
stay: Non, je continue
quit: Oui, recommencer
redeal: Rejouer avec d'autres dés
advice: Un conseil
all_rolls: Tous les jets
sheets: Les fiches des combattants
resumed:
  edited: "**Ce combat a été modifié** depuis ta dernière visite : il reprend au début."
  shortened: "**Ce combat a été corrigé** depuis ta dernière visite : il reprend juste avant le premier coup qui change."
won: "**Victoire !** Tu viens de jouer un combat entier."
lost: "**Défaite.** Ça arrive aux meilleurs. Recommence : les dés seront les mêmes, pas tes choix."
tap_square: Touche la case **{square}**, puis confirme.
tap_button: Choisis « **{label}** ».
sum:
  ask: À toi de compter. Ajoute ton bonus au dé. Quel total annonces-tu au MJ ?
  field: Ton total
  announce: Annoncer
  skip: Voir le résultat
  right: "**{total}, c'est juste.**"
  wrong: "Tu as annoncé {typed} ; **c'était {total}.** Regarde la somme."
mentor:
  says: "**Le mentor :**"
  hit: Bien joué. Ce coup avait {odds} de chances de toucher.
  critical: Un 20 ! Savoure, ça n'arrive qu'une fois sur vingt avec un seul dé.
  slain: Un ennemi de moins, c'est une attaque de moins à subir.
  miss: Ce coup avait {odds} de chances de toucher. C'est le dé qui t'a lâché.
  hindered: Avec le désavantage, tu n'avais que {odds} de chances. Cherche un coup plus franc.
  provoking: Tu quittes son allonge, il peut donc te frapper. Un Désengagement l'aurait évité.
  reaction: Il quitte ton allonge ! Ce n'est pas ton tour, mais ta réaction peut servir.
  dropped_you: À 0 PV, tout n'est pas fini. Sans aide, tu survivrais dans {odds} des cas, et le moindre soin te réveille.
  dropped_ally: "{who} est à 0 PV. Une potion, donnée au contact en action bonus, suffit à réveiller quelqu'un."
  woke_you: Te revoilà ! Tu es encore À terre, et te relever coûte la moitié de ta Vitesse.
  woke_ally: "{who} rouvre les yeux, et ses jets de mort sont oubliés."
why:
  initiative: "Tout combat commence par l'initiative : chacun lance d20 + son modificateur de Dextérité."
  move: Va au contact. Bouger ne prend pas ton action.
  stand: À terre, tu frappes mal. Relève-toi d'abord.
  attack: Tu as encore ton action, et un ennemi à ta portée.
  dash: L'ennemi est trop loin pour attaquer, alors autant courir.
  cure: Une potion ne prend que ton action bonus. C'est le moment.
  cure_self: "Tu es mal en point : soigne-toi d'abord. Une potion ne prend que ton action bonus."
  first_aid: Sans soin à donner, tu peux encore tenter de stabiliser.
  death_save: Lance ton jet de mort. Il faut 10 ou plus.
  react: Frapper maintenant ne te coûte que ta réaction.
  pass: Laisse-le partir.
  end: Il ne te reste rien d'utile à faire.
review:
  title: Retour sur tes décisions
  when: "**Round {round}, {label}.**"
  best_attack: "{odds} de chances de toucher : aucune autre attaque ne faisait mieux."
  worse_attack: "{odds} de chances de toucher, quand une autre attaque en offrait {best}."
  reacted: Une attaque en plus, à {odds} de chances de toucher, pour le prix de ta réaction.
  passed: Tu as laissé passer une attaque qui avait {odds} de chances de toucher.
  shoved: Ta Bousculade avait {odds} de chances de réussir.
  provoked: Ce trajet offrait à l'ennemi une attaque, avec {odds} de chances de te toucher.
  no_attack: Tu n'as pas attaqué. Ta meilleure attaque avait {odds} de chances de toucher.
