# Ce qu'on tape dans un champ : un nombre, un calcul ou des dés.
empty: Écris d'abord un nombre.
not_a_number: Je n'arrive pas à lire ce nombre. Écris-le en chiffres, par exemple 12 ou 4,5.
unfinished: Termine ton calcul, puis écris le nombre que tu trouves.
sides_differ: "{one} ne fait pas {other}. Vérifie ton calcul, ou n'écris que le nombre final."
not_faces: "Écris le résultat du dé en chiffres, par exemple 14. Pour deux dés : 4 19."
# Expressions régulières, lues sur le texte sans majuscules ni accents.
words:
  # Ces tournures ne changent pas le nombre.
  idle: >-
    \b(au\smoins|(ou|et)\splus$|en\stout|au\stotal|une?\s(?=\d))
    | \b(au|du|sur\sle|avec\sle)\s(d\d+|de)\b
    | (?<=\d)\+$
  # Ces mots le changent : à côté d'eux, mieux vaut ne rien lire que lire de travers.
  weighty: >-
    \b(zero|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize
    | vingts?|trente|quarante|cinquante|soixante|cents?|milles?|millions?|milliards?|virgule
    | demie?s?|tiers|quarts?|moitie|doubl\w+|tripl\w+|divis\w+|multipli\w+|carre|negatif
    | moins|plus|pas|ni|non|sauf|sur|ou|entre|infini
    | [b-gi-lnoqrt-xz](?!'))\b
  percent: '\bpour\s?cents?\b'
  equals: '=>|->|→|,?\s(soit|donc|egalent?|egale?|font)\s'
  minus: '\bmoins\s(?=\d)'
  plus: '\bplus\s(?=\d)'
  out_of: '(?<=\d) ?(?:[a-z]+ )?sur (?=\d)'
  squares: '\bcases?\b'
  feet: '\b(pieds?|ft|feet)\b'
  other_length: '\b([ckm]m|(centi|kilo|milli)metres?|pouces?)\b'
