# Le diagramme en barres.
span: "{low} à {high}"
grouped: "{axis}, par tranches de {n} (borne haute)"
label: "{title}. Diagramme en barres, de {low} à {high}. Le résultat le plus probable est {peak}, avec {share}."
figures: Voir les chiffres
chance: Probabilité
