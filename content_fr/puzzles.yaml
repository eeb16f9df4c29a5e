title: Les défis
intro: Un tour, un seul. Prépare tout ton plan avant le moindre dé. C'est ta décision qui est notée, jamais ta chance.
blocks:
  - type: puzzle
    id: defi-diagonale
    title: En diagonale
    mission: >-
      mets le bandit hors de combat ce tour-ci.
    map: |
      B . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . X
    creatures:
      B: {hero: brann, weapons: [epee-longue]}
      X: {monster: bandit, weapons: [cimeterre], hp: 4}
    goal: {down: [X]}
    options:
      - text: Aller en f6 en diagonale, puis frapper
        plan: [move b2 c3 d4 e5 f6, attack X epee-longue]
        odds: 7/10
        best: true
      - text: Courir (Pointe) jusqu'en f6, par le bord
        plan: [dash, move b1 c1 d1 e1 f1 f2 f3 f4 f5 f6]
        odds: 0
        tempting: true
      - text: Aller en e5, puis esquiver
        plan: [move b2 c3 d4 e5, dodge]
        odds: 0
    hint: >-
      Compte les cases par le plus court chemin.
    reminder: >-
      Un pas en diagonale coûte une case, et bouger ne prend pas ton action.
    mentor: >-
      Cinq diagonales, cinq cases : tu arrives au contact et ton action est intacte. L'action
      [[Pointe]] t'y menait aussi, mais sans attaque.

  - type: puzzle
    id: defi-gravats
    title: Les gravats
    text: >-
      Le tas de gravats donne au bandit un [[abri partiel]] contre ce qui est lancé depuis les
      colonnes a à e.
    mission: >-
      mets le bandit hors de combat ce tour-ci.
    map: |
      . . . . . . .
      . . ~ ~ ~ . .
      B . ~ ~ ~ . X
      . . ~ ~ ~ . .
      . . ~ ~ ~ . .
    creatures:
      B: {hero: brann, weapons: [epee-longue, javeline]}
      X: {monster: bandit, weapons: [cimeterre], hp: 4}
    cover: [{cover: half, shooter: a1-e5, target: g3}]
    goal: {down: [X]}
    options:
      - text: Contourner jusqu'en f2, puis frapper
        plan: [move b2 c1 d1 e1 f2, attack X epee-longue]
        odds: 7/10
        best: true
      - text: Tout droit en d3, puis la javeline
        plan: [move b3 c3 d3, attack X javeline]
        odds: 3/5
        tempting: true
      - text: Faire une Pointe, tout droit jusqu'en f3
        plan: [dash, move b3 c3 d3 e3 f3]
        odds: 0
    hint: >-
      La ligne droite est-elle vraiment le chemin le moins cher ?
    reminder: >-
      Entrer dans une case de terrain difficile en coûte deux.
    mentor: >-
      Tout droit, il faut 8 cases ; par le bord, 5. Compte ce que coûte le chemin, pas sa longueur.

  - type: puzzle
    id: defi-sortir-tirer-rentrer
    title: Sortir, tirer, rentrer
    text: >-
      De a2 à b5, le mur t'offre un [[abri total]], mais bloque ton tir. Le squelette ne bouge pas,
      et tirera s'il te voit.
    mission: >-
      touche le squelette et ne perds aucun PV avant ton prochain tour.
    map: |
      . . . . . . .
      . . # . . . S
      . . # . . . .
      Y . # . . . .
      . . # . . . .
    creatures:
      Y: {hero: ysel, weapons: [arc-court]}
      S: {monster: squelette, weapons: [arc-court], tactic: hold}
    cover: [{cover: total, target: a2-b5, shooter: c1-g5, both_ways: true}]
    then: [S]
    goal: {hurt: [S], unhurt: [Y]}
    options:
      - text: Aller en a1, tirer, revenir en a3
        plan: [move a3 a2 a1, attack S arc-court, move a2 a3]
        odds: 3/5
        best: true
      - text: Aller en a1, tirer, et rester là
        plan: [move a3 a2 a1, attack S arc-court]
        odds: 49/200
        tempting: true
      - text: Rester à couvert et esquiver
        plan: [dodge]
        odds: 0
    hint: >-
      Après ton tir, te reste-t-il des cases ?
    reminder: >-
      Tu peux dépenser ton déplacement en partie avant ton action, en partie après.
    mentor: >-
      Trois cases pour sortir, il t'en reste trois. Tirer ne termine pas ton déplacement : retourne derrière le mur.

  - type: puzzle
    id: defi-guepier
    title: Sortir du guêpier
    mission: >-
      atteins la sortie (g2) sans tomber à 0 PV.
    map: |
      X . # # # # #
      . Y . . . . *
      Z . # # # # #
    creatures:
      Y: {hero: ysel, weapons: [epee-courte], hp: 2}
      X: {monster: bandit, weapons: [cimeterre]}
      Z: {monster: bandit, weapons: [cimeterre], name: Brigand}
    goal: {at_exit: [Y], standing: [Y]}
    options:
      - text: Se désengager, puis sortir
        plan: [disengage, move c2 d2 e2 f2 g2]
        odds: 1
        best: true
      - text: Courir (Pointe) vers la sortie
        plan: [dash, move c2 d2 e2 f2 g2]
        odds: 1/4
        tempting: true
      - text: Esquiver, puis sortir
        plan: [dodge, move c2 d2 e2 f2 g2]
        odds: 9/16
      - text: Frapper le bandit, puis sortir
        plan: [attack X epee-courte, move c2 d2 e2 f2 g2]
        odds: 49/192
    hint: >-
      Qu'est-ce qui te menace : la distance, ou les deux lames ?
    reminder: >-
      Le Désengagement évite toutes les attaques d'opportunité du tour. La Pointe n'en évite aucune.
    mentor: >-
      La sortie est à 5 cases : courir ne t'apporte rien. Le danger, ce sont les deux lames que tu quittes.

  - type: puzzle
    id: defi-tourner-autour
    title: Tourner autour
    mission: >-
      abats le bandit avant qu'il sonne l'alarme, sans tomber pendant ton tour.
    map: |
      . . . . .
      . . . . .
      . B S . X
      . . . . .
      . . . . .
    creatures:
      B: {hero: brann, weapons: [epee-longue], hp: 4}
      S: {monster: squelette, weapons: [epee-courte]}
      X: {monster: bandit, weapons: [cimeterre], hp: 4}
    goal: {down: [X], standing: [B]}
    options:
      - text: Frôler le squelette (c2, d2), frapper le bandit
        plan: [move c2 d2, attack X epee-longue]
        odds: 7/10
        best: true
      - text: Passer au large (c1, e2), frapper le bandit
        plan: [move b2 c1 d1 e2, attack X epee-longue]
        odds: 91/200
        tempting: true
      - text: Se désengager, puis aller en d2
        plan: [disengage, move c2 d2]
        odds: 0
    hint: >-
      Cherche une case voisine des deux ennemis à la fois.
    reminder: >-
      Seul le fait de quitter l'allonge d'un ennemi provoque une attaque d'opportunité.
    mentor: >-
      En frôlant le squelette, tu restes dans son allonge : il ne peut pas réagir. C'est en
      t'écartant que tu lui offres un coup.

  - type: puzzle
    id: defi-trop-pres
    title: Trop près pour l'arc
    mission: >-
      mets le gobelin hors de combat ce tour-ci.
    map: |
      . . . . .
      . . Y G .
      . . . . .
    creatures:
      Y: {hero: ysel, weapons: [arc-court, epee-courte], hp: 3}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin, hp: 4}
    goal: {down: [G]}
    options:
      - text: Rester, et frapper à l'épée courte
        plan: [attack G epee-courte]
        odds: 11/20
        best: true
      - text: Rester, et tirer à l'arc
        plan: [attack G arc-court]
        odds: 121/400
        tempting: true
      - text: Reculer en b2, puis tirer à l'arc
        plan: [move b2, attack G arc-court]
        odds: 99/400
    hint: >-
      Tu as deux armes, et dégainer fait partie de l'attaque.
    reminder: >-
      Une attaque à distance a le désavantage quand un ennemi qui te voit est à 1,50 m.
    mentor: >-
      À bout portant, l'arc te fait garder le pire de deux d20. Reculer lui offre une attaque. Dégaine.

  - type: puzzle
    id: defi-bon-angle
    title: Le bon angle
    text: >-
      Le gobelin est à découvert depuis les lignes 1 et 2, sous [[abri partiel]] depuis le reste des colonnes a et g, sous [[abri supérieur]] ailleurs.
    mission: >-
      mets le gobelin hors de combat ce tour-ci.
    map: |
      . . . . . . .
      . . . G . . .
      . = = = = = .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . Y . . .
    creatures:
      Y: {hero: ysel, weapons: [arc-court]}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin, hp: 4}
    cover:
      - {cover: half, shooter: a3-a7 g3-g7, target: d2}
      - {cover: three_quarters, shooter: b3-f7, target: d2}
    goal: {down: [G]}
    options:
      - text: Contourner jusqu'en a2, puis tirer
        plan: [move c6 b5 a4 a3 a2, attack G arc-court]
        odds: 11/20
        best: true
      - text: S'approcher en d4, puis tirer
        plan: [move d6 d5 d4, attack G arc-court]
        odds: 3/10
        tempting: true
      - text: Se décaler en g4, puis tirer
        plan: [move e6 f5 g4, attack G arc-court]
        odds: 9/20
    hint: >-
      Jusqu'où tes six cases peuvent-elles te mener ?
    reminder: >-
      L'abri dépend d'où vient l'attaque : +2 à la CA s'il est partiel, +5 s'il est supérieur.
    mentor: >-
      T'approcher ne change rien : la barricade reste entre vous. Contourne-la, et le gobelin n'a plus aucun abri.

  - type: puzzle
    id: defi-cible-a-terre
    title: Cible à terre
    mission: >-
      mets le gobelin hors de combat avant qu'il se relève.
    map: |
      . . . . . .
      Y . . . . G
      . . . . . .
    creatures:
      Y: {hero: ysel, weapons: [arc-court, epee-courte]}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin, hp: 4, prone: true}
    goal: {down: [G]}
    options:
      - text: Aller en e2, frapper à l'épée courte
        plan: [move b2 c2 d2 e2, attack G epee-courte]
        odds: 319/400
        best: true
      - text: Rester, et tirer à l'arc
        plan: [attack G arc-court]
        odds: 121/400
        tempting: true
      - text: Aller en e2, tirer à l'arc
        plan: [move b2 c2 d2 e2, attack G arc-court]
        odds: 11/20
    hint: >-
      Vu de loin, quelqu'un de couché est une toute petite cible.
    reminder: >-
      Contre une cible À terre : avantage à 1,50 m, désavantage au-delà.
    mentor: >-
      Couché, il est facile à frapper de près et difficile à viser de loin. Va au contact, lame en main.

  - type: puzzle
    id: defi-coup-de-main
    title: Un coup de main
    text: >-
      Tu joues la villageoise. Brann joue juste après toi, et frappera le gobelin.
    mission: >-
      le gobelin doit tomber avant la fin du tour de Brann.
    map: |
      . . . . .
      . B G . .
      . . . . .
      V . . . .
    creatures:
      V: {hero: villageoise, weapons: [gourdin]}
      B: {hero: brann, weapons: [epee-longue], tactic: hold}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin, hp: 4}
    then: [B]
    goal: {down: [G]}
    options:
      - text: Aller en b3, et choisir Soutien
        plan: [move b3, help G]
        odds: 319/400
        best: true
      - text: Le prendre en tenaille (d2), et frapper
        plan: [move b4 c3 d2, attack G gourdin]
        odds: 3889/6400
        tempting: true
      - text: Rester, et esquiver
        plan: [dodge]
        odds: 11/20
    hint: >-
      Qui, de vous deux, frappe le plus fort ?
    reminder: >-
      Soutien, à 1,50 m d'un ennemi, donne l'avantage au prochain allié qui l'attaque.
    mentor: >-
      Le prendre en tenaille ne donne aucun bonus. Ton gourdin l'abat rarement ; un second d20 pour Brann vaut bien plus.

  - type: puzzle
    id: defi-tenir-bon
    title: Tenir bon
    text: >-
      Tu es coincé sur une corniche. Chaque gobelin encore debout t'attaquera une fois.
    mission: >-
      sois encore debout au début de ton prochain tour. Les renforts arrivent !
    map: |
      # # # # #
      # G H I #
      # O B O #
      # # # # #
    creatures:
      B: {hero: brann, weapons: [epee-longue], hp: 3}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin G, hp: 4, tactic: hold}
      H: {monster: gobelin, weapons: [cimeterre], name: Gobelin H, tactic: hold}
      I: {monster: gobelin, weapons: [cimeterre], name: Gobelin I, tactic: hold}
    then: [G, H, I]
    goal: {standing: [B]}
    options:
      - text: Esquiver
        plan: [dodge]
        odds: 753571/1000000
        best: true
      - text: Achever le gobelin G
        plan: [attack G epee-longue]
        odds: 8477/20000
        tempting: true
      - text: Se désengager, sans bouger
        plan: [disengage]
        odds: 343/1000
    hint: >-
      Tu n'as pas à gagner, seulement à durer.
    reminder: >-
      L'Esquive donne le désavantage à tous les attaquants que tu vois, jusqu'à ton prochain tour.
    mentor: >-
      Frapper supprime peut-être une attaque sur trois. L'Esquive les gêne toutes les trois, à coup sûr.

  - type: puzzle
    id: defi-gouffre
    title: Au bord du gouffre
    text: >-
      Ce qui tombe dans le gouffre quitte le combat. Le squelette a +3 au JS de Dextérité.
    mission: >-
      débarrasse-toi du squelette ce tour-ci.
    map: |
      . . . . O
      . . . S O
      . . . B O
      . . . . O
    creatures:
      B: {hero: brann, weapons: [epee-longue], shove: true}
      S: {monster: squelette, weapons: [epee-courte]}
    goal: {down: [S]}
    options:
      - text: Aller en c2, puis le repousser
        plan: [move c2, push S]
        odds: 9/20
        best: true
      - text: Rester, et frapper à l'épée
        plan: [attack S epee-longue]
        odds: 7/320
        tempting: true
      - text: Rester, et le repousser
        plan: [push S]
        odds: 0
    hint: >-
      Ton épée peut-elle seulement retirer autant de PV ?
    reminder: >-
      Bousculade : la cible fait un JS. Si elle le rate, tu la repousses d'une case, droit devant toi, ou tu la renverses.
    mentor: >-
      Sans critique, ton épée ne peut pas l'abattre. Place-toi face au vide et pousse : c'est lui qui lance le dé.

  - type: puzzle
    id: defi-os-a-briser
    title: Des os à briser
    text: >-
      L'épée fait des dégâts tranchants ; la masse et le poing, des dégâts contondants.
    mission: >-
      détruis le squelette ce tour-ci.
    map: |
      . . . .
      B . . S
      . . . .
    creatures:
      B: {hero: brann, weapons: [epee-longue, masse-d-armes, poing]}
      S: {monster: squelette, weapons: [epee-courte], hp: 10}
    goal: {down: [S]}
    options:
      - text: Aller en c2, frapper à la masse
        plan: [move b2 c2, attack S masse-d-armes]
        odds: 61/120
        best: true
      - text: Aller en c2, frapper à l'épée
        plan: [move b2 c2, attack S epee-longue]
        odds: 45/256
        tempting: true
      - text: Aller en c2, frapper du poing
        plan: [move b2 c2, attack S poing]
        odds: 0
    hint: >-
      Relis la fiche du squelette.
    reminder: >-
      La vulnérabilité double tous les dégâts de ce type, modificateur compris.
    mentor: >-
      Le plus gros dé n'est pas toujours le bon : avec la masse, un 2 suffit, car (2 + 3) × 2 = 10.

  - type: puzzle
    id: defi-meme-rate
    title: Même raté
    mission: >-
      mets un ennemi hors de combat ce tour-ci, n'importe lequel.
    map: |
      X . . . .
      . . . . .
      . . B . .
      . . . . .
      . . . . G
    creatures:
      B: {hero: brann, weapons: [epee-a-deux-mains], masteries: [epee-a-deux-mains], ac: 17}
      X: {monster: bandit, weapons: [cimeterre], hp: 5}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin, hp: 3}
    goal: {down: [X, G]}
    options:
      - text: Aller en d4, frapper le gobelin
        plan: [move d4, attack G epee-a-deux-mains]
        odds: 1
        best: true
      - text: Aller en b2, frapper le bandit
        plan: [move b2, attack X epee-a-deux-mains]
        odds: 7/10
        tempting: true
    hint: >-
      Que fait ton arme quand tu rates ?
    reminder: >-
      Avec la botte Écorchure, une attaque ratée inflige quand même ton modificateur.
    mentor: >-
      Le gobelin a 3 PV et ton arme en retire 3 même quand tu rates. Sa CA ne le sauvera pas.

  - type: puzzle
    id: defi-un-mot-suffit
    title: Un mot suffit
    text: >-
      Tu joues Maud, qui n'a plus qu'un [[emplacement de sort]]. Brann, à 0 PV avec deux échecs, joue juste après toi.
    mission: >-
      abats le bandit ce tour-ci, sans que Brann meure au début du sien.
    map: |
      . . . . . X
      M . . . . .
      . . . . . .
      . . . B . .
    creatures:
      M: {hero: maud, weapons: [masse-d-armes], cures: [mot-de-guerison, soins], supplies: {slot: 1}}
      B: {hero: brann, hp: 0, failures: 2, tactic: hold}
      X: {monster: bandit, weapons: [cimeterre], hp: 3}
    then: [B]
    goal: {down: [X], alive: [B]}
    options:
      - text: Mot de guérison, aller en e2, frapper
        plan: [cure B mot-de-guerison, move b2 c2 d2 e2, attack X masse-d-armes]
        odds: 13/20
        best: true
      - text: Aller en e2, frapper, et espérer
        plan: [move b2 c2 d2 e2, attack X masse-d-armes]
        odds: 143/400
        tempting: true
      - text: Aller en c3, lancer Soins
        plan: [move b3 c3, cure B soins]
        odds: 0
    hint: >-
      Regarde ce que coûte chacun de tes deux sorts.
    reminder: >-
      Une action bonus s'ajoute à ton action, et le moindre soin met fin aux jets de mort.
    mentor: >-
      Tu n'as pas à choisir : Mot de guérison réveille Brann de loin, en action bonus, et ton action reste libre.
