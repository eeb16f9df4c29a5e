# La commande art-de-la-guerre.
help: |
  L'art de la guerre : apprendre le combat sur table (règles 2024).

  art-de-la-guerre [options de Streamlit]
      Sert le cours. Exemple : art-de-la-guerre --server.port 8600
  art-de-la-guerre check [CHEMIN…]
      Vérifie des fichiers ou dossiers de leçons (par défaut, le cours) et rejoue leurs exemples.
      Code de sortie : 0 si tout va bien, 1 sinon.
  art-de-la-guerre --version
  art-de-la-guerre --help
unknown: "La commande « {word} » n'existe pas. Pour la liste : art-de-la-guerre --help"
