# Le diagramme en barres.
span: "{low} à {high}"
grouped: "{axis}, par tranches de {n} (borne haute)"
label: "{title}. Diagramme en barres, de {low} à {high}. Le plus probable : {peak}, à {share}."
figures: Voir les chiffres
chance: Probabilité
