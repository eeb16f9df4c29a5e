# Les façons de récupérer des PV.
way: Le soin
option: "{name} : {formula}"
heal: Soigner
hurt:
  one: Subir {n} dégât
  many: Subir {n} dégâts
temp:
  one: Gagner {n} PV temporaire
  many: Gagner {n} PV temporaires
down: "{name} ({state})"
guess: À ton avis, combien de PV auras-tu, au mieux ?
guess_capped: Même au mieux, un soin s'arrête à ton maximum.
guess_why: Tu avais {hp} PV, et ce soin en rend {gain} au mieux.
cost: "{name} : {cost}."
hit_dice: "Dés de vie : **{n} sur {of}**."
raised: Un dé de vie rend toujours **au moins {n} PV**.
slept: Le repos long te fait passer de {before} à **{after} PV**, et te rend tous tes dés de vie.
temp_ended: Tes PV temporaires, eux, disparaissent.
hindered:
  dead: "**Trop tard.** Aucun soin ni repos n'agit sur un mort."
  cannot_act: "**Impossible à 0 PV** : Inconscient, tu n'agis pas. Un allié doit te soigner."
  cannot_rest: "**Impossible à 0 PV** : il faut au moins 1 PV pour commencer un repos."
  no_hit_die: "**Tu n'as plus de dé de vie** : ce repos court ne rend aucun PV. Tes dés reviendront après un repos long."
bad_way: Chaque soin a une clé « heals », sauf le repos long, qui n'en a pas.
above_maximum: La valeur de « hp » dépasse celle de « max_hp ».
