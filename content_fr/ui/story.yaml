# Le récit de ce qui se passe sur la grille. {who} donne « le gobelin », et {Who} « Le gobelin ».
# Ne mets ni « à » ni « de » devant un nom : rien n'en ferait « au » ou « du ».
does:
  initiative: "**Initiative !**"
  move:
    one: "**{Who}** va en {square} ({n} case)."
    many: "**{Who}** va en {square} ({n} cases)."
  stand:
    one: "**{Who}** se relève ({n} case)."
    many: "**{Who}** se relève ({n} cases)."
  drop_prone: "**{Who}** se jette **À terre**."
  attack: "**{Who}** attaque **{target}** ({means})."
  offhand: "**{Who}** attaque **{target}** de sa seconde arme ({means})."
  cleave: "**{Who}** enchaîne sur **{target}**."
  cast: "**{Who}** lance {means} sur **{target}**."
  cast_at: "**{Who}** lance {means} en {square}."
  cast_self: "**{Who}** lance {means}."
  second-souffle: "**{Who}** prend son Second souffle."
  rage: "**{Who}** entre en **Rage**."
  rage_again: "**{Who}** prolonge sa Rage d'un round."
  dash: "**{Who}** fait une Pointe : sa Vitesse s'ajoute à son déplacement."
  dash_bonus: "**{Who}** fait une Pointe en action bonus."
  disengage: "**{Who}** se désengage : ses pas ne provoquent aucune attaque d'opportunité ce tour-ci."
  disengage_bonus: "**{Who}** se désengage en action bonus (Ruse)."
  escape: "**{Who}** se désengage en action bonus (Fuite agile)."
  dodge: "**{Who}** esquive : les attaquants dans son champ de vision ont le désavantage."
  help: "**{Who}** distrait **{target}** : la prochaine attaque d'un allié contre cette cible aura l'avantage."
  push: "**{Who}** tente de repousser **{target}**, qui fait un JS."
  knock_down: "**{Who}** tente de renverser **{target}**, qui fait un JS."
  grapple: "**{Who}** tente d'agripper **{target}**, qui fait un JS."
  release: "**{Who}** lâche prise."
  break_free: "**{Who}** tente de se dégager."
  hide: "**{Who}** tente de se cacher."
  hide_bonus: "**{Who}** tente de se cacher en action bonus."
  search: "**{Who}** cherche qui se cache."
  ready: "**{Who}** prépare une attaque ({means}) pour le premier ennemi qui viendra à sa portée."
  cure: "**{Who}** soigne **{target}** ({means})."
  cure_self: "**{Who}** se soigne ({means})."
  first_aid: "**{Who}** secourt **{target}**."
  death_save: "**{Who}** fait un jet de mort."
  react: "**{Who}** porte une attaque d'opportunité contre **{target}** ({means})."
  react_readied: "**{Who}** déclenche son attaque préparée contre **{target}** ({means})."
  redirect: "**{Who}** échange sa place avec **{target}**, qui devient la cible."
  knock_out: "**{Who}** retient son coup."
  spare_not: "**{Who}** ne retient pas son coup."
  pass: "**{Who}** garde sa réaction."
  end: "**{Who}** termine son tour."
provoked:
  one: "{Who} s'éloigne : {foes} peut lui porter une **attaque d'opportunité**."
  many: "{Who} s'éloigne : {foes} peuvent lui porter une **attaque d'opportunité**."
affected:
  sapped: "**Sape** : {who} aura le désavantage à sa prochaine attaque."
  slowed: "**Ralentissement** : {who} perd 3 m (2 cases) de Vitesse."
  vexed: "**Ouverture** : son attaquant aura l'avantage à sa prochaine attaque contre {who}."
  raging: Les dégâts contondants, perforants et tranchants lui font moitié moins mal, et ses attaques de Force gagnent +2 aux dégâts.
  grappled: "{Who} subit l'état **Agrippé** : sa Vitesse tombe à 0."
  hidden: "{Who} a l'état **Invisible** tant que sa cachette tient."
  knocked_out: "{Who} tombe à **1 PV** et subit l'état **Inconscient**."
  chilled: "{Who} perd 3 m (2 cases) de Vitesse à cause du givre."
  guided: "{Who} scintille : la prochaine attaque qui vise cette créature a l'**avantage**."
  shielded: Sa **CA augmente de 5** jusqu'au début de son prochain tour.
  blessed: "{Who} ajoute **1d4** à ses jets d'attaque et à ses JS."
  held: "{Who} subit l'état **Paralysé**."
freed:
  raging: "{Who} sort de sa Rage."
  grappled: "{Who} est libre."
  hidden: "{Who} redevient visible."
  knocked_out: Le coup qui assommait {who} ne fait plus effet.
  blessed: "La Bénédiction cesse pour {who}."
  held: "La paralysie cesse pour {who}."
noted:
  halted: "{Who} ne peut pas aller plus loin."
  prone: "{Who} tombe **À terre**."
  pushed:
    one: "{Who} **recule d'une case**."
    many: "{Who} **recule de {n} cases**."
  stuck: "{Who} bute contre un obstacle et reste en place."
  fell: "{Who} **bascule dans le gouffre**."
  saves: "**{Who}** fait un JS."
  suffers: "Pour **{who}** :"
  resists_topple: "**Renversement** : {who} fait un JS pour rester debout."
  resists_hold: "{Who} retente son JS contre la paralysie."
  concentrates: "**Concentration** : {who} fait un JS pour garder son sort."
  clings: "**Robustesse de la non-vie** : {who} fait un JS pour ne pas tomber à 0 PV."
  endured: "{Who} tient bon, à **1 PV**."
  parried: "**L'attaque rate**, finalement."
  parried_in_vain: "**L'attaque touche quand même.**"
  darts_stopped: "Le Bouclier arrête les projectiles qui visent {who}."
  sneaked: Le dernier d6 vient de l'**Attaque sournoise** (deux sur un critique), qui ne sert qu'une fois par tour.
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
  first_aid: Je secours {target}.
  react: Attaque d'opportunité !
  react_readied: Je l'attendais !
  knock_out: Je l'assomme.
  end: J'ai fini.
  to_hit: "{total} pour toucher."
  damage:
    one: "{n} dégât."
    many: "{n} dégâts."
