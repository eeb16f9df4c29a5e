# « À la table » : la page, le fichier à enregistrer et la carte à imprimer. Pas de [[terme]] ici : le fichier n'a pas de glossaire.
tab: {turn: Mon tour, woes: On m'a fait..., zero: 0 PV}
points: "**{hp}** PV sur {max}"
temp: +{temp} temp.
armour: CA **{ac}**
undo: Annuler
reset: "Nouvelle partie : tout remettre à neuf"

# Mon tour
duty: {move: Je bouge, action: "J'agis, une fois", bonus: Mon action bonus, reaction: Ma réaction}
speed: "{length} en tout, avant et après l'action"
new_turn: Nouveau tour
down: "**Tu es à 0 PV** : tu ne peux ni bouger ni agir. Touche ici pour voir quoi faire."
reach:
  melee: Contre un ennemi au contact
  long: Jusqu'à {length}
  thrown: Au contact, ou de loin jusqu'à {length}
  shot: De loin, jusqu'à {length}
price: {free: Ce sort se lance à volonté, slot: Ce sort coûte un emplacement}
roll:
  hit: Pour toucher
  damage: Dégâts
  dart: Dégâts de chaque projectile
  sneak: Sournoise
  healing: PV rendus
  initiative: Initiative
  spell_attack: Attaque de sort
  their_save: JS contre tes sorts
  mine: Ton jet
  dc: DD {dc}
sneak: "**Attaque sournoise** : une fois par tour, avec l'avantage, ou avec un allié capable d'agir au contact de ta cible, et sans désavantage."
mastery:
  cleave: "**Enchaînement** : si tu touches, attaque un second ennemi, voisin de toi et du premier ({dice} dégâts, une fois par tour)."
  graze: "**Écorchure** : si tu rates, tu infliges quand même ton modificateur en dégâts."
  nick: "**Coup double** : après une autre arme Légère, elle frappe dans la même action ({dice} dégâts)."
  push: "**Poussée** : si tu touches, tu peux repousser ta cible de 2 cases."
  sap: "**Sape** : si tu touches, ta cible a le désavantage à sa prochaine attaque, d'ici ton prochain tour."
  slow: "**Ralentissement** : si tu blesses ta cible, elle perd 2 cases de Vitesse jusqu'à ton prochain tour."
  topple: "**Renversement** : si tu touches, ta cible fait un JS de Constitution ou tombe À terre."
  vex: "**Ouverture** : si tu blesses ta cible, ta prochaine attaque contre elle a l'avantage, à ce tour ou au suivant."
cure: Soigne un allié au contact, ou toi-même. S'il était à 0 PV, il se réveille.
any_spell:
  name: Un sort
  terms: Un sort mineur se lance à volonté
  note: "Ton sort dit qui lance le d20 : toi pour toucher, ou ta cible pour son JS. Il donne aussi les dés de dégâts."
  aloud: « Je lance un sort sur le gobelin. Mon DD est de {dc}. »
instead: À la place d'une attaque
other:
  name: Autre action
  dash: "**Pointe** : ajoute ta Vitesse à ton déplacement."
  disengage: "**Désengagement** : tu t'éloignes sans subir d'attaque d'opportunité."
  dodge: "**Esquive** : ceux que tu vois t'attaquent avec le désavantage, et tu as l'avantage aux JS de Dextérité, jusqu'à ton prochain tour."
  help: "**Soutien** : tu distrais un ennemi au contact, et un allié l'attaque avec l'avantage."
bonus:
  second_wind: "**Second souffle** : je regagne {dice} PV."
  rage: Je frappe plus fort, et j'encaisse mieux.
  cure: "**{spell}** rend {dice} PV à un allié, à {length}. Il coûte un emplacement."
  potion: Si j'ai une potion, elle rend {dice} PV.
  class:
    barde: "**Inspiration bardique** : j'offre un d6 à un allié. Par jour, autant de fois que mon modificateur de Charisme."
    druide: Un sort comme **Mot de guérison**, ou une potion ({dice} PV).
    ensorceleur: "**Sorcellerie innée**, deux fois par jour."
    moine: "**Arts martiaux** : une frappe à mains nues (1d6 + Dextérité)."
    occultiste: Un sort qui se lance en action bonus, ou une potion ({dice} PV).
    paladin: "**Imposition des mains** : je soigne au contact, avec une réserve de 5 PV."
    rodeur: "**Marque du chasseur** (Concentration) : +1d6 dégâts à chaque coup sur ma proie. Deux fois par jour sans emplacement."
reaction:
  opportunity: Un ennemi me fuit ? Je le frappe, sans tir ni sort.
  shield: On me touche ? **Bouclier** monte ma CA à {ac}. Il coûte un emplacement.
rage: Rage
raging: En Rage
enrage: Entrer en Rage
supply:
  how: Coche ce que tu as dépensé.
  slot: Emplacements de sort
  rage: Rages
  second-souffle: Second souffle
differs: "**{name}.** {text}"
remember:
  title: Les règles à retenir
  rage: "**En Rage**, tes attaques de Force font 2 dégâts de plus, et tu ne subis que la moitié des dégâts contondants, perforants et tranchants."
  rage_lasts: "**Pour rester en Rage**, attaque à chaque tour, ou dépense ton action bonus."
  two_weapons: "**Avec deux armes Légères**, la seconde peut frapper en action bonus, sans ton modificateur aux dégâts. Coup double fait ce même coup sans l'action bonus."
  slots: "**Un seul emplacement de sort par tour.** Les sorts mineurs n'en coûtent pas."
  hit: "**Tu touches si ton total atteint la CA.** Un 1 au dé rate toujours. Un 20 touche toujours, et tu lances deux fois les dés de dégâts."
  advantage: "**Avec l'avantage**, lance deux d20 et garde le meilleur. Avec le désavantage, garde le pire."
  ranged: "**De loin**, tu as le désavantage si un ennemi est à ton contact, ou si tu dépasses la portée normale de ton arme."
  leaving: "**Si tu t'éloignes d'un ennemi au contact**, il peut te frapper, sauf après un Désengagement."
aloud:
  attack:
    one: « J'attaque le gobelin. {total} pour toucher... et {n} dégât ! »
    many: « J'attaque le gobelin. {total} pour toucher... et {n} dégâts ! »
  attack_spell: « Je lance {spell}. {total} pour toucher... et {n} dégâts ! »
  save_spell: "« Je lance {spell} : {save}, DD {dc} ! »"
  cast: « Je lance {spell}, et voici mes cibles. »
  cure: "« Je lance {spell} : tu regagnes {n} PV ! »"
  attacked: « J'ai {ac} de CA. Est-ce que ça me touche ? »
  save: « J'ai fait {total} en tout. Est-ce que ça suffit ? »
  hurt: « Aïe ! Il me reste {hp} PV. »

# On m'a fait...
woe:
  damage: Des dégâts
  healing: Des soins
  saves: Un jet de sauvegarde
  conditions: Un état
  attack: Une attaque
  temp: Des PV temporaires
ask:
  anything: Touche ce que le MJ vient de t'annoncer.
  damage: Combien de dégâts ?
  healing: Combien de PV regagnes-tu ?
  temp: Combien de PV temporaires ?
  saves: Lequel le MJ demande-t-il ?
  conditions: Quel état ?
more: Plus de {n}...
critical: C'est un critique, ou une attaque qui me touche au contact
magic: C'est du feu, du poison, du froid...
attacked:
  title: Ta CA est de {ac}
  rule: Le MJ lance le d20. **À {ac} ou plus**, il te touche et t'annonce les dégâts.
  natural: Un 20 au dé te touche toujours, et un 1 te rate toujours.
  shield: En réaction, **Bouclier** monte ta CA à {ac} jusqu'à ton prochain tour, même contre ce coup.
ability: {str: Force, dex: Dextérité, con: Constitution, int: Intelligence, wis: Sagesse, cha: Charisme}
save:
  rule: Annonce ton total. **S'il atteint le DD**, c'est réussi, et le MJ te dit ce que tu évites.
  fails: "**{cause}** : tu rates ce jet d'office."
  advantage: "**{cause}** : lance deux d20 et garde le meilleur."
  disadvantage: "**{cause}** : lance deux d20 et garde le pire."
  tired: "**Épuisement** : retire {penalty} à ton total."
exhaustion: Épuisement
level: "**Tu es au niveau {level}** : retire {penalty} à chaque d20."
less_tired: Un niveau de moins
more_tired: Un niveau de plus
stand_up: Je me relève
over: Cet état est terminé
concentration: "**Tu te concentres sur un sort ?** Fais un JS de Constitution ({roll}) : il te faut **{dc}** pour le garder."
news:
  undone: "**C'est annulé.** Tu as {hp} PV."
  resisted: "Tu résistes : tu ne subis que la moitié de {amount}, soit {taken}."
  two_failures: "**{face} au dé : deux échecs** d'un coup."
  failure: "**{face} au dé : un échec.**"
  success: "**{face} au dé : un succès.**"
  revival: "**{face} au dé !** Tu regagnes 1 PV, et tu joues ton tour."
  no_effect: Tes PV ne changent pas.
  absorbed: Tes PV temporaires en encaissent {absorbed}.
  wounded: "**Tu perds {points} PV** : il t'en reste {hp}."
  dropped: "**Tu tombes à 0 PV** et tu perds connaissance. Au début de ton tour, lance un d20 et touche sa face."
  killed_outright: "**Ton personnage meurt sur le coup** : les dégâts qui restent à 0 PV atteignent son maximum de {max} PV."
  hit_while_down: "**Un échec**, car tu as subi des dégâts à 0 PV."
  critical_while_down: "**Deux échecs**, car tu as subi un coup critique à 0 PV."
  died: "C'est le troisième : **ton personnage meurt**."
  stabilised: "**Ton personnage est stabilisé** : il reste à 0 PV, mais ne fait plus de jets de mort."
  healed: "**Tu regagnes {points} PV** : tu en as {hp}."
  healed_to_full: "**Tu as tous tes PV.** Les soins ne dépassent pas ton maximum de {max}."
  woke: "**Tu te réveilles**, encore À terre et les mains vides. Tes succès et tes échecs s'effacent."
  temp_gained: "**PV temporaires : {temp}.** Les prochains dégâts les entameront en premier."
  temp_chosen: "**PV temporaires : {temp}.** Ils ne s'additionnent pas : tu gardes le plus grand nombre."
  calmed: Ta Rage prend fin.

# 0 PV
zero:
  conscious:
    title: Tu tiens bon.
    text: Si tu tombes à 0 PV, tes jets de mort seront comptés ici.
  dying:
    title: Rien n'est fini.
    text: Au début de ton tour, lance un d20, sans bonus, et **touche sa face**.
  stable:
    title: Le pire est passé.
    text: Tu ne fais plus de jets de mort. Sans soins, tu regagnes 1 PV dans 1d4 heures.
  dead:
    title: Ton personnage est mort.
    text: Seule une magie puissante peut ramener un mort. Si c'est une erreur, touche « Annuler ».
  worst: "**1** : deux échecs"
  least: "**{n} ou plus** : un succès"
  best: "**20** : 1 PV"
  successes: {title: "**3 succès** : stabilisé", ticked: Un succès.}
  failures: {title: "**3 échecs** : mort", ticked: Un échec.}
  roll: Lancer le dé pour moi
  fall: Je tombe à 0 PV
  healed: On me soigne
  struck: On me frappe
  steadied: On me stabilise
  tip:
    healing: "**Le moindre soin te réveille**, et efface tes succès et tes échecs."
    hit: "**Des dégâts à 0 PV** valent un échec. Deux pour un critique, ou pour une attaque qui te touche au contact."
    aid: "**Un allié peut te stabiliser** avec son action et un test de Médecine, DD {dc}."
    massive: "**Un coup énorme tue net** si, une fois à 0 PV, il reste autant de dégâts que ton maximum de PV."
    blessed: "**Sous Bénédiction**, ajoute ton d4 et touche le total, 19 au plus. Un 1 ou un 20 au dé reste tel quel."

# Autour de la page
who: "**{name}**, {calling}"
borrowed: Ces nombres sont ceux d'un héros tout prêt, au niveau 1.
own_numbers: Mettre mes propres nombres
change_hero: Changer de héros
glossary: Chercher un mot dans le glossaire
file:
  get: Enregistrer
  why: pour jouer sans réseau
  got: Ouvre ce fichier depuis tes téléchargements. Il marche sans réseau.
  name: a-la-table
  title: "À la table : {name}"
  still: Cet aperçu montre ta carte. Pour que tes PV soient comptés, ouvre ce fichier dans un navigateur.
  forgetful: "Ce navigateur ne garde rien : si tu fermes cette page, note d'abord tes PV."
card:
  get: Imprimer
  why: ma carte
  got: Ouvre ta carte depuis tes téléchargements, puis imprime-la.
  name: carte
  armour: CA
  maximum: PV max.
  title: Ma carte de jeu
  life: Mes PV
  life_how: Coche un PV par dégât subi, et gomme quand on te soigne.
  life_left: "PV restants :"
  temp: "PV temporaires :"
  saves: Mes jets de sauvegarde
  saves_how: Lance un d20 et ajoute ce nombre. C'est réussi si le total atteint le DD.
  conditions: Les états
  concentration: "**Des dégâts pendant ta Concentration ?** Fais un JS de Constitution, DD 10 (ou la moitié des dégâts, si c'est plus)."
  dying: Au début de ton tour, lance un d20, sans bonus.
