# Les diapositives dessinées des règles de combat, par identifiant de bloc.
# Elles se lisent du fond de la salle : une idée, un dessin, très peu de mots.
rules:
  plan-combat:
    title: Jouer un combat
    lead: Aujourd'hui, on lit une règle, on calcule de tête, et on décide à plusieurs.
    panels:
      - scene: {left: brann, right: gobelin, struck: true}
  plan-express:
    title: Prêt pour samedi
    lead: L'essentiel du combat, en vingt minutes.
    panels:
      - scene: {left: runa, right: gobelin, struck: true}

  scene-du-squelette:
    title: Des os raclent la pierre…
    lead: Un squelette barre le passage. Brann, le guerrier, tire son épée longue.
    panels:
      - scene: {left: brann, right: squelette}
    foot: « Poussez-vous, celui-là est pour moi. **Je lance quoi ?** »

  ca-et-pv:
    title: Deux nombres protègent chaque créature.
    panels:
      - scene: {left: squelette, ac: 15}
        title: La classe d'armure (CA)
        text: C'est le total à atteindre pour la toucher. **L'égalité suffit.**
      - scene: {left: brann, right: squelette, struck: true}
        title: Les points de vie (PV)
        life: [{name: Après 7 dégâts, hp: 6, of: 13}]
        text: Chaque coup en retire. **À 0, elle tombe.**

  jet-d-attaque:
    title: Pour toucher, atteins la CA.
    lead: Lance le dé à vingt faces, le **d20**. Ajoute ton modificateur et ton bonus de maîtrise.
    across: 1
    panels:
      - title: Touché !
        sum: {faces: [12], add: {Force: 3, maîtrise: 2}, ac: 15}
      - title: Raté.
        sum: {faces: [6], add: {Force: 3, maîtrise: 2}, ac: 15}
    foot: Ta fiche te donne ces deux bonus. La maîtrise ne compte que pour une arme que tu maîtrises.

  ex-degats-de-brann:
    title: Touché ? Lance les dégâts.
    lead: Brann frappe à l'épée longue. Dans quelle somme vois-tu la maîtrise ?
    across: 1
    panels:
      - title: 1. Le d20, pour toucher
        sum: {faces: [10], add: {Force: 3, maîtrise: 2}, ac: 15}
      - title: 2. Le dé de l'arme, pour blesser
        sum: {die: 8, faces: [4], add: {Force: 3}}
    foot: La maîtrise aide à toucher, **pas à blesser**.
  jet-de-degats:
    title: Touché ? Lance les dégâts.
    lead: Lance le dé de ton arme, et ajoute le modificateur qui a servi à toucher.
    panels:
      - scene: {left: brann, right: squelette, struck: true}
        sum: {die: 8, faces: [4], add: {Force: 3}}
      - scene: {left: squelette}
        life: [{name: Squelette, hp: 6, of: 13}]
        text: Le MJ retire ce total de ses 13 PV.
    foot: La maîtrise aide à toucher, **pas à blesser**.

  quatre-resultats:
    title: Deux faces décident à elles seules.
    lead: En attaque, regarde d'abord ton d20.
    panels:
      - title: "1 : c'est raté"
        sum: {faces: [1]}
        text: Tu rates, quel que soit ton bonus.
      - title: "20 : coup critique"
        sum: {faces: [20]}
        text: Tu touches, quelle que soit la CA.
  cartes-resultats:
    title: Sur un 20, double les dés de dégâts.
    lead: Un **20** au d20 touche toujours, et c'est un coup critique. Un **1** rate toujours.
    across: 1
    panels:
      - title: Un coup ordinaire
        sum: {die: 8, faces: [5], add: {Force: 3}}
      - title: Un coup critique
        sum: {die: 8, faces: [5, 7], add: {Force: 3}}
    foot: Tu lances deux fois les dés, mais tu ajoutes le modificateur **une seule fois**.

  ressources-du-tour:
    title: À ton tour, tu bouges et tu agis.
    lead: Tu choisis l'ordre, et rien n'est obligatoire.
    panels:
      - board:
          map: |
            . . . . .
            B . . . G
            . . . . .
          way: [b2, c2, d2]
        title: Un déplacement
        text: En général, jusqu'à **6 cases** (9 m).
      - scene: {left: brann, right: gobelin, struck: true}
        title: Une action
        text: Par exemple, **attaquer**.
    foot: Ce que tu n'as pas dépensé ne se garde pas pour le tour suivant.

  cartes-du-tour:
    title: Tu as aussi quelques petits plus.
    across: 2
    panels:
      - {icon: pip-bonus, title: Action bonus, text: "Une au plus, si une capacité, un sort ou un objet te l'offre."}
      - {icon: pip-reaction, title: Réaction, text: "Elle répond à un événement, puis revient au début de ton tour."}
      - {icon: icon-grapple, title: Interaction avec un objet, text: "La première est gratuite : ouvrir une porte, ramasser une clé."}
      - {icon: icon-say, title: Quelques mots, text: « Derrière toi ! » ne coûte rien.}

  deplacement:
    title: Un pas coûte une case, même en diagonale.
    lead: Ta Vitesse est en général de **6 cases** (9 m). Tu peux avancer, frapper, puis repartir avec le reste.
    panels:
      - board:
          map: |
            . . . . . . G
            . . . # # . .
            B . . # . . .
          way: [b3, c2, c1, d1, e1, f1]
          counted: 6

  cinq-actions:
    title: Tu as une action par tour.
    lead: Les règles en proposent douze. Le plus souvent, tu choisis entre frapper et te protéger.
    panels:
      - scene: {left: brann, right: gobelin, struck: true}
        title: Attaquer
      - board:
          map: |
            . . . . .
            G B . . *
            . . . . .
          way: [c2, d2, e2]
        title: Ou partir sans risque
  cartes-des-actions:
    title: Choisis une action par tour.
    lead: Les règles en proposent douze. Ces six-là suffisent pour commencer.
    across: 3
    panels:
      - {icon: icon-attack, title: Attaque, text: "Tu frappes, ou tu tires."}
      - {icon: icon-dash, title: Pointe, text: "Tu cours : ajoute ta Vitesse à ton déplacement."}
      - {icon: icon-disengage, title: Désengagement, text: Tu t'éloignes sans être frappé au passage.}
      - {icon: icon-dodge, title: Esquive, text: "Un ennemi que tu vois t'attaque avec le pire de deux d20."}
      - {icon: icon-help, title: Soutien, text: "Distrais un ennemi voisin : ton allié le touchera mieux."}
      - {icon: icon-magic, title: Magie, text: "Tu lances un sort, si tu en connais."}

  attaque-d-opportunite:
    title: Qui s'éloigne d'un ennemi s'expose.
    lead: "Les cases colorées montrent son **allonge** : il peut y frapper."
    panels:
      - board:
          map: |
            . . . . . .
            . S B . . .
            . . . . . .
          way: [d2, e2, f2]
          reach: true
          risky: true
        title: Tu en sors
        text: S'il te voit, il peut dépenser sa réaction pour une **attaque d'opportunité**.
      - board:
          map: |
            . . . . . .
            . S B . . .
            . . . . . .
          way: [d2, e2, f2]
          reach: true
        title: Tu te désengages d'abord
        text: Le **Désengagement** coûte ton action, mais tu pars sans risque.

  abri:
    title: Un abri augmente la CA.
    lead: Ysel tire avec **+5**. Compte les faces du dé qui touchent encore.
    panels:
      - {cover: none, title: À découvert, faces: {cover: none}}
      - {cover: half, title: Abri partiel, faces: {cover: half}}
      - {cover: three_quarters, title: Abri supérieur, faces: {cover: three_quarters}}
    foot: "Seul le meilleur abri compte. **Abri total** : impossible de viser, fais le tour !"

  avantage:
    title: Parfois, tu lances deux d20.
    panels:
      - title: Avantage
        sum: {faces: [6, 17], mode: advantage}
        text: "La situation t'aide : garde **le plus haut**."
      - title: Désavantage
        sum: {faces: [6, 17], mode: disadvantage}
        text: "Elle te gêne : garde **le plus bas**."
    foot: Tu as les deux ? Ils s'annulent, quel que soit leur nombre, et tu lances un seul d20.

  jets-de-mort:
    title: À 0 PV, rien n'est fini.
    lead: "Tes PV s'arrêtent à 0. À ton tour, lance un d20, **sans modificateur** : c'est ton jet de mort."
    panels:
      - scene: {left: brann, down: brann}
        title: "Trois succès : tu es stabilisé"
        ticked: [3, 1]
      - scene: {left: squelette, right: brann, down: brann}
        title: "Trois échecs : tu meurs"
        ticked: [2, 3]
    foot: "**10 ou plus**, c'est un succès. Le moindre soin te réveille."
  cartes-jets-de-mort:
    title: Lis ton jet de mort.
    panels:
      - {title: Un 1, sum: {faces: [1]}, text: Coche **deux échecs**.}
      - {title: De 2 à 9, sum: {faces: [7]}, text: Coche **un échec**.}
      - {title: De 10 à 19, sum: {faces: [10]}, text: Coche **un succès**.}
      - {title: Un 20, sum: {faces: [20]}, text: Tu te réveilles avec **1 PV**.}

  jet-d-initiative:
    title: L'initiative dit qui commence.
    lead: Chacun lance **d20 + son modificateur de Dextérité**. On joue du plus haut total au plus bas.
    panels:
      - order:
          - {token: gobelin, name: Gobelin, total: 17}
          - {token: brann, name: Brann, total: 14}
          - {token: maud, name: Maud, total: 9}
          - {token: squelette, name: Squelette, total: 5}
    foot: Quand tout le monde a joué, le **round** est fini. On recommence dans le même ordre.

  memo-du-tour:
    title: Ton tour en une page
    across: 3
    panels:
      - {icon: token-brann, title: Ton tour, text: "Un **déplacement** et une **action**. Parfois une action bonus et une réaction."}
      - {icon: icon-dash, title: Bouger, text: "**6 cases**, diagonales comprises. Gare à l'attaque d'opportunité !"}
      - {icon: icon-dodge, title: Agir, text: "Attaque, Pointe, Désengagement, Esquive, Soutien ou Magie."}
      - {icon: icon-attack, title: Toucher, text: "**d20 + bonus ≥ CA.** Abri : +2 ou +5 à la CA. Avantage : le meilleur de deux d20."}
      - {icon: die-8, title: Blesser, text: "**Dé de l'arme + modificateur.** Sur un 20, double les dés."}
      - {icon: icon-life, title: À 0 PV, text: "Un d20 par tour : **10 ou plus** réussit. Trois succès te stabilisent, trois échecs te tuent."}

  memo-a-voix-haute:
    title: Dis ton tour à voix haute.
    panels:
      - board:
          map: |
            . . . . .
            B . . . G
            . . . . .
          way: [b2, c2, d2]
          counted: 3
        text: « J'avance de trois cases et j'attaque le gobelin. »
      - sum: {faces: [12], add: {bonus: 5}}
        text: « 17 pour toucher… »
      - sum: {die: 8, faces: [5], add: {Force: 3}}
        text: « 8 dégâts. J'ai fini ! »

questions:
  q-toucher:
    title: Combien faut-il au dé ?
    asked:
      scene: {left: brann, right: gobelin, ac: "{ac}"}
      sum: {add: {Force: "{mod}", maîtrise: 2}, ac: "{ac}"}
    answered:
      sum: {faces: ["{answer}"], add: {Force: "{mod}", maîtrise: 2}, ac: "{ac}"}
      faces: {bonus: "{mod + 2}", ac: "{ac}"}
  q-degats:
    title: Combien de dégâts ?
    asked:
      scene: {left: brann, right: squelette, struck: true}
      sum: {die: 8, faces: ["{a}"]}
    answered:
      scene: {left: brann, right: squelette, struck: true}
      sum: {die: 8, faces: ["{a}"], add: {Force: "{mod}"}}
  q-critique:
    title: Coup critique !
    asked:
      scene: {left: brann, right: squelette, struck: true}
      sum: {faces: [20]}
    answered:
      scene: {left: brann, right: squelette, struck: true}
      sum: {die: 8, faces: ["{a}", "{b}"], add: {modificateur: "{mod}"}}
  q-annulation:
    title: Deux avantages, un désavantage
    asked:
      cast: [{dice: ["{c}"], name: "Un d20 ?"}, {dice: ["{a}", "{b}"], name: "Ou deux ?"}]
      stats: {avantages: "2", désavantage: "1", bonus: "{+bonus}"}
    answered:
      scene: {left: brann, right: gobelin, down: gobelin}
      sum: {faces: ["{c}"], add: {bonus: "{bonus}"}}
  q-deux-abris:
    title: Deux abris à la fois
    asked:
      cast: [{art: brann, note: abri partiel}, {art: tile-wall, name: Meurtrière, note: abri supérieur}, {art: garde, name: Sentinelle, note: "CA {ac}"}]
    answered: {cover: three_quarters, faces: {ac: "{ac}", cover: three_quarters}}
  q-egalite:
    title: Pile sur la CA
    asked:
      - duel: {by: brann, at: bandit, total: 12, ac: 12}
      - duel: {by: gobelin, at: maud, total: 16, ac: 16}
    answered:
      - sum: {faces: [7], add: {bonus: 5}, ac: 12}
        faces: {bonus: 5, ac: 12}
      - sum: {faces: [12], add: {bonus: 4}, ac: 16}
        faces: {bonus: 4, ac: 16}
  q-frapper-et-repartir:
    title: Frapper, puis repartir
    asked: {steps: {walked: "{n}", speed: "{v}"}}
    answered: {steps: {walked: "{n}", speed: "{v}", onward: true}}
  q-sous-zero:
    title: Sous zéro ?
    asked:
      scene: {left: maud, right: brann, down: brann}
      life: [{name: Avant le coup, hp: "{hp}", of: 12}]
    answered:
      life:
        - {name: Avant le coup, hp: "{hp}", of: 12}
        - {name: Après le coup, hp: 0, of: 12}
        - {name: Après le soin, hp: "{answer}", of: 12}
  q-jets-de-mort:
    title: Trois jets de mort
    asked:
      sum: {faces: ["{a}", 10, "{c}"], veiled: true}
      ticked: [0, 0]
    answered:
      sum: {faces: ["{a}", 10, "{c}"], veiled: true}
      strip: death
      ticked: ["{3 - answer}", "{answer}"]

trials:
  attaque-de-brann:
    title: À vous d'attaquer !
    lead: Brann a **+5 pour toucher**, et inflige **1d8 + 3** dégâts. Mettez ce squelette à 0 PV.
    scene: {left: brann, right: squelette}
  simulateur-jets-de-mort:
    title: Brann va-t-il survivre ?
    lead: Il vient de tomber à 0 PV. Lancez ses jets de mort.
    scene: {left: brann, down: brann}
  tir-sur-le-gobelin:
    title: Ysel tire sur le gobelin.
    lead: Elle a **+5 pour toucher**. Le gobelin, de **CA 15**, plonge vers un muret.
