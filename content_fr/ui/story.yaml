# Le récit de ce qui se passe sur la grille.
does:
  initiative: "**Initiative !**"
  move:
    one: "**{who}** va en {square} ({n} case)."
    many: "**{who}** va en {square} ({n} cases)."
  stand:
    one: "**{who}** se relève ({n} case)."
    many: "**{who}** se relève ({n} cases)."
  drop_prone: "**{who}** se jette **À terre**."
  attack: "**{who}** attaque **{target}** ({means})."
  offhand: "**{who}** attaque **{target}** de sa seconde arme ({means})."
  cleave: "**{who}** enchaîne sur **{target}**."
  cast: "**{who}** lance {means} sur **{target}**."
  cast_at: "**{who}** lance {means} en {square}."
  cast_self: "**{who}** lance {means}."
  second-souffle: "**{who}** prend son Second souffle."
  rage: "**{who}** entre en **Rage**."
  rage_again: "**{who}** prolonge sa Rage d'un round."
  dash: "**{who}** fait une Pointe : sa Vitesse s'ajoute à son déplacement."
  dash_bonus: "**{who}** fait une Pointe en action bonus."
  disengage: "**{who}** se désengage : aucune attaque d'opportunité ce tour-ci."
  disengage_bonus: "**{who}** se désengage en action bonus (Ruse)."
  escape: "**{who}** se désengage en action bonus (Fuite agile)."
  dodge: "**{who}** esquive : les attaquants dans son champ de vision ont le désavantage."
  help: "**{who}** distrait **{target}** : avantage au prochain allié qui l'attaque."
  push: "**{who}** tente de repousser **{target}**, qui fait un JS."
  knock_down: "**{who}** tente de renverser **{target}**, qui fait un JS."
  grapple: "**{who}** tente d'agripper **{target}**, qui fait un JS."
  release: "**{who}** lâche prise."
  break_free: "**{who}** tente de se dégager."
  hide: "**{who}** tente de se cacher."
  hide_bonus: "**{who}** tente de se cacher en action bonus."
  search: "**{who}** cherche qui se cache."
  ready: "**{who}** prépare une attaque ({means}) pour le premier ennemi qui viendra à sa portée."
  cure: "**{who}** soigne **{target}** ({means})."
  cure_self: "**{who}** se soigne ({means})."
  first_aid: "**{who}** porte secours à **{target}**."
  death_save: "**{who}** fait un jet de mort."
  react: "**{who}** réagit : attaque d'opportunité sur **{target}** ({means})."
  react_readied: "**{who}** déclenche son attaque préparée contre **{target}** ({means})."
  redirect: "**{who}** échange sa place avec **{target}**, qui devient la cible."
  knock_out: "**{who}** retient son coup."
  spare_not: "**{who}** ne retient pas son coup."
  pass: "**{who}** garde sa réaction."
  end: "**{who}** termine son tour."
provoked: "{who} s'éloigne : **attaque d'opportunité** possible pour {foes}."
affected:
  sapped: "**Sape** : {who} aura le désavantage à sa prochaine attaque."
  slowed: "**Ralentissement** : {who} perd 3 m (2 cases) de Vitesse."
  vexed: "**Ouverture** : son attaquant aura l'avantage à sa prochaine attaque contre {who}."
  raging: Les dégâts contondants, perforants et tranchants lui font moitié moins mal, et ses attaques de Force gagnent +2 aux dégâts.
  grappled: "{who} subit l'état **Agrippé** : sa Vitesse tombe à 0."
  hidden: "{who} a l'état **Invisible** tant que sa cachette tient."
  knocked_out: "{who} tombe à **1 PV** et subit l'état **Inconscient**."
  chilled: "Le givre retire 3 m (2 cases) de Vitesse à {who}."
  guided: "{who} scintille : la prochaine attaque qui vise cette créature a l'**avantage**."
  shielded: "**+5 à la CA** jusqu'au début de son prochain tour."
  blessed: "{who} ajoute **1d4** à ses jets d'attaque et à ses JS."
  held: "{who} subit l'état **Paralysé**."
freed:
  raging: "{who} sort de sa Rage."
  grappled: "{who} est libre."
  hidden: "{who} redevient visible."
  knocked_out: "{who} n'est plus sous le coup qui l'assommait."
  blessed: "La Bénédiction cesse pour {who}."
  held: "La paralysie cesse pour {who}."
noted:
  halted: "{who} ne peut pas aller plus loin."
  prone: "{who} tombe **À terre**."
  pushed:
    one: "{who} **recule d'une case**."
    many: "{who} **recule de {n} cases**."
  stuck: "{who} bute contre un obstacle et reste en place."
  fell: "{who} **bascule dans le gouffre**."
  saves: "**{who}** fait un JS."
  suffers: "Pour **{who}** :"
  resists_topple: "**Renversement** : {who} fait un JS pour rester debout."
  resists_hold: "{who} retente son JS contre la paralysie."
  concentrates: "**Concentration** : {who} fait un JS pour garder son sort."
  clings: "**Robustesse de la non-vie** : {who} fait un JS pour ne pas tomber à 0 PV."
  endured: "{who} tient bon, à **1 PV**."
  parried: "**L'attaque rate**, finalement."
  parried_in_vain: "**L'attaque touche quand même.**"
  darts_stopped: "Le Bouclier arrête les projectiles qui visent {who}."
  sneaked: "Le dernier d6 vient de l'**Attaque sournoise** (deux sur un critique). Une seule fois par tour."
  may_cleave: "**Enchaînement** : {who} peut frapper tout de suite un second ennemi, voisin du premier."
waiting:
  readied: "Un ennemi arrive à portée : {who} peut lancer son attaque préparée."
  targeted: "Avant le jet, {who} peut rediriger l'attaque sur un allié."
  struck: "Avant les dégâts, {who} peut réagir."
  felling: "Ce coup mettrait la cible à 0 PV : {who} peut l'**assommer** à la place."
aloud:
  say: "À la table, dis : « {words} »"
  move:
    one: J'avance d'une case.
    many: J'avance de {n} cases.
  stand: Je me relève.
  drop_prone: Je me jette à terre.
  attack: "J'attaque :"
  offhand: "Je frappe de ma seconde arme :"
  cleave: "J'enchaîne sur son voisin :"
  cast: Je lance {means} sur {target}.
  cast_at: Je lance {means}.
  cast_self: Je lance {means} !
  second-souffle: Je prends mon Second souffle.
  rage: J'entre en Rage !
  rage_again: Je prolonge ma Rage.
  dash: Je fais une Pointe.
  dash_bonus: Je fais une Pointe, en action bonus.
  disengage: Je me désengage.
  disengage_bonus: Je me désengage, en action bonus.
  escape: Je me désengage, en action bonus.
  dodge: J'esquive.
  help: Je le distrais pour aider mon allié.
  push: Je le bouscule pour le repousser.
  knock_down: Je le bouscule pour le mettre à terre.
  grapple: Je tente de l'agripper.
  release: Je le lâche.
  break_free: Je tente de me dégager.
  hide: Je me cache.
  hide_bonus: Je me cache, en action bonus.
  search: Je le cherche des yeux.
  ready: Si un ennemi arrive à ma portée, je l'attaque.
  cure: "Je soigne {target} : {means}."
  cure_self: "Je me soigne : {means}."
  first_aid: Je porte secours à {target}.
  react: Attaque d'opportunité !
  react_readied: Je l'attendais !
  knock_out: Je l'assomme.
  end: J'ai fini.
  to_hit: "{total} pour toucher."
  damage:
    one: "{n} dégât."
    many: "{n} dégâts."
