title: Ton tour en une page
blocks:
  - type: cards
    id: memo-du-tour
    items:
      - title: Ton tour
        tag: bouge et agis
        text: |
          - **Initiative** : d20 + modificateur de Dextérité, le plus haut commence.
          - **Déplacement** : ta Vitesse, souvent 9 m (6 cases), avant et après l'action.
          - **Une action.**
          - **Une action bonus**, si tu en as une (potion).
          - **Une réaction**, rendue au début de ton tour.
      - title: Cinq actions
        tag: une par tour
        text: |
          - **Attaque** : frappe ou tire.
          - **Pointe** : ajoute ta Vitesse.
          - **Désengagement** : pars sans attaque d'opportunité.
          - **Esquive** : ceux que tu vois t'attaquent avec le désavantage.
          - **Soutien** : donne l'avantage à un allié.
      - title: Attaquer
        tag: atteindre la CA suffit
        text: |
          - **Toucher** : d20 + modificateur + maîtrise.
          - **Dégâts** : dé de l'arme + modificateur.
          - **20** : touché, deux fois plus de dés de dégâts. **1** : raté.
          - **Abri** : +2 (partiel) ou +5 (supérieur) à la CA.
      - title: Avantage, désavantage
        tag: ils s'annulent
        text: |
          - **Avantage**, le meilleur de deux d20 : cible À terre, à 1,50 m.
          - **Désavantage**, le pire : cible À terre plus loin, tir à longue portée ou avec un ennemi à ton contact.
      - title: Bouger
        tag: 1 case = 1,50 m
        text: |
          - Une diagonale coûte 1 case ; le terrain difficile, 2.
          - Te relever coûte la moitié de ta Vitesse.
          - Quitter l'allonge d'un ennemi lui offre une **attaque d'opportunité**.
      - title: À 0 PV
        tag: un d20 par tour
        text: |
          - **10 ou plus** : un succès. Sinon, un échec.
          - **20** : 1 PV. **1** : deux échecs.
          - Trois succès te stabilisent, trois échecs te tuent.
          - Une blessure vaut un échec ; deux sur un critique, donc sur tout coup reçu à 1,50 m.
          - Le moindre soin te réveille.

  - type: text
    id: memo-a-voix-haute
    tone: mentor
    title: À dire à voix haute
    text: « J'avance de trois cases et j'attaque le gobelin. 17 pour toucher… 8 dégâts. J'ai fini ! »
