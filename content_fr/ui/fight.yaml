# Les combats.
next: Suite
hurry: Plus vite
undo: Annuler mon dernier geste
restart: Recommencer
sure: Reprendre ce combat depuis le début ?
stay: Non, je continue
quit: Oui, recommencer
redeal: Rejouer le combat
advice: Un conseil
advice_cost: Désormais, un conseil coûte la troisième étoile.
resumed:
  edited: "**Ce combat a été modifié** depuis ta dernière visite : il reprend au début."
  shortened: "**Ce combat a été corrigé** depuis ta dernière visite : il reprend juste avant le premier coup qui change."
won: Victoire !
lost: Défaite
drawn: Personne ne l'emporte
sum:
  title: À toi de compter
  ask: Ton bonus d'attaque est de **{bonus}**. Quel total annonces-tu au MJ ?
  blessed: Ton bonus d'attaque est de **{bonus}**, et le d4 de Bénédiction fait **{d4}**. Quel total annonces-tu au MJ ?
  field: Ton total
  announce: Annoncer
  skip: Voir le résultat
  right: "**{total}, c'est juste.**"
  wrong: Ce n'est pas {typed}, mais **{total}**.
mentor:
  says: "**Le mentor :**"
  hit: Bien joué. Ce coup avait {odds} de chances de toucher.
  critical: Un 20 ! Savoure, ça n'arrive qu'une fois sur vingt avec un seul dé.
  helpless: Au contact, tout coup qui touche une cible Paralysée ou Inconsciente est critique.
  slain: Un ennemi de moins, c'est une attaque de moins à subir.
  miss: Ce coup avait {odds} de chances de toucher. C'est le dé qui t'a lâché.
  hindered: Avec le désavantage, tu n'avais que {odds} de chances. Cherche un coup plus franc.
  provoking: Il peut te frapper, car tu quittes son allonge. Un Désengagement l'aurait évité.
  reaction: Il quitte ton allonge ! Ce n'est pas ton tour, mais ta réaction peut servir.
  dropped_you: À 0 PV, tout n'est pas fini. Sans aide, tu survivrais dans {odds} des cas, et le moindre soin te réveille.
  dropped_ally: "{Who} est à 0 PV. Le moindre soin, potion ou sort, suffit à réveiller quelqu'un."
  woke_you: Te revoilà ! Tu es encore À terre, et te relever coûte la moitié de ta Vitesse.
  woke_ally: "{Who} rouvre les yeux, et ses jets de mort sont oubliés."
why:
  initiative: "Tout combat commence par l'initiative : chacun lance un d20 et ajoute son modificateur de Dextérité."
  move: Va au contact. Bouger ne prend pas ton action.
  stand: À terre, tu frappes mal. Relève-toi d'abord.
  attack: Tu as encore ton action, et un ennemi à ta portée.
  dash: L'ennemi est trop loin pour attaquer, alors autant courir.
  dash_bonus: L'ennemi est loin. Cours avec ton action bonus, et garde ton action pour frapper.
  offhand: Tu as frappé avec une arme Légère. Ta seconde arme peut frapper aussi.
  cleave: Un autre ennemi est voisin du premier. Enchaîne tout de suite, c'est gratuit.
  sneak: Ce coup remplit les conditions de l'Attaque sournoise. S'il touche, ajoute 1d6.
  move_to_burn: De cette case, ton cône de Mains brûlantes prend plusieurs ennemis, et aucun allié.
  move_to_cleave: Place-toi contre deux ennemis côte à côte. Un coup au but te permettra d'enchaîner.
  move_to_rescue: Un allié est à 0 PV. Rejoins-le pour le soigner.
  move_to_shoot: Ta cible est à l'abri. De cette case, tu la vois mieux.
  move_to_cover: Ton action est passée. Il te reste du déplacement pour te mettre à l'abri des tirs.
  second-souffle: Tu as perdu la moitié de tes PV. Second souffle ne prend que ton action bonus.
  rage: Entre en Rage avant de frapper. Tu feras plus mal, et les armes te blesseront moitié moins.
  rage_again: Tu n'as pas attaqué ce tour-ci. Prolonge ta Rage avec ton action bonus.
  break_free: Personne n'est à ta portée, et tu ne peux pas bouger. Dégage-toi.
  hide: Tu n'as personne à frapper. Si tu réussis à te cacher, ta prochaine attaque aura l'avantage.
  hide_bonus: Ton abri le permet. Cache-toi en action bonus, pour attaquer avec l'avantage.
  search: Un ennemi se cache. Cherche-le.
  ready: Personne n'est à ta portée. Prépare une attaque pour le premier qui viendra.
  react_readied: Voilà l'ennemi que tu attendais. Ton attaque ne coûte plus que ta réaction.
  knock_out: Assommé, il ne se battra plus, et il restera en vie.
  cure: Un allié est à 0 PV, et le moindre soin le réveille. C'est le plus urgent.
  cure_self: "Tu es mal en point : soigne-toi d'abord. Une potion ne prend que ton action bonus."
  first_aid: Tu n'as aucun soin à donner, mais tu peux tenter de stabiliser ton allié.
  death_save: Lance ton jet de mort. Il faut 10 ou plus.
  react: Frapper maintenant ne te coûte que ta réaction.
  pass: Même avec +5 à la CA, ce coup te toucherait. Garde ton emplacement.
  end: Il ne te reste rien d'utile à faire.
review:
  open: Voir le bilan
  title: Le bilan
  back: Revoir la grille
  decisions: Tes décisions
  dice: Les dés des deux camps
  when: "**Round {round}.**"
retrial:
  start: Rejouer ce tour
  title: Le même tour, autrement
  find: Cherche un meilleur coup, puis termine ton tour.
  found: Trouvé !
  missed: Pas encore
  unjudged: Ce tour-là ne se compare pas exactement à l'autre. Essaie une attaque.
  again: Réessayer
  back: Revenir au bilan
