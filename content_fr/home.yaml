title: L'art de la guerre
intro: Tu joues samedi ? Apprends le combat sur table en lançant les dés. Règles 2024, rien à connaître d'avance.
blocks:
  - type: d20_try
    id: premier-de
    text: >-
      Un gobelin te barre la route. Lance le [[d20|dé à vingt faces]] et ajoute 5 :
      si tu atteins 15, sa [[CA]], tu le touches.
    bonus_terms: {ton bonus: 5}
    ac: 15

  - type: text
    id: objectifs
    title: À la fin du chapitre, tu sauras
    text: |
      1. **Jouer ton tour** : bouger, agir, et penser à ton action bonus comme à ta réaction.
      2. **Attaquer**, puis compter tes dégâts.
      3. **Survivre à 0 PV**, un jet de mort après l'autre.
