# La commande art-de-la-guerre.
help: |
  L'art de la guerre : apprendre le combat sur table (règles 2024).

  art-de-la-guerre [options de Streamlit]
      Sert le cours. Exemple : art-de-la-guerre --server.port 8600
  art-de-la-guerre check [CHEMIN…]
      Vérifie des fichiers ou dossiers de leçons (par défaut, le cours) et rejoue leurs exemples.
      Une ligne « avertissement » signale un point à revoir, qui n'empêche pas la leçon de s'ouvrir.
      Code de sortie : 1 s'il y a une erreur, 0 sinon, même avec des avertissements.
  art-de-la-guerre print DOSSIER [--graine N]
      Écrit dans DOSSIER les documents à imprimer (HTML, A4), et remplace ceux du même nom.
      N, le numéro du tirage (1 par défaut), fixe les nombres des questions et l'ordre des réponses.
      Code de sortie : 0 si tout va bien, 1 si l'écriture échoue, 2 si la commande est mal écrite.
  art-de-la-guerre export gift FICHIER [--graine N]
      Écrit dans FICHIER les questions du cours et leurs corrections, pour Moodle (format GIFT).
      Les défis et les combats, qui demandent un plateau, sont laissés de côté et listés.
      N et le code de sortie sont les mêmes que pour print.
  art-de-la-guerre --version
  art-de-la-guerre --help
unknown: "La commande « {word} » n'existe pas. Pour la liste : art-de-la-guerre --help"
no_value: L'option « {word} » ne prend pas de valeur.
not_installed: "Ce dossier n'est pas installé, donc sa version est inconnue. Lance : python3 scripts/start.py --version"
print:
  usage: "Exemple : art-de-la-guerre print fiches --graine 7"
  one_folder: Indique un dossier, et un seul, où écrire les documents.
  unknown_option: L'option « {word} » n'existe pas.
  one_seed: Ne donne « --graine » qu'une fois.
  no_seed: Il manque un nombre après « --graine ».
  bad_seed: Après « --graine », il faut un nombre entier de 0 à 999999999, pas « {word} ».
  unwritable: "Impossible d'écrire « {path} » : {cause}."
  cause:
    denied: l'accès est refusé
    not_a_folder: un fichier porte déjà le nom de ce dossier, ou d'un dossier parent
    a_folder: un dossier porte déjà ce nom
    full: le disque est plein
    other: vérifie le chemin, et que ce disque accepte l'écriture
  done: "{n} documents écrits dans « {folder} » (tirage n° {seed}). Ouvre-les dans un navigateur pour les imprimer."
