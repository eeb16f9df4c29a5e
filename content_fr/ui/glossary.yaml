# La page du glossaire.
intro: Cherche un mot par son nom officiel, son nom courant ou son nom anglais.
search: Chercher un terme
examples: foncer, CA, esquive…
also: "aussi : {names}"
english: "en anglais : {name}"
taught: Voir « {step} »
found:
  one: "{n} terme."
  many: "{n} termes."
nothing: Aucun terme ne correspond. Essaie le début du mot.
