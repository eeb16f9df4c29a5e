# Blessures, soins et jets de mort.
bar: "{hp} PV sur {max}"
bar_with_temp: "{hp} PV sur {max}, et {temp} en PV temporaires"
successes: "Succès : {n}"
failures: "Échecs : {n}"
medicine: Médecine
aid_given: "**Premiers secours réussis.**"
aid_failed: "**Premiers secours ratés.** Rien ne change : on pourra réessayer."
save:
  success: "**Un succès.**"
  failure: "**Un échec.**"
  two_failures: "**Deux échecs** : un 1 au dé compte double."
  revival: "**20 au dé !** 1 PV revient aussitôt."
no_effect:
  conscious: "Rien ne change : le personnage est conscient et n'a pas besoin d'être sauvé."
  dying: Rien ne change.
  stable: "Rien ne change : un personnage stabilisé ne fait plus de jets de mort."
  dead: "Rien ne change : seule une magie de résurrection agit sur un mort."
change:
  absorbed: "Les PV temporaires encaissent en premier : {old_temp} → **{temp}**."
  wounded:
    one: "{n} dégât : {before} → **{after} PV**."
    many: "{n} dégâts : {before} → **{after} PV**."
  dropped:
    one: "{n} dégât : {before} → **0 PV**. Le personnage tombe Inconscient, sans cocher d'échec."
    many: "{n} dégâts : {before} → **0 PV**, jamais moins. Le personnage tombe Inconscient, sans cocher d'échec."
  slain: "{before} → **0 PV** : un monstre meurt aussitôt, sans jet de mort."
  killed_outright: "{n} dégâts pour {before} PV : il en reste {leftover}, ce qui atteint le maximum de {max} PV. **Mort sur le coup.**"
  hit_while_down: "Des dégâts à 0 PV : **un échec**."
  critical_while_down: "Un coup critique à 0 PV : **deux échecs**."
  died: "Troisième échec : **le personnage meurt**."
  stabilised: "Le personnage est **stabilisé** : toujours Inconscient à 0 PV, mais ses cases s'effacent."
  healed: "Soins de {n} PV : {before} → **{after} PV**."
  healed_to_full: "Soins de {n} PV : {before} → **{after} PV**. Au-delà du maximum, le surplus est perdu."
  woke: Le personnage **se réveille**, encore À terre, et ses cases s'effacent.
  temp_gained: "PV temporaires : **{temp}**, comptés à part. Ils ne soignent pas."
  temp_chosen: "Les PV temporaires ne s'additionnent pas : entre {old_temp} et {n}, on garde **{temp}**."
