# Tous les défis de puzzles.yaml, par thème, du plus facile au plus difficile.
groups:
  - title: Bouger
    puzzles:
      - defi-diagonale
      - defi-gravats
      - defi-sortir-tirer-rentrer
      - defi-guepier
      - defi-tourner-autour
      - defi-nez-par-terre
  - title: Viser juste
    puzzles:
      - defi-trop-pres
      - defi-bon-angle
      - defi-cible-a-terre
      - defi-coup-de-main
      - defi-deux-cibles
      - defi-meurtriere
  - title: Rester en vie
    puzzles:
      - defi-tenir-bon
      - defi-a-decouvert
      - defi-ogre-aux-trousses
  - title: Sauver un ami
    puzzles:
      - defi-entre-deux-mondes
      - defi-derniere-fiole
      - defi-un-mot-suffit
  - title: Lancer des sorts
    puzzles:
      - defi-trois-contre-un
      - defi-palissade
      - defi-ca-va-chauffer
      - defi-autre-rive
      - defi-pas-dans-le-noir
      - defi-qui-va-la
  - title: Au corps à corps
    puzzles:
      - defi-gouffre
      - defi-temoin
      - defi-guetteur
      - defi-poigne-de-l-ogre
      - defi-bas-les-pattes
      - defi-tiens-le-bien
  - title: Maîtriser ses armes
    puzzles:
      - defi-os-a-briser
      - defi-meme-rate
      - defi-garde-du-corps
      - defi-bon-debarras
      - defi-bout-du-pont
      - defi-cote-a-cote
      - defi-une-deux
      - defi-sur-tous-les-fronts
      - defi-au-loup
