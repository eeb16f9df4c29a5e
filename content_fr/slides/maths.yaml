# Les diapositives dessinées de la séance de probabilités, par identifiant de bloc.
# Sans autre précision, Brann attaque avec +5 contre une CA de 15.
rules:
  plan-maths:
    title: Brann a-t-il de la chance ?
    lead: Un dé à vingt faces, un squelette, et une heure pour séparer la chance du calcul.
    panels:
      - scene: {left: brann, right: squelette, ac: 15}

  proba-faces:
    title: Un dé, vingt issues équiprobables
    lead: Brann lance un d20 et ajoute 5. Il touche s'il **atteint ou dépasse** la classe d'armure, la CA.
    panels:
      - scene: {left: brann, right: squelette, ac: 15}
        sum: {faces: [13], add: {bonus: 5}, ac: 15}
      - title: L'événement « toucher »
        strip: blank
        text: Pour connaître sa probabilité, **compte les faces** qui le réalisent.

  proba-classe:
    title: La fréquence se mesure.
    lead: Par deux, lancez **vingt fois** le d20, et comptez les touches de Brann (+5 contre CA 15).
    panels:
      - title: Fréquence = touches ÷ lancers
        series: {faces: [14, 3, 10, 18, 7, 9, 16, 2, 12, 20], counted: true}
    foot: Elle change d'une série à l'autre. Le plus souvent, elle reste dans un **intervalle de fluctuation**.

  proba-simulation:
    title: Et avec dix mille attaques ?
    lead: L'ordinateur recalcule la fréquence après chaque attaque. **Dessine la courbe** que tu attends.
    panels:
      - chart: {of: curve, blank: true}

  proba-avantage:
    title: Deux dés valent-ils le double ?
    lead: Une issue est maintenant un **couple** de faces. Il y en a 20 × 20.
    panels:
      - title: Avantage
        sum: {faces: [6, 17], mode: advantage}
        text: Brann garde **le plus haut**.
      - title: Désavantage
        sum: {faces: [6, 17], mode: disadvantage}
        text: Il garde **le plus bas**.
    foot: Pense à l'**événement contraire**. Il est parfois plus facile à compter.

  proba-memoire:
    title: Le dé a-t-il de la mémoire ?
    lead: Brann serre les dents. « Le prochain coup va forcément passer, le dé me doit bien ça ! »
    panels:
      - series: {faces: [4, 8, 2, 0]}
    foot: A-t-il raison ? Essaie de convaincre ton voisin ou ta voisine.

  proba-degats:
    title: Combien de dégâts en moyenne ?
    lead: L'**espérance** est la somme des valeurs possibles, chacune multipliée par sa probabilité.
    panels:
      - title: De 10 à 19, il touche.
        sum: {die: 8, faces: [0], add: {Force: 3}}
      - title: Sur un 20, c'est un coup critique.
        sum: {die: 8, faces: [0, 0], add: {Force: 3}}
    across: 1
    foot: Ces dés ont huit faces. De 1 à 9 au d20, Brann n'inflige **rien**.

  proba-arbre:
    title: Brann est tombé. Dessine l'arbre !
    lead: À chaque tour, il lance un d20. **Trois succès** le stabilisent, **trois échecs** le tuent.
    panels:
      - scene: {left: brann, down: brann}
        ticked: [0, 0]
      - title: Un jet de mort
        strip: death

  proba-sortie:
    title: Avant de sortir
    lead: Réponds seul, sans aide et sans dé.
    panels:
      - title: Pour tout le monde
        series: {faces: [0]}
        text: Une seule attaque.
      - title: Pour la terminale
        series: {faces: [0, 0, 0]}
        text: "Trois attaques indépendantes : un **schéma de Bernoulli**."

questions:
  q-proba-faces:
    title: Quelles sont ses chances ?
    asked: {sum: {add: {bonus: 5}, ac: "{ac}"}, strip: blank}
    answered:
      sum: {faces: ["{ac - 5}"], add: {bonus: 5}, ac: "{ac}"}
      faces: {ac: "{ac}"}
  q-proba-simulation:
    title: La loi des grands nombres
    asked: {chart: {of: curve, blank: true}}
    answered: {chart: {of: curve}}
  q-proba-avantage:
    title: Avec deux dés
    asked: {chart: {of: pairs, blank: true}}
    answered: {chart: {of: pairs, ac: "{ac}", mode: advantage}}
  q-proba-memoire:
    title: Et le prochain lancer ?
    asked:
      - series: {faces: [4, 8, 2, 0]}
      - series: {faces: [14, 11, 19, 10, 16, 0]}
    answered: {title: À chaque lancer, sum: {add: {bonus: 5}, ac: 15}, faces: {ac: 15}}
  q-proba-degats:
    title: La moyenne d'un coup
    asked: {sum: {die: "{faces}", add: {modificateur: "{mod}"}}}
    answered: {chart: {of: spread, formula: "1d{faces}+{mod}"}}
  q-proba-arbre:
    title: Va-t-il survivre ?
    asked: {strip: death, ticked: ["{s}", 2]}
    answered: {chart: {of: tree, ticked: ["{s}", 2]}}
  q-proba-sortie:
    title: À toi de compter
    asked: {sum: {add: {bonus: "{bonus}"}, ac: "{ac}"}, strip: blank}
    answered:
      sum: {faces: ["{ac - bonus}"], add: {bonus: "{bonus}"}, ac: "{ac}"}
      faces: {bonus: "{bonus}", ac: "{ac}"}
  q-proba-serie:
    title: Au moins une fois
    asked: {series: {faces: [0, 0, 0]}}
    answered: {title: "Le contraire : jamais", series: {faces: [4, 8, 2]}}

trials:
  proba-essai-faces:
    title: Trois armures
    lead: Écris la liste des faces qui touchent. Le 20, dit « critique », en fait partie.
  proba-essai-classe:
    title: Chance ou simple hasard ?
    lead: Brann a +5 contre une CA de 15. Que valent les lancers de la classe ?
