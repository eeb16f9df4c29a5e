# Blessures, soins et jets de mort.
bar: "{hp} PV sur {max}"
bar_with_temp: "{hp} PV sur {max}, et {temp} en PV temporaires"
successes: "Succès : {n}"
failures: "Échecs : {n}"
medicine: Médecine
aid_given: "**Les premiers secours réussissent.**"
aid_failed: "**Les premiers secours échouent.** Rien ne change, mais on pourra réessayer."
save:
  success: "**Un succès.**"
  failure: "**Un échec.**"
  two_failures: "**Deux échecs** : un 1 au dé compte double."
  revival: "**20 au dé !** Le personnage regagne 1 PV."
no_effect:
  conscious: "Rien ne change : le personnage est conscient et n'a pas besoin d'être sauvé."
  dying: Rien ne change.
  stable: "Rien ne change : un personnage stabilisé ne fait plus de jets de mort."
  dead: "Rien ne change : seule une magie de résurrection agit sur un mort."
change:
  absorbed: "Les PV temporaires encaissent en premier : ils passent de {old_temp} à **{temp}**."
  wounded:
    one: Avec {n} dégât, on passe de {before} à **{after} PV**.
    many: Avec {n} dégâts, on passe de {before} à **{after} PV**.
  dropped:
    one: Avec {n} dégât, on passe de {before} à **0 PV**. Le personnage tombe Inconscient, sans cocher d'échec.
    many: Avec {n} dégâts, on passe de {before} à **0 PV**, jamais moins. Le personnage tombe Inconscient, sans cocher d'échec.
  slain: "Le monstre passe de {before} à **0 PV** : il meurt aussitôt, sans jet de mort."
  killed_outright:
    one: "**Mort sur le coup.** Subir {n} dégât à {before} PV en laisse {leftover} de trop, ce qui atteint le maximum de {max} PV."
    many: "**Mort sur le coup.** Subir {n} dégâts à {before} PV en laisse {leftover} de trop, ce qui atteint le maximum de {max} PV."
  hit_while_down: Le personnage coche **un échec**, car il subit des dégâts à 0 PV.
  critical_while_down: Le personnage coche **deux échecs**, car il subit un critique à 0 PV.
  died: "**Le personnage meurt** : c'est son troisième échec."
  stabilised: "Le personnage est **stabilisé** : il reste Inconscient à 0 PV, mais ses coches s'effacent."
  healed: "Le soin rend {n} PV : on passe de {before} à **{after} PV**."
  healed_to_full: "Le soin rend {n} PV : on passe de {before} à **{after} PV**. Ce qui dépasse le maximum est perdu."
  woke: Le personnage **se réveille**, encore À terre, et ses coches s'effacent.
  temp_gained: Les PV temporaires montent à **{temp}**. Ils se comptent à part, et ne soignent pas.
  temp_chosen: "Les PV temporaires ne s'additionnent pas : entre {old_temp} et {n}, on garde **{temp}**."
