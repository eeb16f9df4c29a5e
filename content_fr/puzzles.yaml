title: Les défis
intro: Un tour, un seul. Prépare tout ton plan avant le moindre dé. C'est ta décision qui est notée, jamais ta chance.
blocks:
  - type: puzzle
    id: defi-diagonale
    title: En diagonale
    objectives: [turn]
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
    objectives: [turn]
    text: >-
      Le tas de gravats donne au bandit un [[abri partiel]] contre les tirs, sauf depuis les
      colonnes f et g.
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
      - text: Aller tout droit en d3, lancer la javeline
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
    objectives: [turn, survive]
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
      Sortir coûte trois cases, il t'en reste trois. Tirer ne termine pas ton déplacement : retourne derrière le mur.

  - type: puzzle
    id: defi-guepier
    title: Sortir du guêpier
    objectives: [turn, survive]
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
    objectives: [turn]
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
    objectives: [attack]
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
    objectives: [attack]
    text: >-
      Vu des lignes 1 et 2, le gobelin est à découvert. Du reste des colonnes a et g, il a un [[abri partiel]] ; sinon, un [[abri supérieur]].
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
    objectives: [attack]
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
      Contre une cible À terre, tu as l'avantage à 1,50 m, et le désavantage au-delà.
    mentor: >-
      Couché, il est facile à frapper de près et difficile à viser de loin. Va au contact, lame en main.

  - type: puzzle
    id: defi-coup-de-main
    title: Un coup de main
    objectives: [turn, attack]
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
      À 1,50 m d'un ennemi, ton Soutien donne l'avantage au prochain allié qui l'attaque.
    mentor: >-
      Le prendre en tenaille ne donne aucun bonus. Ton gourdin l'abat rarement ; un second d20 pour Brann vaut bien plus.

  - type: puzzle
    id: defi-tenir-bon
    title: Tenir bon
    objectives: [turn, survive]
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
    objectives: [attack]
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
      La Bousculade impose un JS à la cible. Si elle le rate, tu la repousses d'une case, droit devant toi, ou tu la renverses.
    mentor: >-
      Sans critique, ton épée ne peut pas l'abattre. Place-toi face au vide et pousse : c'est lui qui lance le dé.

  - type: puzzle
    id: defi-os-a-briser
    title: Des os à briser
    objectives: [attack]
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
    objectives: [attack]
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
      Avec la botte Écorchure, une attaque ratée inflige quand même ton modificateur en dégâts.
    mentor: >-
      Le gobelin a 3 PV et ton arme en retire 3 même quand tu rates. Sa CA ne le sauvera pas.

  - type: puzzle
    id: defi-un-mot-suffit
    title: Un mot suffit
    objectives: [turn, survive]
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
      - text: Lancer Mot de guérison, aller en e2, frapper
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

  - type: puzzle
    id: defi-nez-par-terre
    title: Le nez par terre
    objectives: [turn, attack]
    text: >-
      Aldric vient de trébucher : il est [[À terre]].
    mission: >-
      blesse le gobelin, et finis ton tour sur la sortie (d2).
    map: |
      . . . # O . .
      A . . * O . G
      . . . # O . .
    creatures:
      A: {hero: aldric, spells: [trait-de-feu], prone: true}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin}
    goal: {hurt: [G], at_exit: [A]}
    options:
      - text: Se relever, aller en d2, lancer Trait de feu
        plan: [stand, move b2 c2 d2, cast trait-de-feu G]
        odds: 11/20
        best: true
      - text: Ramper jusqu'en d2, lancer Trait de feu
        plan: [move b2 c2 d2, cast trait-de-feu G]
        odds: 121/400
        tempting: true
      - text: Se relever, puis courir (Pointe) en d2
        plan: [stand, dash, move b2 c2 d2]
        odds: 0
    hint: >-
      Ramper, est-ce vraiment moins cher ?
    reminder: >-
      Se relever coûte la moitié de ta Vitesse. À terre, tes attaques ont le désavantage, même celles d'un sort.
    mentor: >-
      Trois cases en rampant en coûtent six. Te relever puis marcher coûte autant, et ton [[Attaque de sort|attaque de sort]] n'a plus le désavantage.

  - type: puzzle
    id: defi-deux-cibles
    title: Deux cibles, un tir
    objectives: [attack]
    mission: >-
      mets un ennemi hors de combat ce tour-ci, n'importe lequel.
    map: |
      . O . . X .
      Y O . . . .
      . O . . . .
      # O . . Z B
    creatures:
      Y: {hero: ysel, weapons: [arc-court], features: [attaque-sournoise]}
      B: {hero: brann, tactic: hold}
      X: {monster: bandit, weapons: [cimeterre], hp: 7}
      Z: {monster: bandit, weapons: [cimeterre], name: Brigand, hp: 8}
    goal: {down: [X, Z]}
    options:
      - text: Tirer sur le brigand, à côté de Brann
        plan: [attack Z arc-court]
        odds: 3067/5184
        best: true
      - text: Tirer sur le bandit, le plus blessé
        plan: [attack X arc-court]
        odds: 89/240
        tempting: true
    hint: >-
      Lequel des deux a la tête ailleurs ?
    reminder: >-
      L'Attaque sournoise ajoute 1d6 si tu as l'avantage, ou si un allié est au contact de ta cible.
    mentor: >-
      Le brigand a 1 PV de plus, mais Brann l'occupe : ton [[Attaque sournoise]] ajoute un d6. Vise ceux que tes amis combattent.

  - type: puzzle
    id: defi-meurtriere
    title: La meurtrière
    objectives: [turn, attack]
    text: >-
      En b2, la meurtrière te donne un [[abri supérieur]] sans gêner ton tir : de quoi échapper aux regards. Ysel a appris la [[Ruse]].
    mission: >-
      mets le gobelin hors de combat ce tour-ci.
    map: |
      # # # . . .
      Y . = . . G
      . # # . . .
    creatures:
      Y: {hero: ysel, weapons: [arc-court], features: [ruse]}
      G: {monster: gobelin, weapons: [arc-court], name: Gobelin, hp: 4}
    cover: [{cover: three_quarters, target: b2}]
    goal: {down: [G]}
    options:
      - text: Aller en b2, se cacher, puis tirer
        plan: [move b2, hide bonus, attack G arc-court]
        odds: 5687/8000
        best: true
      - text: Aller en b2, tirer, puis se cacher
        plan: [move b2, attack G arc-court, hide bonus]
        odds: 11/20
        tempting: true
    hint: >-
      Un abri ne sert pas qu'à arrêter les flèches.
    reminder: >-
      La Ruse permet de te cacher en action bonus (Discrétion DD 15). Qui attaque sans être vu a l'avantage.
    mentor: >-
      Cache-toi d'abord : avec +7 en Discrétion, tu tires avec l'avantage près de 2 fois sur 3. Et un test raté ne gêne pas ton tir.

  - type: puzzle
    id: defi-a-decouvert
    title: À découvert
    objectives: [turn, survive]
    text: >-
      Pas le moindre abri sur cette corniche. Le squelette ne bouge pas, et tire juste après toi.
    mission: >-
      touche le squelette et ne perds aucun PV avant ton prochain tour.
    map: |
      # O O O O .
      Y O O O O S
      . O O O O .
    creatures:
      Y: {hero: ysel, weapons: [arc-court], features: [a-terre], hp: 4}
      S: {monster: squelette, weapons: [arc-court], tactic: hold}
    then: [S]
    goal: {hurt: [S], unhurt: [Y]}
    options:
      - text: Tirer, puis se jeter à terre
        plan: [attack S arc-court, drop_prone]
        odds: 387/1000
        best: true
      - text: Tirer, et rester debout
        plan: [attack S arc-court]
        odds: 49/200
        tempting: true
      - text: Se jeter à terre, puis tirer
        plan: [drop_prone, attack S arc-court]
        odds: 4611/20000
    hint: >-
      Comment devenir une toute petite cible sans y laisser ton action ?
    reminder: >-
      Se jeter à terre est gratuit. Tes attaques ont alors le désavantage, et celles qui te visent de loin aussi.
    mentor: >-
      Tire debout, puis plonge : le désavantage est pour lui seul. Évite de le faire au contact : là, ton ennemi aurait l'avantage.

  - type: puzzle
    id: defi-ogre-aux-trousses
    title: Un ogre aux trousses
    objectives: [survive]
    text: >-
      Pour sortir, il faudra courir, et l'ogre frappera au passage. Runa n'a qu'une action bonus.
    mission: >-
      atteins la sortie (g2) sans tomber à 0 PV.
    map: |
      X . # # # # #
      . . R ~ ~ ~ *
      # # # # # # #
    creatures:
      R: {hero: runa, hp: 9, features: [rage], cures: [potion], supplies: {rage: 1, potion: 1}}
      X: {monster: ogre, weapons: [massue]}
    goal: {at_exit: [R], standing: [R]}
    options:
      - text: Entrer en Rage, puis courir (Pointe)
        plan: [use rage, dash, move d2 e2 f2 g2]
        odds: 73911/81920
        best: true
      - text: Boire la potion, puis courir (Pointe)
        plan: [cure R potion, dash, move d2 e2 f2 g2]
        odds: 112117/163840
        tempting: true
      - text: Se désengager, et avancer en f2
        plan: [disengage, move d2 e2 f2]
        odds: 0
    hint: >-
      Gagner des PV, ou en perdre moins ? Regarde les dégâts de la massue.
    reminder: >-
      En Rage, tu ne subis que la moitié des dégâts contondants, perforants et tranchants.
    mentor: >-
      La potion te remonte à 14 PV au mieux. En Rage, grâce à la [[résistance]], il faut 18 dégâts pour t'en retirer 9.

  - type: puzzle
    id: defi-entre-deux-mondes
    title: Entre deux mondes
    objectives: [survive]
    text: >-
      Tu joues Maud, sans potion ni sort de soin. Runa, à 0 PV avec deux échecs, joue juste après toi.
    mission: >-
      Runa doit être encore en vie à la fin de son tour.
    map: |
      M . . O .
      . . . O K
      . . R O .
    creatures:
      M: {hero: maud, spells: [benediction], supplies: {slot: 1}}
      R: {hero: runa, hp: 0, failures: 2, tactic: hold}
      K: {monster: rat-geant}
    then: [R]
    goal: {alive: [R]}
    options:
      - text: Aller en b2, et tenter de la stabiliser
        plan: [move b2, first_aid R]
        odds: 173/200
        best: true
      - text: Lancer Bénédiction sur Runa
        plan: [cast benediction R]
        odds: 27/40
        tempting: true
      - text: Esquiver, et espérer
        plan: [dodge]
        odds: 11/20
    hint: >-
      Vaut-il mieux améliorer son jet, ou le lui éviter ?
    reminder: >-
      Au contact, une action et un test de Médecine DD 10 stabilisent un mourant : il ne fait plus de jets de mort.
    mentor: >-
      Avec +3 en Médecine, tu la stabilises 7 fois sur 10. Et si tu rates, il lui reste son propre jet : deux chances valent mieux qu'un d4.

  - type: puzzle
    id: defi-derniere-fiole
    title: La dernière fiole
    objectives: [turn, survive]
    text: >-
      Il te reste une potion, et plus aucun emplacement. Brann, à 0 PV avec deux échecs, joue juste après toi.
    mission: >-
      Brann doit être encore en vie à la fin de son tour.
    map: |
      M ~ ~ ~ ~ . B
      . ~ ~ ~ ~ . .
      O O O O O O O
      # # . X . # #
    creatures:
      M: {hero: maud, spells: [flamme-sacree], cures: [potion], supplies: {potion: 1}}
      B: {hero: brann, hp: 0, failures: 2, tactic: hold}
      X: {monster: bandit, weapons: [cimeterre], hp: 2}
    then: [B]
    goal: {alive: [B]}
    options:
      - text: Courir (Pointe) en f1, lui donner la potion
        plan: [dash, move b1 c1 d1 e1 f1, cure B potion]
        odds: 1
        best: true
      - text: Avancer en d1, lancer Flamme sacrée
        plan: [move b1 c1 d1, cast flamme-sacree X]
        odds: 11/20
        tempting: true
    hint: >-
      As-tu besoin de ton action pour la potion ?
    reminder: >-
      La Pointe double ton déplacement. Faire boire une potion à un voisin ne prend qu'une action bonus.
    mentor: >-
      Le chemin coûte 9 cases : ton action passe dans la [[Pointe]]. Il te reste l'action bonus, et la potion n'en demande pas plus.

  - type: puzzle
    id: defi-trois-contre-un
    title: Trois contre un
    objectives: [attack, survive]
    text: >-
      Chaque kobold encore debout te lancera une dague, juste après ton tour.
    mission: >-
      ne perds aucun PV avant ton prochain tour.
    map: |
      # O O . J
      A O O . .
      # O O . K
      # O O L .
    creatures:
      A: {hero: aldric, spells: [trait-de-feu, projectile-magique], supplies: {slot: 1}, hp: 3}
      J: {monster: kobold, name: Kobold J, hp: 2, tactic: hold}
      K: {monster: kobold, name: Kobold K, hp: 2, tactic: hold}
      L: {monster: kobold, name: Kobold L, hp: 2, tactic: hold}
    then: [J, K, L]
    goal: {unhurt: [A]}
    options:
      - text: Lancer un Projectile magique sur chacun
        plan: [cast projectile-magique J K L]
        odds: 1
        best: true
      - text: Esquiver
        plan: [dodge]
        odds: 12326391/64000000
        tempting: true
      - text: Lancer les trois projectiles sur le kobold L
        plan: [cast projectile-magique L L L]
        odds: 49/400
    hint: >-
      Regarde leurs PV. Quel est le pire résultat de 1d4 + 1 ?
    reminder: >-
      Projectile magique lance trois projectiles qui touchent toujours. Tu les répartis comme tu veux.
    mentor: >-
      Chaque projectile fait au moins 2 dégâts, sans jet d'attaque. Trois projectiles, trois kobolds : personne ne ripostera.

  - type: puzzle
    id: defi-palissade
    title: La palissade
    objectives: [attack]
    text: >-
      Le garde a un [[abri supérieur]], d'où que tu le vises. Il a +1 au JS de Dextérité.
    mission: >-
      mets le garde hors de combat ce tour-ci.
    map: |
      . . O . = .
      M . O . = G
      . . O . = .
    creatures:
      M: {hero: maud, spells: [rayon-tracant, flamme-sacree], supplies: {slot: 1}}
      G: {monster: garde, hp: 2}
    cover: [{cover: three_quarters, target: f2}]
    goal: {down: [G]}
    options:
      - text: Lancer Flamme sacrée
        plan: [cast flamme-sacree G]
        odds: 77/160
        best: true
      - text: Lancer Rayon traçant, et ses 4d6
        plan: [cast rayon-tracant G]
        odds: 1/4
        tempting: true
    hint: >-
      Un seul de tes deux sorts doit passer sa CA.
    reminder: >-
      Contre Flamme sacrée, la cible fait un JS de Dextérité. Ni sa CA ni son abri ne comptent.
    mentor: >-
      Avec l'abri, sa CA monte à 21 : ton rayon ne touche qu'une fois sur quatre. Contre une grosse armure, impose un [[jet de sauvegarde]].

  - type: puzzle
    id: defi-ca-va-chauffer
    title: Ça va chauffer
    objectives: [attack]
    text: >-
      Le cône de Mains brûlantes s'étend sur 3 cases devant toi.
    mission: >-
      abats les deux gobelins ce tour-ci, sans blesser Brann.
    map: |
      # # # # # # #
      B G H . . . A
      # # # # # # #
    creatures:
      A: {hero: aldric, spells: [mains-brulantes], supplies: {slot: 1}}
      B: {hero: brann, tactic: hold}
      G: {monster: gobelin, weapons: [cimeterre], name: Gobelin G, hp: 1}
      H: {monster: gobelin, weapons: [cimeterre], name: Gobelin H, hp: 1}
    goal: {down: [G], hurt: [H], unhurt: [B]}
    options:
      - text: Aller en e2, lancer Mains brûlantes
        plan: [move f2 e2, cast mains-brulantes d2]
        odds: 1
        best: true
      - text: Aller au contact (d2), lancer Mains brûlantes
        plan: [move f2 e2 d2, cast mains-brulantes c2]
        odds: 0
        tempting: true
      - text: Aller en f2, lancer Mains brûlantes
        plan: [move f2, cast mains-brulantes e2]
        odds: 0
    hint: >-
      Où doivent s'arrêter les flammes ?
    reminder: >-
      Une zone d'effet touche aussi tes alliés. Contre ce sort, un JS réussi laisse la moitié des dégâts.
    mentor: >-
      Depuis e2, le cône s'arrête juste devant Brann. Et les gobelins peuvent bien réussir leur JS : la moitié de 3d6 les abat.

  - type: puzzle
    id: defi-autre-rive
    title: Depuis l'autre rive
    objectives: [attack]
    text: >-
      Brann puis Runa jouent juste après toi, et frappent chacun leur rat. Les rats ont +5 au JS de Dextérité.
    mission: >-
      les deux rats doivent tomber avant la fin du tour de Runa.
    map: |
      # O . B J
      M O . . .
      # O . . .
      # O . R K
    creatures:
      M: {hero: maud, spells: [flamme-sacree, benediction], supplies: {slot: 1}}
      B: {hero: brann, weapons: [epee-longue], tactic: hold}
      R: {hero: runa, weapons: [hache-a-deux-mains], tactic: hold}
      J: {monster: rat-geant, name: Rat J, hp: 1}
      K: {monster: rat-geant, name: Rat K, hp: 1}
    then: [B, R]
    goal: {down: [J], hurt: [K]}
    options:
      - text: Lancer Bénédiction sur Brann et Runa
        plan: [cast benediction B R]
        odds: 961/1600
        best: true
      - text: Lancer Flamme sacrée sur le rat J
        plan: [cast flamme-sacree J]
        odds: 4017/8000
        tempting: true
      - text: Lancer Bénédiction sur Brann seul
        plan: [cast benediction B]
        odds: 403/800
    hint: >-
      Il faut deux réussites. Quel sort aide les deux à la fois ?
    reminder: >-
      Bénédiction ajoute 1d4 aux jets d'attaque et aux JS de trois créatures au plus.
    mentor: >-
      Ta flamme ne vise qu'un rat, qui l'évite souvent. Le d4 sert à tes deux amis, et leur servira encore aux tours suivants.

  - type: puzzle
    id: defi-pas-dans-le-noir
    title: Des pas dans le noir
    objectives: [turn]
    text: >-
      Le mur vous cache l'un à l'autre. Le loup joue juste après toi, et fonce sur toi.
    mission: >-
      blesse le loup avant ton prochain tour.
    map: |
      A . . . . . .
      # # # # # # .
      L . . . . . .
    creatures:
      A: {hero: aldric, spells: [trait-de-feu], features: [intention]}
      L: {monster: loup}
    cover:
      - {cover: total, target: a3-f3, shooter: a1-g1, both_ways: true}
      - {cover: total, target: g2-g3, shooter: a1-e1, both_ways: true}
    then: [L]
    goal: {hurt: [L]}
    options:
      - text: Rester, et préparer Trait de feu (Intention)
        plan: [ready trait-de-feu]
        odds: 7/10
        best: true
      - text: Courir (Pointe) en g3, pour le voir
        plan: [dash, move b1 c1 d1 e1 f1 g1 g2 g3]
        odds: 0
        tempting: true
      - text: Rester, et esquiver
        plan: [dodge]
        odds: 0
    hint: >-
      Tu ne peux pas l'atteindre pendant ton tour. Et pendant le sien ?
    reminder: >-
      Avec l'Intention, ton action prépare une attaque, et ta réaction la lance au moment choisi.
    mentor: >-
      Pourquoi courir ? Il vient à toi. Avec l'[[Intention]], ton sort part dès qu'il passe le coin du mur.

  - type: puzzle
    id: defi-qui-va-la
    title: Qui va là ?
    objectives: [turn]
    text: >-
      Le gobelin est caché (Discrétion 15), avec un [[abri supérieur]]. Aldric joue après toi, et lancera Projectile magique s'il le voit.
    mission: >-
      le gobelin doit tomber avant la fin du tour d'Aldric.
    map: |
      M O . = ~ ~
      . O . = G ~
      A O . = ~ ~
    creatures:
      M: {hero: maud, spells: [rayon-tracant], supplies: {slot: 1}}
      A: {hero: aldric, spells: [projectile-magique], supplies: {slot: 1}, tactic: hold}
      G: {monster: gobelin, weapons: [arc-court], name: Gobelin, hp: 4, hidden: 15}
    cover: [{cover: three_quarters, target: e2}]
    then: [A]
    goal: {down: [G]}
    options:
      - text: Le chercher des yeux (Observation)
        plan: [search]
        odds: 9/20
        best: true
      - text: Lancer Rayon traçant au jugé
        plan: [cast rayon-tracant G]
        odds: 9/100
        tempting: true
    hint: >-
      Le sort d'Aldric ne rate jamais. Que lui manque-t-il ?
    reminder: >-
      Avec l'Observation, un test de Perception qui atteint son total de Discrétion débusque une créature cachée.
    mentor: >-
      Au jugé, tu tires avec le désavantage contre une CA de 20. Avec l'[[Observation]], un 12 au dé le débusque, et Aldric fait le reste.

  - type: puzzle
    id: defi-temoin
    title: Le seul témoin
    objectives: [attack, survive]
    text: >-
      Ce bandit sait où sont les otages. Un monstre qui tombe à 0 PV meurt.
    mission: >-
      mets le bandit hors de combat ce tour-ci, sans le tuer.
    map: |
      . . . . #
      A . . . X
      . . . . #
    creatures:
      A: {hero: aldric, weapons: [dague], spells: [projectile-magique], features: [assommer], supplies: {slot: 1}}
      X: {monster: bandit, weapons: [cimeterre], hp: 3}
    goal: {down: [X], alive: [X]}
    options:
      - text: Aller en d2, frapper à la dague
        plan: [move b2 c2 d2, attack X dague]
        odds: 13/20
        best: true
      - text: Rester, et lancer Projectile magique
        plan: [cast projectile-magique X X X]
        odds: 0
        tempting: true
      - text: Rester, et lancer la dague
        plan: [attack X dague]
        odds: 0
    hint: >-
      Quel genre de coup peut-on retenir au dernier moment ?
    reminder: >-
      Quand une attaque de corps à corps mettrait ta cible à 0 PV, tu peux la laisser à 1 PV, Inconsciente.
    mentor: >-
      On ne retient ni un projectile ni une dague lancée. Pour [[Assommer une créature|assommer]], même un magicien doit aller au contact.

  - type: puzzle
    id: defi-guetteur
    title: Le guetteur
    objectives: [turn]
    text: >-
      Runa tient le kobold, qui est [[Agrippé]]. Au bout du couloir, le bandit va sonner l'alarme.
    mission: >-
      mets le bandit hors de combat ce tour-ci.
    map: |
      # # # # # # #
      K R . . . . X
      # # # # # # #
    creatures:
      R: {hero: runa, weapons: [epee-longue], features: [lutte]}
      K: {monster: kobold, name: Kobold, grappled_by: R}
      X: {monster: bandit, weapons: [cimeterre], hp: 4}
    goal: {down: [X]}
    options:
      - text: Lâcher le kobold, aller en f2, frapper
        plan: [release, move c2 d2 e2 f2, attack X epee-longue]
        odds: 7/10
        best: true
      - text: Traîner le kobold en courant (Pointe) jusqu'en f2
        plan: [dash, move c2 d2 e2 f2]
        odds: 0
        tempting: true
    hint: >-
      Jusqu'où vas-tu, avec un kobold sous le bras ?
    reminder: >-
      Traîner une créature double le coût de chaque case. La lâcher ne coûte rien.
    mentor: >-
      Avec lui, 4 cases en coûtent 8. Lâche-le : il aura son attaque d'opportunité, mais sa dague ne peut pas t'abattre.

  - type: puzzle
    id: defi-poigne-de-l-ogre
    title: La poigne de l'ogre
    objectives: [turn, survive]
    text: >-
      Brann est [[Agrippé]] (DD 14). Il a +5 en Athlétisme, et l'ogre +4 au JS de Force.
    mission: >-
      ne sois plus Agrippé à la fin de ton tour.
    map: |
      . . . . .
      . B X . .
      . . . . .
    creatures:
      B: {hero: brann, weapons: [epee-longue], shove: true, grappled_by: X}
      X: {monster: ogre, weapons: [massue], features: [lutte], hp: 9}
    goal: {free: [B]}
    options:
      - text: Se dégager, par un test d'Athlétisme
        plan: [break_free]
        odds: 3/5
        best: true
      - text: Achever l'ogre à l'épée
        plan: [attack X epee-longue]
        odds: 39/128
        tempting: true
      - text: Le repousser (Bousculade)
        plan: [push X]
        odds: 2/5
      - text: Se désengager
        plan: [disengage]
        odds: 0
    hint: >-
      Il y a trois façons de lui faire lâcher prise. Compte les faces du d20 pour chacune.
    reminder: >-
      Une action et un test d'Athlétisme ou d'Acrobaties te libèrent. Tu peux aussi éloigner l'ogre, ou l'abattre.
    mentor: >-
      Un 9 au dé te libère : 12 faces sur 20. L'ogre ne rate son JS que sur 8 faces, et l'achever demande de toucher, puis de faire mal.

  - type: puzzle
    id: defi-bas-les-pattes
    title: Bas les pattes !
    objectives: [attack, survive]
    text: >-
      Le bandit joue juste après toi. Il frappera la villageoise, sauf si tu deviens une cible plus commode.
    mission: >-
      la villageoise ne doit perdre aucun PV avant ton prochain tour.
    map: |
      # # # # #
      # V X R #
      # # # # #
    creatures:
      R: {hero: runa, weapons: [hachette], features: [lutte], shove: true}
      V: {hero: villageoise, hp: 1, tactic: hold}
      X: {monster: bandit, weapons: [cimeterre], tactic: hold}
    then: [X]
    goal: {unhurt: [V]}
    options:
      - text: L'agripper (Lutte)
        plan: [grapple X]
        odds: 137/200
        best: true
      - text: Le renverser (Bousculade)
        plan: [knock_down X]
        odds: 3/10
        tempting: true
      - text: Le frapper à la hachette
        plan: [attack X hachette]
        odds: 151/480
    hint: >-
      Quel état le gênerait contre elle, mais pas contre toi ?
    reminder: >-
      Une créature Agrippée a le désavantage pour attaquer toute autre cible que celle qui la tient.
    mentor: >-
      Renversé, il se relève et frappe comme si de rien n'était. [[Agrippé]], il ne peut bien viser que toi, et tu as de quoi encaisser.

  - type: puzzle
    id: defi-tiens-le-bien
    title: Tiens-le bien !
    objectives: [attack, survive]
    text: >-
      Runa tient le chef gobelin, qui est [[Agrippé]]. Il joue juste après toi, et l'attaquera deux fois.
    mission: >-
      Runa ne doit perdre aucun PV avant ton prochain tour.
    map: |
      # # # #
      # C R #
      # B # #
    creatures:
      B: {hero: brann, weapons: [epee-longue], shove: true}
      R: {hero: runa, hp: 3, features: [lutte], tactic: hold}
      C: {monster: chef-gobelin, weapons: [cimeterre], grappled_by: R, tactic: hold}
    then: [C]
    goal: {unhurt: [R]}
    options:
      - text: Le renverser (Bousculade)
        plan: [knock_down C]
        odds: 110241/320000
        best: true
      - text: Le frapper à l'épée
        plan: [attack C epee-longue]
        odds: 81/400
        tempting: true
      - text: Le distraire (Soutien)
        plan: [help C]
        odds: 81/400
    hint: >-
      Sa Vitesse est de 0. Qu'est-ce qu'il ne peut plus faire ?
    reminder: >-
      À terre, on attaque avec le désavantage. Et avec une Vitesse de 0, on ne peut pas se relever.
    mentor: >-
      D'habitude, un ennemi renversé se relève et frappe. Agrippé, il reste [[À terre]] : ses deux attaques ont le désavantage.

  - type: puzzle
    id: defi-garde-du-corps
    title: Garde du corps
    objectives: [attack, survive]
    text: >-
      L'ogre joue juste après toi, et abattra sa massue sur Maud.
    mission: >-
      Maud ne doit perdre aucun PV avant ton prochain tour.
    map: |
      X . M #
      . . B #
      # # # #
    creatures:
      B: {hero: brann, weapons: [epee-a-deux-mains, epee-longue], masteries: [epee-longue], ac: 17}
      M: {hero: maud, hp: 2, tactic: hold}
      X: {monster: ogre, weapons: [massue], tactic: hold}
    then: [X]
    goal: {unhurt: [M]}
    options:
      - text: Frapper à l'épée longue
        plan: [attack X epee-longue]
        odds: 1017/1600
        best: true
      - text: Frapper fort, à l'épée à deux mains
        plan: [attack X epee-a-deux-mains]
        odds: 9/20
        tempting: true
      - text: Esquiver
        plan: [dodge]
        odds: 9/20
    hint: >-
      Tu ne l'abattras pas ce tour-ci. Peux-tu gâcher son coup ?
    reminder: >-
      Avec la botte Sape, la cible touchée a le désavantage à son prochain jet d'attaque.
    mentor: >-
      Contre 68 PV, tes dégâts ne changent rien ce tour-ci. L'Esquive ne protège que toi ; la [[Sape]] protège celui que l'ogre vise.

  - type: puzzle
    id: defi-bon-debarras
    title: Bon débarras
    objectives: [attack]
    text: >-
      Ce qui tombe dans le gouffre quitte le combat.
    mission: >-
      débarrasse-toi du zombi ce tour-ci.
    map: |
      R # # # O
      . . Z . O
      # # # # O
    creatures:
      R: {hero: runa, weapons: [hache-a-deux-mains, marteau-de-guerre], masteries: [marteau-de-guerre], shove: true}
      Z: {monster: zombi}
    goal: {down: [Z]}
    options:
      - text: Aller en b2, frapper au marteau
        plan: [move a2 b2, attack Z marteau-de-guerre]
        odds: 9/10
        best: true
      - text: Aller en b2, et le repousser (Bousculade)
        plan: [move a2 b2, push Z]
        odds: 0
        tempting: true
      - text: Aller en b2, frapper à la hache
        plan: [move a2 b2, attack Z hache-a-deux-mains]
        odds: 1261/14400
    hint: >-
      À combien de cases du vide se tient-il ?
    reminder: >-
      Avec la botte Poussée, la cible touchée recule de 3 m, sans JS. Une Bousculade ne la repousse que de 1,50 m.
    mentor: >-
      La Bousculade le laisserait au bord. Avec la [[Poussée]], il recule de deux cases, et il suffit de toucher sa CA de 8.

  - type: puzzle
    id: defi-bout-du-pont
    title: Au bout du pont
    objectives: [attack, survive]
    text: >-
      Ysel ne peut plus reculer. Le bandit joue juste après toi : il a 6 cases de Vitesse, et rien pour tirer.
    mission: >-
      ne perds aucun PV avant ton prochain tour.
    map: |
      O O O O O O O
      Y . . . . . X
      O O O O O O O
    creatures:
      Y: {hero: ysel, weapons: [arc-court, fronde], masteries: [fronde], hp: 2}
      X: {monster: bandit, weapons: [cimeterre]}
    cover: computed
    then: [X]
    goal: {unhurt: [Y]}
    options:
      - text: Rester, et tirer à la fronde
        plan: [attack X fronde]
        odds: 17/20
        best: true
      - text: Rester, et esquiver
        plan: [dodge]
        odds: 3/4
        tempting: true
      - text: Rester, et tirer à l'arc
        plan: [attack X arc-court]
        odds: 49/96
    hint: >-
      Combien de cases lui faut-il pour arriver au contact ?
    reminder: >-
      Avec la botte Ralentissement, la cible blessée perd 3 m de Vitesse, soit 2 cases, jusqu'à ton prochain tour.
    mentor: >-
      Il lui faut 5 cases, et le [[Ralentissement]] ne lui en laisse que 4. S'il court pour te rejoindre, il n'a plus d'action pour frapper.

  - type: puzzle
    id: defi-cote-a-cote
    title: Côte à côte
    objectives: [attack]
    mission: >-
      mets les deux ennemis hors de combat ce tour-ci.
    map: |
      # # # X
      R . . Z
      # # # #
    creatures:
      R: {hero: runa, weapons: [hache-a-deux-mains], masteries: [hache-a-deux-mains]}
      X: {monster: bandit, weapons: [cimeterre], hp: 6}
      Z: {monster: bandit, weapons: [cimeterre], name: Brigand, hp: 1}
    goal: {down: [X], hurt: [Z]}
    options:
      - text: En c2, frapper le bandit, enchaîner sur le brigand
        plan: [move b2 c2, attack X hache-a-deux-mains, cleave Z]
        odds: 11921/28800
        best: true
      - text: En c2, frapper le brigand, enchaîner sur le bandit
        plan: [move b2 c2, attack Z hache-a-deux-mains, cleave X]
        odds: 4291/14400
        tempting: true
    hint: >-
      Ta hache peut porter deux coups, mais ils ne se valent pas.
    reminder: >-
      Avec l'Enchaînement, si tu touches, attaque aussi un voisin de ta cible, sans ton modificateur aux dégâts.
    mentor: >-
      Le premier coup fait 1d12 + 3, l'[[Enchaînement]] seulement 1d12. Commence par le plus solide : pour l'autre, un rien suffit.

  - type: puzzle
    id: defi-une-deux
    title: Une, deux !
    objectives: [attack]
    text: >-
      Tu as une arme Légère dans chaque main : la seconde frappe en action bonus, sans ton modificateur aux dégâts.
    mission: >-
      mets le garde hors de combat ce tour-ci.
    map: |
      # # # #
      # Y G .
      # # # #
    creatures:
      Y: {hero: ysel, weapons: [dague, epee-courte], masteries: [epee-courte], features: [deux-armes, attaque-sournoise]}
      G: {monster: garde}
    goal: {down: [G]}
    options:
      - text: Frapper à l'épée courte, puis à la dague
        plan: [attack G epee-courte, offhand G dague]
        odds: 17102519/55296000
        best: true
      - text: Frapper à la dague, puis à l'épée courte
        plan: [attack G dague, offhand G epee-courte]
        odds: 20407/230400
        tempting: true
      - text: Frapper à l'épée courte seulement
        plan: [attack G epee-courte]
        odds: 1/48
    hint: >-
      L'une de tes deux lames prépare le coup suivant.
    reminder: >-
      Avec la botte Ouverture, un coup qui blesse te donne l'avantage à ta prochaine attaque contre cette cible.
    mentor: >-
      L'épée d'abord : si elle touche, l'[[Ouverture]] donne l'avantage à ta dague, et l'avantage déclenche l'Attaque sournoise.

  - type: puzzle
    id: defi-sur-tous-les-fronts
    title: Sur tous les fronts
    objectives: [turn, survive]
    text: >-
      Brann a un cimeterre dans chaque main, et 1 PV. Le squelette tire juste après toi.
    mission: >-
      abats le kobold, et sois encore debout au début de ton prochain tour.
    map: |
      # # O O .
      K B O O S
      # # O O .
    creatures:
      B:
        hero: brann
        hp: 1
        ac: 17
        weapons: [cimeterre, cimeterre]
        masteries: [cimeterre]
        features: [deux-armes, second-souffle]
        supplies: {second-souffle: 1}
      K: {monster: kobold, name: Kobold, hp: 1}
      S: {monster: squelette, weapons: [arc-court], tactic: hold}
    then: [S]
    goal: {down: [K], standing: [B]}
    options:
      - text: Frapper deux fois, prendre Second souffle
        plan: [attack K cimeterre, offhand K cimeterre, use second-souffle]
        odds: 19691/30000
        best: true
      - text: Frapper une fois, prendre Second souffle
        plan: [attack K cimeterre, use second-souffle]
        odds: 2813/6000
        tempting: true
      - text: Frapper deux fois, sans se soigner
        plan: [attack K cimeterre, offhand K cimeterre]
        odds: 231/500
    hint: >-
      Que te coûte vraiment le second coup de cimeterre ?
    reminder: >-
      Avec la botte Coup double, l'attaque de la seconde arme ne prend plus ton action bonus.
    mentor: >-
      Grâce au [[Coup double]], tes deux coups tiennent dans ton action. L'action bonus reste libre pour [[Second souffle]].

  - type: puzzle
    id: defi-au-loup
    title: Au loup !
    objectives: [attack]
    text: >-
      Le loup joue juste après toi, et fonce sur la villageoise. Il a 8 cases de Vitesse.
    mission: >-
      la villageoise ne doit perdre aucun PV avant ton prochain tour.
    map: |
      V . . . . . L
      O O O O O O O
      # # # # B # #
    creatures:
      B: {hero: brann, weapons: [javeline, trident], masteries: [javeline, trident]}
      V: {hero: villageoise, hp: 1, tactic: hold}
      L: {monster: loup}
    cover: computed
    then: [L]
    goal: {unhurt: [V]}
    options:
      - text: Lancer le trident
        plan: [attack L trident]
        odds: 59137/102400
        best: true
      - text: Lancer la javeline, pour le ralentir
        plan: [attack L javeline]
        odds: 17/64
        tempting: true
    hint: >-
      Il lui faut 5 cases. Combien lui en laisse chacune de tes armes ?
    reminder: >-
      Avec la botte Renversement, la cible touchée fait un JS de Constitution. Si elle le rate, elle tombe À terre.
    mentor: >-
      Ralenti, il garde 6 cases : c'est assez. Après un [[Renversement]], se relever lui en coûte 4, et les 4 autres ne suffisent plus.
