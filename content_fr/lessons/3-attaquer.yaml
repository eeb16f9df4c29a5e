title: Attaquer
intro: >-
  Un squelette te barre la route : prends ton d20, c'est le moment de frapper.
blocks:
  - type: step
    id: jet-d-attaque
    title: Le jet d'attaque
    text: >-
      Choisis ta cible, puis fais ton [[jet d'attaque]] : **[[d20]] + [[modificateur]] + [[bonus de
      maîtrise]]**. Ce dernier ne compte que si tu maîtrises l'arme ; ta fiche le précise. Si le
      total **atteint ou dépasse la [[CA]]** de la cible, tu touches. Sinon, le coup se perd.

  - type: attack_try
    id: attaque-de-brann
    text: >-
      Tu es Brann, le guerrier, avec **+5 pour toucher**. Mets ce squelette au bouclier à 0 [[PV]] !
    bonus_terms: {Force: 3, maîtrise: 2}
    ac: 15
    damage: 1d8+3
    damage_label: Force
    target: Squelette au bouclier
    hp: 13

  - type: text
    id: squelette-variante
    tone: aside
    title: Pourquoi une CA de 15 ?
    text: >-
      Ce squelette au bouclier est une variante du cours. Dans les règles officielles, le [[SRD]], un
      squelette a une CA de 14.

  - type: step
    id: combien-au-de
    title: Combien faut-il au dé ?
    text: >-
      Voici la même attaque, telle qu'elle se joue autour d'une table.

  - type: text
    id: scene-du-squelette
    tone: scene
    text: >-
      Des os raclent la pierre. Au bout du passage, un squelette se campe derrière un bouclier
      rouillé. Brann tire son épée longue : « Poussez-vous, celui-là est pour moi. Je lance quoi ? »

  - type: text
    id: conseil-a-brann
    tone: mentor
    text: >-
      Ton d20, Brann. Ajoute 3 pour ta Force et 2 pour ta maîtrise. Il a une CA de 15 : si tu tombes
      pile dessus, ça touche.

  - type: quiz
    id: q-toucher
    kind: number
    objective: attack
    text: >-
      L'épée en main, tu défies un adversaire de CA {ac}. Tu as {+mod} en Force et +2 de maîtrise.
      Quel est le plus petit résultat du d20 qui touche ?
    numbers: {mod: [3, 2, 4], ac: [15, 12, 13, 14, 16, 17, 18]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: "{ac}"}
    ask: needed
    mistakes:
      - answer: ac - mod - 1
        belief: M01
        why: >-
          Avec {wrong}, tu dépasses la CA. Or il suffit de l'atteindre : un dé plus petit touche
          aussi.
      - answer: ac - mod
        belief: M02
        why: >-
          Il faudrait {wrong} avec ta seule Force. Mais tu maîtrises cette épée, et ce bonus
          s'ajoute aussi.
      - answer: ac
        why: >-
          {wrong}, c'est le total à atteindre. Ton dé n'est pas seul : tes bonus font une partie du
          chemin.
    hint: >-
      Additionne d'abord ce que tu ajoutes au dé. Que manque-t-il ensuite ?
    reminder: >-
      Tu touches si d20 + modificateur + maîtrise atteint la [[CA]]. L'égalité suffit.
    why: >-
      {answer} au dé + {mod} de Force + 2 de maîtrise = {ac}. C'est pile la CA, et l'égalité suffit.

  - type: step
    id: jet-de-degats
    title: Touché ? Lance les dégâts
    text: >-
      Le [[jet de dégâts]], c'est **le [[formule de dés|dé de ton arme]] + le [[modificateur]] qui a
      servi à toucher**. Le [[bonus de maîtrise]] reste au vestiaire : il aide à toucher, pas à
      blesser. Annonce le total, et le [[MJ]] le retire des [[PV]] de la cible. Un malus peut
      réduire les dégâts à 0, jamais en dessous.

  - type: example
    id: ex-degats-de-brann
    title: Deux jets, deux sommes
    text: >-
      Brann attaque un gobelin (CA 15) à l'épée longue. Regarde dans quelle somme la maîtrise
      apparaît.
    rule: attack
    given: {bonus: 5, ac: 15, damage: 1d8+3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [10, 4]
    expect: {outcome: hit, total: 15, damage: 7}

  - type: quiz
    id: q-degats
    kind: number
    objective: attack
    text: >-
      Ton épée longue trouve le défaut de la cuirasse : touché ! Tu as {+mod} en Force et +2 de
      maîtrise. Ton d8 fait {a}. Combien de dégâts infliges-tu ?
    numbers: {mod: [3, 4, 1], a: [6, 2, 3, 4, 5, 7, 8]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, damage: "1d8+{mod}"}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + mod + 2
        belief: M03
        why: >-
          Dans ton {wrong}, il y a tout ton bonus d'attaque. Or la maîtrise aide à toucher, pas à
          blesser.
      - answer: a
        why: >-
          {wrong}, c'est le dé tout seul. Il y a un bras derrière cette épée !
      - answer: a + 2
        why: >-
          {wrong}, c'est le dé et ta maîtrise. Or c'est l'autre bonus qui fait mal.
    hint: >-
      Tes deux bonus ont servi à toucher. Servent-ils tous les deux à blesser ?
    reminder: >-
      Les dégâts valent le dé de l'arme + le [[modificateur]] qui a servi à toucher, sans la
      maîtrise.
    why: >-
      {a} au dé + {mod} de Force = {answer}. La maîtrise reste au vestiaire.

  - type: step
    id: quatre-resultats
    title: Le 20, le 1 et le reste
    text: >-
      Avant de calculer, regarde la face du d20 : c'est le résultat [[naturel]]. Deux faces décident
      à elles seules, le 20 et le 1. Une attaque a donc quatre issues.

  - type: cards
    id: cartes-resultats
    items:
      - title: Coup critique
        tag: 20 naturel
        text: >-
          Tu touches, quelle que soit la CA. Lance **deux fois tous les dés** de dégâts, puis ajoute
          le modificateur **une seule fois**.
      - title: Touché
        tag: total ≥ CA
        text: >-
          Lance tes dégâts normalement.
      - title: Raté
        tag: total < CA
        text: >-
          Tu n'infliges rien, sauf si tu profites d'[[Écorchure]], l'effet spécial de certaines
          armes.
      - title: Raté d'office
        tag: 1 naturel
        text: >-
          Tu rates, quel que soit ton bonus. On dit parfois « échec critique », mais les règles
          n'ajoutent aucune catastrophe : ton arme reste dans ta main.

  - type: quiz
    id: q-critique
    kind: number
    objective: attack
    text: >-
      20 au dé, la table exulte : coup critique ! Ton arme inflige 1d8 + {mod}. Ton d8 fait {a} ;
      s'il en faut un second, il fait {b}. Combien de dégâts infliges-tu ?
    numbers: {mod: [3, 2, 4], a: [6, 3, 4, 5, 7, 8], b: 2..5}
    rule: attack
    given: {bonus: 5, ac: 15, damage: "1d8+{mod}"}
    dice: [20, "{a}", "{b}"]
    ask: damage
    mistakes:
      - answer: (a + mod) * 2
        belief: M04
        why: >-
          {wrong} ? Tu as doublé le total. Or un critique te fait seulement lancer les dés deux
          fois.
      - answer: a + b + 2 * mod
        why: >-
          Les deux dés y sont, mais tu as compté le modificateur deux fois. Il ne s'ajoute qu'une
          fois.
      - answer: 2 * a + mod
        why: >-
          On trouve {wrong} en doublant le premier dé. Certains MJ jouent ainsi, mais la règle en
          fait lancer un second.
      - answer: a + mod
        why: >-
          {wrong}, ce serait un coup ordinaire. Ton 20 mérite un dé de plus !
    hint: >-
      Un critique augmente une partie de la formule. Laquelle ?
    reminder: >-
      Sur un [[coup critique]], lance deux fois les dés de dégâts, puis ajoute le modificateur une
      seule fois.
    why: >-
      Tu lances deux dés, et tu ajoutes le modificateur une seule fois : {a} + {b} + {mod} =
      {answer}.

  - type: step
    id: un-vingt-puis-un-un
    title: Coup de chance, coup du sort

  - type: example
    id: ex-critique-de-l-ogre
    title: Un critique à 2d8 + 4
    text: >-
      Les monstres aussi font des 20. Un ogre abat sa massue (2d8 + 4) sur Brann, CA 19. Compte les
      dés !
    rule: attack
    given: {bonus: 6, ac: 19, damage: 2d8+4, damage_type: bludgeoning}
    bonus_terms: {Force: 4, maîtrise: 2}
    damage_label: Force
    dice: [20, 3, 6, 2, 5]
    expect: {outcome: critical, natural: 20, damage: 20}

  - type: example
    id: ex-un-naturel
    title: Même les meilleurs
    text: >-
      Une championne (+7) attaque un zombi (CA 8). Que pourrait-il bien lui arriver ?
    rule: attack
    given: {bonus: 7, ac: 8, damage: 1d8+4}
    dice: [1]
    expect: {outcome: miss, natural: 1, total: 8, damage: 0, chance: 19/20}

  - type: step
    id: choisir-son-arme
    title: Force ou Dextérité ?
    text: >-
      C'est l'arme qui décide. Au [[corps à corps]], tu frappes à 1,50 m (1 case) avec la
      **[[Force]]**. Un arc, une arbalète ou une fronde demande la **[[Dextérité]]**. Une arme de
      corps à corps que tu lances, comme la javeline, **garde la Force**. Et si l'arme a la
      propriété [[Finesse]], tu choisis entre les deux.

  - type: cards
    id: cartes-armes
    shown: 3
    more: Six autres armes
    items:
      - title: Épée longue
        tag: Force
        text: >-
          Elle inflige 1d8 dégâts [[tranchants]], ou 1d10 à deux mains ([[Polyvalente]]).
      - title: Arc court
        tag: Dextérité
        text: >-
          Il inflige 1d6 dégâts [[perforants]] à 24 m (16 cases), au plus à 96 m (64 cases). Il te
          faut [[Deux mains|deux mains]] et des [[Munitions|munitions]].
      - title: Javeline
        tag: Force
        text: >-
          Elle inflige 1d6 dégâts perforants et se lance à 9 m (6 cases), au plus à 36 m (24 cases).
      - title: Dague
        tag: Force ou Dextérité
        text: >-
          Elle inflige 1d4 dégâts [[perforants]]. C'est une arme [[Légère]] et de Finesse, qui se
          [[Lancer|lance]] à 6 m (4 cases), au plus à 18 m (12 cases).
      - title: Épée courte
        tag: Force ou Dextérité
        text: >-
          Elle inflige 1d6 dégâts perforants. C'est une arme Légère et de Finesse.
      - title: Masse d'armes
        tag: Force
        text: >-
          Elle inflige 1d6 dégâts [[contondants]]. Les squelettes la détestent.
      - title: Épée à deux mains
        tag: Force
        text: >-
          Elle inflige 2d6 dégâts tranchants. Elle est [[Lourde]] et se tient à deux mains.
      - title: Pique
        tag: Force
        text: >-
          Elle inflige 1d10 dégâts perforants. Elle est Lourde et se tient à deux mains. Son
          [[Allonge]] porte à 3 m (2 cases).
      - title: Arbalète légère
        tag: Dextérité
        text: >-
          Elle inflige 1d8 dégâts perforants, à la même portée que l'arc court. Elle demande deux
          mains et des munitions, et elle a la propriété [[Chargement]].

  - type: quiz
    id: q-javeline
    kind: number
    text: >-
      Tu lances ta javeline sur un gobelin qui te nargue, à portée normale. Tu as {+f} en Force,
      {+x} en Dextérité et +2 de maîtrise. Ton d20 fait {d}. Quel est ton total ?
    numbers: {f: [3, 4, 2], x: [2, 1, 3], d: [11, 8, 9, 12, 14]}
    rule: attack
    given: {bonus: "{f + 2}", ac: 15, distance: 6, range: [9, 36]}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + x + 2
        why: >-
          {wrong}, ce serait ton total avec la Dextérité, comme pour un arc. Même lancée, la
          javeline reste une arme de corps à corps.
      - answer: d + f + x + 2
        why: >-
          Tu as ajouté les deux caractéristiques, alors qu'une attaque n'en utilise qu'une.
      - answer: d + f
        belief: M02
        why: >-
          {wrong}, c'est le dé et ta Force. Tu as la bonne caractéristique, mais il manque ta
          maîtrise.
    hint: >-
      La javeline est-elle plus proche de l'arc ou de la lance ?
    reminder: >-
      Une arme de corps à corps que tu lances garde la [[Force]], sauf si sa [[Finesse]] te laisse
      le choix.
    why: >-
      Lancée, la javeline garde la Force : {d} + {f} + 2 de maîtrise = {answer}.

  - type: text
    id: maitriser-et-degainer
    tone: aside
    title: Maîtriser une arme, changer d'arme
    text: |
      - Nos quatre héros maîtrisent les [[armes courantes]]. Brann maîtrise aussi toutes les [[armes
        de guerre]] ; Ysel, celles qui ont la propriété Finesse ou Légère.
      - À chaque attaque de l'action [[Attaque]], tu peux dégainer ou ranger une arme, avant ou
        après le coup. Ton interaction gratuite avec un objet reste disponible.
      - Au niveau 5, le guerrier gagne [[Attaque supplémentaire]] : deux attaques pour une action.

  - type: step
    id: armes-de-finesse
    title: Quand l'arme te laisse le choix

  - type: example
    id: ex-finesse
    title: Tout en finesse
    text: >-
      Ysel a peu de Force et beaucoup de Dextérité. Son épée courte a la propriété Finesse : face à
      ce bandit (CA 12), le choix est vite fait.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d6+3, damage_type: piercing}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    damage_label: Dextérité
    dice: [9, 2]
    expect: {outcome: hit, total: 14, damage: 5}

  - type: quiz
    id: q-finesse
    kind: number
    text: >-
      Ta dague a la propriété Finesse. Tu as {+f} en Force, {+x} en Dextérité et +2 de maîtrise. Ton
      d20 fait {d}. Quel est ton meilleur total ?
    numbers: {f: [1, 4], x: [3, 2], d: [11, 8, 9, 12, 14]}
    rule: attack
    given: {bonus: "{max(f, x) + 2}", ac: 15}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + min(f, x) + 2
        why: >-
          {wrong}, c'est permis, mais tu peux faire mieux : la Finesse te laisse choisir ta
          meilleure caractéristique.
      - answer: d + f + x + 2
        why: >-
          Pour arriver à {wrong}, il faut ajouter les deux caractéristiques. Or tu dois en choisir
          une.
    hint: >-
      La Finesse te laisse un choix. Lequel ?
    reminder: >-
      Avec une arme de [[Finesse]], choisis la Force ou la Dextérité, puis ajoute ta maîtrise.
    why: >-
      Tu choisis ta meilleure caractéristique : {d} + {max(f, x)} + 2 de maîtrise = {answer}.

  - type: text
    id: armes-lourdes
    tone: aside
    title: Le don Maître des armes lourdes (hors SRD)
    text: |
      Un [[don]] est un talent particulier de ton personnage. Celui-ci ne figure pas dans le [[SRD]]
      : nous n'avons pas pu le vérifier, vois les détails avec ton MJ. En résumé, avec une
      arme [[Lourde]] :

      - tes coups ajoutent ton bonus de maîtrise aux dégâts, par exception ;
      - un coup critique, ou un adversaire mis à 0 PV, t'ouvre une attaque de plus, en action bonus.

      L'ancien marché « −5 pour toucher, +10 aux dégâts » n'en fait pas partie.

  - type: step
    id: attaque-a-distance
    title: Tirer et lancer
    text: >-
      Une [[attaque à distance]] a souvent deux [[portée|portées]]. Jusqu'à la portée **normale**,
      tout va bien. Ensuite, tu as le [[désavantage]] jusqu'à la portée **longue**. Au-delà, tu ne
      peux pas attaquer.

  - type: example
    id: ex-javeline-lointaine
    title: Un peu loin
    text: >-
      Brann lance sa javeline sur un gobelin (CA 15) à 18 m (12 cases). Sa portée normale est de 9 m
      (6 cases), et sa portée longue de 36 m (24 cases).
    rule: attack
    given: {bonus: 5, ac: 15, damage: 1d6+3, damage_type: piercing, distance: 18, range: [9, 36]}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [16, 7]
    expect: {mode: disadvantage, natural: 7, total: 12, outcome: miss}

  - type: quiz
    id: q-tir-lointain
    kind: number
    text: >-
      Ton arc a une portée de 16 cases, 64 au plus. Tu vises un loup à {far} cases, avec un bonus de
      {+bonus}. Si tu lances un d20, il fait {c} ; si tu en lances deux, ils font {a} et {b}. Quel
      est ton total ?
    numbers: {far: [20, 30], bonus: [5, 4], c: [11, 12], a: [7, 4, 6], b: [17, 16]}
    rule: attack
    given: {bonus: "{bonus}", ac: 12, distance: "{far * 3 // 2}", range: [24, 96]}
    dice: ["{a}", "{b}"]
    ask: total
    mistakes:
      - answer: c + bonus
        why: >-
          {wrong}, ce serait ton total à portée normale. Le loup est plus loin : cela change ta
          façon de lancer.
      - answer: b + bonus
        why: >-
          Tu as gardé le meilleur des deux dés. Or la distance te gêne : c'est un désavantage.
    hint: >-
      Compare la distance aux deux portées de ton arc.
    reminder: >-
      Entre la [[portée]] normale et la portée longue, tu attaques avec le [[désavantage]].
    why: >-
      Le loup est au-delà de ta portée normale, alors tu gardes le plus bas : {a} + {bonus} =
      {answer}.

  - type: step
    id: tirer-au-contact
    title: Tirer avec un ennemi sur le dos
    text: >-
      Un **ennemi à 1,50 m (1 case) de toi** gêne tes tirs. S'il te voit et peut agir, tu as le
      [[désavantage]], quelle que soit ta cible.

  - type: example
    id: ex-tir-au-contact
    title: Un peu trop près
    text: >-
      Ysel vise un gobelin (CA 15) à 12 m (8 cases). Mais un autre la harcèle, dans la case voisine.
    rule: attack
    given:
      bonus: 5
      ac: 15
      damage: 1d6+3
      damage_type: piercing
      distance: 12
      range: [24, 96]
      enemy_adjacent: true
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    damage_label: Dextérité
    dice: [18, 11, 4]
    expect: {mode: disadvantage, natural: 11, total: 16, outcome: hit, damage: 7, chance: 121/400}

  - type: step
    id: avant-de-tirer
    title: Avant de tirer
    text: >-
      Regarde où est ta cible, puis qui se tient à côté de toi.

  - type: quiz
    id: q-portee
    kind: choice
    hint: >-
      Vérifie deux choses : la distance de ta cible, et qui se tient à côté de toi.
    reminder: >-
      Tu as le [[désavantage]] au-delà de la [[portée]] normale, ou si un ennemi à ton contact te
      voit et peut agir. Passé la portée longue, tu ne peux pas attaquer.
    situations:
      - text: >-
          Un voleur s'enfuit avec ta bourse : il est déjà à 12 cases. Ta javeline a une portée
          normale de 6 cases et une portée longue de 24. Personne ne te gêne. Comment attaques-tu ?
        options:
          - text: Avec le désavantage
            right: true
            why: >-
              Il est entre tes deux portées : tu lances deux d20 et tu gardes le plus bas.
          - text: Normalement, avec un d20
            why: >-
              Il est à portée, oui. Mais le premier des deux nombres est dépassé.
          - text: Impossible, il est trop loin
            why: >-
              Tu peux encore l'atteindre : la vraie limite, c'est la portée longue.
          - text: Avec un malus de −2
            why: >-
              La distance ne retire rien à ton bonus : elle change ta façon de lancer.
      - text: >-
          Ysel vise à l'arc un bandit à 8 cases, bien à portée normale. Dans la case voisine, un
          gobelin la regarde en agitant son cimeterre. Comment tire-t-elle ?
        options:
          - text: Avec le désavantage
            right: true
            why: >-
              Un ennemi au contact, qui la voit et peut agir, gêne tous ses tirs.
          - text: Normalement, avec un d20
            why: >-
              Elle ne vise pas le gobelin, c'est vrai. Il la gêne pourtant, quelle que soit sa
              cible.
          - text: Impossible de tirer au contact
            why: >-
              Le tir reste permis. Il est seulement plus difficile.
          - text: En subissant une attaque d'opportunité
            why: >-
              Tirer n'en provoque pas : Ysel ne quitte l'allonge de personne.

  - type: step
    id: avantage-en-attaque
    title: Mets les chances de ton côté
    text: |
      Tu as l'**[[avantage]]** si un allié t'offre son [[Soutien]], si ta cible ne te voit pas, ou
      si elle est [[À terre]] à 1,50 m (1 case).

      Tu as le **[[désavantage]]** si tu ne la vois pas, si elle a pris l'action [[Esquive]] et te
      voit, ou si tu es [[Empoisonné]].

  - type: example
    id: ex-tir-cache
    title: Sortie de nulle part
    text: >-
      Bien cachée, Ysel tire sur un bandit (CA 12). Avec l'avantage, son [[Attaque sournoise]] de
      roublarde ajoute un d6 à celui de l'arc.
    rule: attack
    given:
      bonus: 5
      ac: 12
      damage: 2d6+3
      damage_type: piercing
      distance: 12
      range: [24, 96]
      attacker: {conditions: [invisible]}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    damage_label: Dextérité
    dice: [6, 14, 4, 3]
    expect: {mode: advantage, natural: 14, total: 19, outcome: hit, damage: 10}

  - type: step
    id: tout-s-annule
    title: Quand tout s'annule
    text: >-
      Tu as l'avantage et le désavantage à la fois ? **Tout s'annule**, même à trois contre un.

  - type: example
    id: ex-deux-contre-un
    title: Deux avantages, un désavantage
    text: >-
      Le gobelin (CA 15) est À terre aux pieds de Brann, et Maud le distrait avec Soutien. Seulement
      voilà : Brann est Empoisonné.
    rule: attack
    given:
      bonus: 5
      ac: 15
      advantage: 1
      attacker: {conditions: [poisoned]}
      target: {conditions: [prone]}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [11]
    expect: {mode: normal, total: 16, outcome: hit}

  - type: quiz
    id: q-annulation
    kind: number
    objective: attack
    text: >-
      Ta cible est [[À terre]] à tes pieds et un allié la distrait : tu as deux avantages. Mais tu
      es [[Empoisonné]], ce qui te donne un désavantage. Ton bonus est de {+bonus}. Si tu lances un
      d20, il fait {c} ; si tu en lances deux, ils font {a} et {b}. Quel est ton total ?
    numbers: {bonus: [5, 4, 6], c: [11, 10, 12, 13], a: [4, 3, 6, 7], b: [19, 16, 17, 18]}
    rule: attack
    given: {bonus: "{bonus}", ac: 15, advantage: 2, disadvantage: 1}
    dice: ["{c}"]
    ask: total
    mistakes:
      - answer: b + bonus
        belief: M05
        why: >-
          Tu as gardé le meilleur dé, comme si les avantages gagnaient à deux contre un. Ce n'est
          pas un vote : leur nombre ne compte pas.
      - answer: a + bonus
        why: >-
          Tu as gardé le plus petit dé, comme si le désavantage l'emportait. Aucun des deux n'est
          plus fort que l'autre.
    hint: >-
      Avant d'additionner, décide combien de dés tu lances.
    reminder: >-
      Dès que tu as l'[[avantage]] et le [[désavantage]] à la fois, tout s'annule, quel que soit
      leur nombre.
    why: >-
      Un seul désavantage annule tous les avantages. Tu lances un d20 : {c} + {bonus} = {answer}.

  - type: step
    id: fausses-bonnes-places
    title: Ce qui ne donne pas l'avantage

  - type: text
    id: tenaille-et-hauteur
    tone: plain
    title: Et en tenaille ? Et d'en haut ?
    text: >-
      Encadrer un ennemi ou le dominer d'un balcon ne donne rien en soi. Ton MJ reste libre
      d'accorder l'avantage si la situation le mérite.

  - type: quiz
    id: q-tenaille
    kind: number
    text: >-
      Maud et toi prenez un gobelin en tenaille, chacun d'un côté. Tu frappes, sans aide ni règle
      maison. Ton bonus est de {+bonus}. Si tu lances un d20, il fait {c} ; si tu en lances deux,
      ils font {a} et {b}. Quel est ton total ?
    numbers: {bonus: [5, 4, 6], c: [11, 10, 12, 13], a: [4, 3, 6, 7], b: [19, 16, 17, 18]}
    rule: attack
    given: {bonus: "{bonus}", ac: 15}
    dice: ["{c}"]
    ask: total
    mistakes:
      - answer: b + bonus
        belief: M06
        why: >-
          {wrong}, ce serait ton total avec l'avantage. Certaines tables l'accordent, mais dans ces
          règles, encadrer un ennemi ne donne rien.
      - answer: c + bonus + 2
        why: >-
          Tu as ajouté +2 pour la tenaille. Ce bonus vient d'une ancienne édition, et il n'existe
          plus.
      - answer: a + bonus
        why: >-
          Tu as gardé le petit dé, comme avec un désavantage. Rassure-toi, Maud ne te gêne pas.
    hint: >-
      Maud a-t-elle dépensé une action pour t'aider ?
    reminder: >-
      Encadrer un ennemi ne donne rien en soi. Pour t'offrir l'avantage, un allié peut prendre
      l'action [[Soutien]].
    why: >-
      La tenaille ne change rien, alors tu lances un seul d20 : {c} + {bonus} = {answer}.

  - type: quiz
    id: q-balcon
    kind: number
    text: >-
      Du haut d'un balcon, tu tires sur un garde de CA {ac}, à découvert et à portée normale. Il t'a
      vu, et ton bonus est de {+bonus}. Quel est le plus petit résultat du d20 qui touche ?
    numbers: {bonus: [5, 4, 6], ac: [15, 13, 14, 16, 17]}
    rule: attack
    given: {bonus: "{bonus}", ac: "{ac}", distance: 9, range: [24, 96]}
    ask: needed
    mistakes:
      - answer: ac - bonus - 2
        belief: M07
        why: >-
          {wrong} suffirait si la hauteur donnait +2. C'est vrai dans certains jeux vidéo, mais pas
          dans ces règles.
      - answer: ac - bonus + 1
        belief: M01
        why: >-
          Avec {wrong}, tu dépasses la CA d'un point. Or il suffit de l'atteindre.
      - answer: ac
        why: >-
          {wrong}, c'est le total à atteindre. Ton bonus fait une partie du chemin.
    hint: >-
      Fais d'abord le calcul comme si tu étais dans la cour.
    reminder: >-
      La hauteur ne donne aucun bonus en soi. Ton total doit atteindre la [[CA]].
    why: >-
      Le balcon n'offre qu'une jolie vue : {answer} + {bonus} = {ac}, et c'est pile la CA.

  - type: text
    id: lumiere-et-placement
    tone: aside
    title: Et dans le noir ?
    text: |
      - La pénombre ([[visibilité réduite]]) gêne ta Perception, pas tes attaques.
      - Dans le noir ou un brouillard épais ([[visibilité nulle]]), tu ne vois pas ta cible. Désigne
        une case : si elle est vide, tu rates. Si ta cible ne te voit pas non plus, l'avantage et
        le désavantage s'annulent.
      - Méfie-toi : les gobelins ont la [[vision dans le noir]].
      - Attaquer depuis ta cachette te révèle, que tu touches ou non.

  - type: step
    id: abri
    title: L'abri
    text: >-
      Un obstacle devant ta cible lui offre un [[abri]] : **+2** (partiel) ou **+5** (supérieur) à
      sa **[[CA]]** et à ses **[[JS]] de Dextérité**, contre ce qui vient de l'autre côté, même un
      coup d'épée. Deux abris ne s'additionnent pas : **seul le meilleur compte**. Elle est trop
      bien protégée ? Fais le tour de l'obstacle.

  - type: cover_try
    id: tir-sur-le-gobelin
    text: >-
      Ysel encoche une flèche. Le gobelin (CA 15) plonge vers un muret. Choisis son abri, regarde ce
      que deviennent tes chances, puis tire.
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    ac: 15

  - type: step
    id: trois-abris
    title: Reconnaître un abri

  - type: cards
    id: cartes-abris
    items:
      - {term: Abri partiel, tag: à moitié caché}
      - {term: Abri supérieur, tag: aux trois quarts}
      - {term: Abri total, tag: entièrement caché}

  - type: quiz
    id: q-quel-abri
    kind: choice
    hint: >-
      Quelle part de la cible vois-tu encore ?
    reminder: >-
      Un [[abri]] partiel donne +2 à la CA, un abri supérieur +5. Derrière un abri total, on ne peut
      pas être visé.
    situations:
      - text: >-
          Ysel vise un bandit, mais Brann se tient entre eux deux. Qu'est-ce que cela change ?
        options:
          - text: Le bandit gagne +2 à sa CA
            right: true
            why: >-
              Brann lui sert d'abri partiel : toute créature en offre un, même une amie de
              l'archère.
          - text: Rien, Brann est un allié
            why: >-
              Ami ou ennemi, il bouche une partie de la vue. Il compte donc comme un obstacle.
          - text: Ysel ne peut pas tirer
            why: >-
              Elle voit encore une partie du bandit. Seul un abri total empêche de viser.
      - text: >-
          Un gobelin disparaît tout entier derrière un mur. Ysel veut lui tirer dessus. Que se
          passe-t-il ?
        options:
          - text: Elle ne peut pas le viser
            right: true
            why: >-
              Le mur est un abri total. Ysel doit d'abord se déplacer pour trouver un angle.
          - text: Il gagne +5 à sa CA
            why: >-
              Ce serait vrai s'il dépassait un peu. Ici, le mur le cache entièrement.
          - text: Elle tire avec le désavantage
            why: >-
              Un abri ne donne jamais le désavantage, et celui-ci arrête toutes les flèches.

  - type: step
    id: deux-abris
    title: Deux abris à la fois
    text: >-
      Quand plusieurs obstacles protègent ta cible, **seul le meilleur compte**.

  - type: example
    id: ex-deux-abris
    title: Deux obstacles, un seul bonus
    text: >-
      Ysel vise un gobelin (CA 15) posté derrière une meurtrière, un abri supérieur. Brann, sur la
      trajectoire, fait en plus un abri partiel.
    rule: attack
    given: {bonus: 5, ac: 15, cover: three_quarters, distance: 12, range: [24, 96]}
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    dice: [15]
    expect: {outcome: hit, total: 20}

  - type: quiz
    id: q-deux-abris
    kind: number
    objective: attack
    text: >-
      Tu vises une sentinelle de CA {ac} derrière une meurtrière ([[abri supérieur]]). Brann, sur la
      trajectoire, lui fait aussi un [[abri partiel]]. Quel total ton attaque doit-elle atteindre ?
    numbers: {ac: [15, 12, 13, 14, 16]}
    rule: attack
    given: {bonus: 5, ac: "{ac}", cover: three_quarters, distance: 12, range: [24, 96]}
    ask: armor
    mistakes:
      - answer: ac + 7
        belief: M08
        why: >-
          {wrong}, c'est sa CA avec les deux abris additionnés. Or un seul compte.
      - answer: ac + 2
        why: >-
          Tu n'as compté qu'un abri, et c'est juste. Mais tu as gardé le plus faible, alors que la
          sentinelle profite du meilleur.
      - answer: ac
        why: >-
          {wrong}, c'est sa CA à découvert. Un obstacle entre vous deux l'augmente.
    hint: >-
      Que vaut chaque abri ? Et comptent-ils tous les deux ?
    reminder: >-
      Un [[abri]] partiel donne +2 à la CA, un abri supérieur +5. Seul le meilleur compte.
    why: >-
      Seule la meurtrière compte : {ac} + 5 = {answer}. Et si tu cherchais un autre angle ?

  - type: step
    id: attaque-de-sort
    title: Attaquer avec un sort
    text: >-
      Certains sorts se visent, comme Trait de feu, Rayon de givre, Rayon ardent ou Décharge
      occulte. Tu fais alors une [[attaque de sort]] contre la [[CA]] : **d20 + modificateur de ta
      [[caractéristique d'incantation]] + maîtrise**. Cette caractéristique est l'Intelligence pour
      un magicien, la Sagesse pour un clerc et le Charisme pour un ensorceleur.

  - type: quiz
    id: q-attaque-de-sort
    kind: number
    text: >-
      Tu es magicien, avec {+mod} en Intelligence, +1 en Dextérité et +2 de maîtrise. Tu lances
      Rayon de givre, et ton d20 fait {d}. Quel est ton total ?
    numbers: {mod: [4, 5], d: [12, 8, 9, 11, 14]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, distance: 9, range: [18, 18]}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + 3
        why: >-
          {wrong}, ce serait ton total avec la Dextérité et la maîtrise. Un magicien vise ses sorts
          avec son Intelligence.
      - answer: d + mod
        belief: M02
        why: >-
          {wrong}, c'est le dé et ton Intelligence. Ta maîtrise s'ajoute aussi, comme avec une arme.
      - answer: d + mod + 3
        why: >-
          Pour arriver à {wrong}, il faut ajouter les deux caractéristiques. Or une attaque n'en
          utilise qu'une.
    hint: >-
      Avec quelle caractéristique un magicien lance-t-il ses sorts ?
    reminder: >-
      Pour une [[attaque de sort]], ajoute au d20 ton modificateur d'incantation et ta maîtrise.
    why: >-
      Tu vises avec ton Intelligence : {d} + {mod} + 2 de maîtrise = {answer}.

  - type: text
    id: sort-comme-une-arme
    tone: aside
    title: Est-ce comme avec une arme ?
    text: >-
      Oui pour le [[coup critique]], l'[[abri]] et l'ennemi au contact qui gêne ton tir. Mais un
      sort n'a qu'une portée, impossible à dépasser. Un sort « de contact » s'arrête à ton allonge :
      1,50 m (1 case).

  - type: step
    id: degats-d-un-sort
    title: Les dégâts d'un sort
    text: >-
      Cette fois, n'ajoute ton modificateur aux dégâts **que si le sort le dit**.

  - type: example
    id: ex-trait-de-feu
    title: Trait de feu
    text: >-
      Le magicien pointe le doigt vers un gobelin (CA 15), à 18 m (12 cases). Son sort inflige 1d10
      dégâts de feu.
    rule: attack
    given: {bonus: 5, ac: 15, damage: 1d10, damage_type: fire, distance: 18, range: [36, 36]}
    bonus_terms: {Intelligence: 3, maîtrise: 2}
    dice: [12, 7]
    expect: {outcome: hit, total: 17, damage: 7}

  - type: quiz
    id: q-trait-de-feu
    kind: number
    text: >-
      Ton Trait de feu touche un bandit. Le sort dit seulement : « 1d10 dégâts de feu ». Tu as
      {+mod} en Intelligence et +2 de maîtrise. Ton d10 fait {a}. Combien de dégâts infliges-tu ?
    numbers: {mod: [3, 4], a: [7, 4, 5, 6, 8, 9]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, damage: 1d10, damage_type: fire, distance: 18, range: [36, 36]}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + mod
        why: >-
          {wrong}, c'est le dé et ton modificateur, comme avec une arme. Or ce sort ne demande pas
          de l'ajouter.
      - answer: a + mod + 2
        belief: M03
        why: >-
          Tu as ajouté ton bonus d'attaque. Il a déjà fini son travail, puisque tu as touché.
    hint: >-
      Relis le texte du sort, mot à mot.
    reminder: >-
      Aux dégâts d'un sort, n'ajoute ton modificateur que si le sort le dit.
    why: >-
      Tu infliges {answer} dégâts de feu, car le sort ne parle d'aucun modificateur. Ton
      Intelligence et ta maîtrise ont servi à toucher.

  - type: step
    id: sorts-a-sauvegarde
    title: Les sorts à sauvegarde
    text: >-
      Ici, **c'est la cible qui lance le d20**. Elle subit le sort si elle rate un [[JS]] contre ton
      [[DD de sauvegarde]] : **8 + modificateur d'incantation + maîtrise**.

  - type: example
    id: ex-dd-du-magicien
    title: Le DD du magicien
    text: >-
      Il a +3 en Intelligence et +2 de maîtrise. Ce DD sert pour tous ses sorts.
    rule: dc
    given: {modifier: 3, proficiency: 2}
    expect: {dc: 13}

  - type: example
    id: ex-flamme-sacree
    title: Tout ou rien
    text: >-
      Maud (DD 13) lance Flamme sacrée sur un bandit. Il subira 1d8 dégâts radiants, sauf s'il
      réussit son JS de Dextérité.
    rule: save
    given: {ability: dex, bonus: 1, dc: 13, damage: 1d8, damage_type: radiant}
    bonus_terms: {Dextérité: 1}
    dice: [9, 6]
    expect: {outcome: failure, total: 10, damage: 6}

  - type: quiz
    id: q-dd-de-sort
    kind: number
    text: >-
      Tu lances Flamme sacrée sur un zombi. « Quel est ton DD ? » demande le MJ. Tu as {+mod} en
      Sagesse, ta caractéristique d'incantation, et {+pb} de maîtrise. Que réponds-tu ?
    numbers: {mod: [3, 4, 2], pb: [2, 3]}
    rule: dc
    given: {modifier: "{mod}", proficiency: "{pb}"}
    ask: dc
    mistakes:
      - answer: 8 + mod
        why: >-
          Dans ton {wrong}, il manque ta maîtrise : elle rend aussi tes sorts plus durs à éviter.
      - answer: 10 + mod + pb
        why: >-
          On trouve {wrong} en partant de 10. La base d'un DD de sort est un peu plus basse.
      - answer: mod + pb
        why: >-
          {wrong}, c'est ton bonus d'attaque de sort. Le DD y ajoute une base fixe.
    hint: >-
      Tu ne lances aucun dé : un nombre fixe le remplace.
    reminder: >-
      Ton [[DD de sauvegarde]] vaut 8 + modificateur d'incantation + maîtrise.
    why: >-
      8 + {mod} de Sagesse + {pb} de maîtrise = {answer}. C'est au zombi d'atteindre ce total.

  - type: step
    id: js-reussi
    title: Si la cible réussit son JS
    text: >-
      Elle subit la moitié des dégâts si le sort le dit. Sinon, elle ne subit rien.

  - type: example
    id: ex-mains-brulantes
    title: Réussi, mais roussi
    text: >-
      Le magicien (DD 13) lance Mains brûlantes. Le gobelin subira 3d6 dégâts de feu, ou la moitié
      s'il réussit son JS de Dextérité.
    rule: save
    given: {ability: dex, bonus: 2, dc: 13, damage: 3d6, damage_type: fire, half: true}
    bonus_terms: {Dextérité: 2}
    dice: [14, 5, 4, 2]
    expect: {outcome: success, total: 16, damage: 5, chance: 1/2}

  - type: quiz
    id: q-moitie-des-degats
    kind: number
    text: >-
      Tes Mains brûlantes (DD 13) infligent 3d6 dégâts de feu, ou la moitié si le JS réussit. Tes
      dés font {a}, {b} et {c}. Le bandit obtient {d + 1} en tout à son JS. Combien de dégâts
      subit-il ?
    numbers: {a: [5, 6, 3], b: [4, 2, 5], c: [2, 4, 6], d: [12, 14, 16]}
    rule: save
    given: {ability: dex, bonus: 1, dc: 13, damage: 3d6, damage_type: fire, half: true}
    dice: ["{d}", "{a}", "{b}", "{c}"]
    ask: damage
    mistakes:
      - answer: a + b + c
        why: >-
          {wrong}, c'est le prix d'un JS raté. Compare encore son total au DD : l'atteindre suffit.
      - answer: (a + b + c + 1) // 2
        why: >-
          Tu as bien pris la moitié, mais en arrondissant vers le haut. Dans ce jeu, on arrondit
          vers le bas.
      - answer: "0"
        why: >-
          Avec certains sorts, il serait indemne. Mais celui-ci roussit même ceux qui réussissent.
    hint: >-
      D'abord, a-t-il réussi son JS ? Ensuite, relis le sort.
    reminder: >-
      Un [[JS]] qui atteint le DD réussit. Si le sort inflige alors la moitié des dégâts, arrondis
      vers le bas.
    why: >-
      Son JS réussit. Tes dés font {a + b + c} ; la moitié, arrondie vers le bas, donne {answer}.

  - type: step
    id: sorts-de-zone
    title: Les sorts de zone
    text: >-
      Un sort à sauvegarde n'est pas une attaque : la [[CA]] ne compte pas, et il n'y a pas de coup
      critique.

  - type: text
    id: gare-aux-allies
    tone: warning
    text: >-
      Un sort à [[zone d'effet]] (cône, sphère, ligne, cube) frappe tous ceux qui s'y trouvent,
      **tes amis compris**. Chacun fait son JS ; tu ne lances les dégâts qu'une fois.

  - type: save_try
    id: essai-boule-de-feu
    title: Boule de feu !
    text: >-
      Tu joues Ysel, et 8d6 dégâts de feu foncent sur toi. Réussis un [[JS]] de Dextérité, [[DD]]
      15, pour les diviser par deux. La [[résistance]] les divise aussi par deux.
    bonus_terms: {Dextérité: 3, maîtrise: 2}
    dc: 15
    damage: 8d6
    damage_type: fire

  - type: text
    id: sauvegardes-en-detail
    tone: aside
    title: D'autres sorts, d'autres sauvegardes
    text: |
      - **Boule de feu** inflige 8d6 dégâts de feu dans une sphère de 6 m (4 cases) de rayon. Ceux
        qui réussissent un JS de Dextérité en subissent la moitié.
      - **Immobilisation de personne** demande un JS de Sagesse. S'il le rate, l'humanoïde visé est
        [[Paralysé]], et retente ce JS à la fin de chacun de ses tours. Un gobelin n'est pas un
        humanoïde.
      - **Terreur** demande un JS de Sagesse. Si elle le rate, la cible s'enfuit,
        [[Effrayé|Effrayée]].

      Un ennemi à ton contact ne gêne pas ces sorts, et [[Bouclier]] n'en protège pas. L'[[Esquive]]
      donne seulement l'avantage aux JS de Dextérité. Flamme sacrée, par exception, ignore l'abri
      partiel et l'abri supérieur.

  - type: step
    id: lutte-et-bousculade
    title: Lutte et Bousculade
    text: >-
      Tu veux empoigner un ennemi, ou le renverser ? Remplace **une de tes attaques** par l'une de
      ces deux options de l'[[attaque à mains nues]]. Tu ne lances rien : la cible fait un [[JS]] de
      Force ou de Dextérité, **à son choix**. Le [[DD]] vaut **8 + ton modificateur de Force +
      maîtrise**.

  - type: cards
    id: cartes-lutte
    items:
      - {term: Lutte, tag: pour retenir}
      - {term: Bousculade, tag: pour pousser ou renverser}

  - type: quiz
    id: q-bousculade
    kind: choice
    twice: true
    hint: >-
      Une Bousculade prend la place d'autre chose. De quoi ?
    reminder: >-
      Une [[Bousculade]] remplace une de tes attaques, qu'elle réussisse ou non.
    situations:
      - text: >-
          Brann (niveau 1, une attaque par tour) renverse un bandit d'une Bousculade. Peut-il
          enchaîner avec son épée longue, ce tour-ci ?
        options:
          - text: Non, son attaque est dépensée
            right: true
            why: >-
              La Bousculade a remplacé son unique attaque. À ses amis de profiter du bandit au sol !
          - text: Oui, bousculer est une action bonus
            belief: M16
            why: >-
              C'est vrai dans un célèbre jeu vidéo. Autour de la table, bousculer coûte plus cher.
          - text: Oui, puisque la Bousculade a réussi
            why: >-
              La réussite met le bandit au sol, mais n'offre aucun coup en prime.
          - text: Oui, s'il renonce à se déplacer
            why: >-
              Le déplacement ne s'échange jamais contre une attaque.
      - text: >-
          Maud (niveau 1, une attaque par tour) vient de donner un coup de masse. Le gobelin vacille
          au bord du quai. Peut-elle tenter une Bousculade, ce tour-ci ?
        options:
          - text: "Non, il fallait choisir : frapper ou bousculer"
            right: true
            why: >-
              La Bousculade prend la place d'une attaque, et Maud n'en avait qu'une. Le bain
              attendra.
          - text: Oui, avec son action bonus
            belief: M16
            why: >-
              Cela marche dans un jeu vidéo. Dans ces règles, la Bousculade n'est pas une action
              bonus.
          - text: Oui, avec son interaction gratuite
            why: >-
              Elle vaut pour une porte ou un levier. Un gobelin se défend davantage.
          - text: Oui, en dépensant une case de déplacement
            why: >-
              Pousser quelqu'un ne se paie pas en cases : c'est une façon d'attaquer.

  - type: step
    id: resister-a-une-prise
    title: C'est la cible qui lance le dé

  - type: example
    id: ex-lutte
    title: Toi, tu restes ici
    text: >-
      Brann (DD 13) range son épée et saisit un bandit par le col. Le bandit choisit la Dextérité.
      S'il échoue, il est Agrippé.
    rule: save
    given: {ability: dex, bonus: 1, dc: 13}
    bonus_terms: {Dextérité: 1}
    dice: [9]
    expect: {outcome: failure, total: 10, chance: 9/20}

  - type: quiz
    id: q-lutte
    kind: number
    text: >-
      Tu empoignes un gobelin par le col : c'est une Lutte ! Tu as {+mod} en Force, +2 de maîtrise
      et +{mod + 2} en [[compétence|Athlétisme]]. S'il te faut un d20, il fait {d}. Quel total le
      gobelin doit-il atteindre pour résister ?
    numbers: {mod: [3, 2, 4, 1], d: [14, 12, 15, 17]}
    rule: dc
    given: {modifier: "{mod}", proficiency: 2}
    ask: dc
    mistakes:
      - answer: d + mod + 2
        belief: M17
        why: >-
          {wrong}, ce serait ton test d'Athlétisme, comme dans les anciennes règles. Ici, seul le
          gobelin lance un dé.
      - answer: 8 + mod
        why: >-
          {wrong}, c'est la base et ta Force. Ta maîtrise resserre aussi la prise.
      - answer: 12 + mod
        why: >-
          On trouve {wrong} en partant de 10. Or la base est la même que pour le DD d'un sort.
    hint: >-
      Qui lance le dé, dans une Lutte ?
    reminder: >-
      La cible d'une [[Lutte]] fait un JS contre un DD fixe : 8 + ton modificateur de Force +
      maîtrise.
    why: >-
      Tu ne lances rien. Le DD vaut 8 + {mod} de Force + 2 de maîtrise = {answer}.

  - type: text
    id: sortir-d-une-lutte
    tone: aside
    title: Se libérer, ou simplement cogner
    text: |
      La créature agrippée peut dépenser son **action** pour un test de Force (Athlétisme) ou de
      Dextérité (Acrobaties), contre le même DD. La prise cesse aussi si tu lâches, si tu es
      [[Neutralisé]], ou si vous êtes séparés au-delà de ton allonge à mains nues.

      Cette allonge reste de 1,50 m (1 case), même si tu tiens une pique.

      Tu préfères un coup de poing ? Fais un jet d'attaque avec ta Force et ta maîtrise. Ses
      dégâts, contondants, valent 1 + ton modificateur de Force.

  - type: step
    id: choisir-sa-prise
    title: Du gobelin au géant

  - type: grapple_try
    id: essai-lutte
    title: Empoigne ou bouscule
    text: >-
      Tu es Brann, et tu as une main libre. Agripper, c'est la Lutte ; repousser ou renverser, la
      Bousculade. Essaie sur chaque cible : laquelle résiste le mieux ?
    strength: 3
    proficiency: 2
    targets:
      - bandit
      - gobelin
      - ogre
      - {name: Géant des collines, size: huge, strength_save: 5, dexterity_save: -1}

  - type: step
    id: deux-armes
    title: Une arme dans chaque main
    text: >-
      Prends l'action [[Attaque]] et frappe avec une arme [[Légère]]. Que tu touches ou non, ton
      [[action bonus]] t'offre ensuite une attaque avec **une autre arme Légère**. Le jet pour
      toucher ne change pas. Mais ce second coup **n'ajoute pas ton [[modificateur]] aux dégâts**,
      sauf s'il est négatif.

  - type: example
    id: ex-seconde-arme
    title: Le second coup
    text: >-
      Pour une fois, Brann se bat sans bouclier. Après un coup de hachette, il pique le bandit (CA
      12) de sa dague, en action bonus.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d4, damage_type: piercing}
    bonus_terms: {Force: 3, maîtrise: 2}
    dice: [13, 3]
    expect: {outcome: hit, total: 18, damage: 3}

  - type: quiz
    id: q-seconde-arme
    kind: number
    text: >-
      Après un coup d'épée courte, ta dague touche en action bonus. Tu as {+mod} en Dextérité, +2 de
      maîtrise, et aucune capacité spéciale. Ton d4 fait {a}. Combien de dégâts inflige la dague ?
    numbers: {mod: [3, 4, 2], a: [3, 2, 4]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, damage: 1d4, damage_type: piercing}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + mod
        why: >-
          {wrong}, ce serait juste pour une attaque ordinaire. Ce second coup, plus rapide, perd
          quelque chose.
      - answer: a + mod + 2
        belief: M03
        why: >-
          Tu as ajouté ton bonus d'attaque, mais il sert à toucher, pas à blesser.
    hint: >-
      Ce coup en plus a une contrepartie. Sur quel jet ?
    reminder: >-
      L'attaque de la seconde arme [[Légère]] n'ajoute pas ton modificateur aux dégâts, sauf s'il
      est négatif.
    why: >-
      Le second coup n'ajoute pas ton modificateur aux dégâts : il ne reste que le dé, soit
      {answer}.

  - type: step
    id: bottes
    title: Les bottes d'arme
    text: >-
      Chaque arme cache un effet spécial, sa [[bottes d'arme|botte]]. Il en existe huit. Barbare,
      guerrier, paladin, rôdeur et roublard s'en servent, mais **seulement avec les armes qu'ils ont
      choisies** : trois types d'armes pour un guerrier de niveau 1, deux pour un roublard. Apprends
      les tiennes, les autres attendront.

  - type: cards
    id: cartes-bottes
    shown: 3
    more: Les cinq autres bottes
    items:
      - {term: Sape, tag: épée longue}
      - {term: Ouverture, tag: épée courte}
      - {term: Ralentissement, tag: javeline}
      - {term: Coup double, tag: dague}
      - {term: Écorchure, tag: épée à deux mains}
      - {term: Renversement, tag: hache d'armes}
      - {term: Poussée, tag: marteau de guerre}
      - {term: Enchaînement, tag: hache à deux mains}

  - type: text
    id: bottes-par-arme
    tone: aside
    title: Quelle botte pour mon arme ?
    text: |
      - **Coup double** : cimeterre, dague, marteau léger, serpe.
      - **Écorchure** : coutille, épée à deux mains.
      - **Enchaînement** : hache à deux mains, hallebarde.
      - **Ouverture** : arbalète de poing, arc court, épée courte, fléchette, hachette, pistolet,
        rapière, sarbacane.
      - **Poussée** : arbalète lourde, marteau de guerre, massue, pique.
      - **Ralentissement** : arbalète légère, arc long, fouet, fronde, gourdin, javeline, mousquet.
      - **Renversement** : bâton de combat, hache d'armes, lance d'arçon, maillet d'armes, trident.
      - **Sape** : épée longue, fléau d'armes, lance, masse d'armes, morgenstern, pic de guerre.

  - type: step
    id: botte-de-brann
    title: La botte de l'épée longue
    text: >-
      La plupart des bottes agissent quand ton coup touche.

  - type: example
    id: ex-sape
    title: "Sape : la riposte faiblit"
    text: >-
      Brann a touché un bandit avec son épée longue. Sous l'effet de Sape, le bandit riposte à son
      tour contre Brann (CA 19).
    rule: attack
    given: {bonus: 3, ac: 19, damage: 1d6+1, disadvantage: 1}
    dice: [18, 9]
    expect: {mode: disadvantage, natural: 9, total: 12, outcome: miss}

  - type: quiz
    id: q-bottes
    kind: choice
    hint: >-
      Le nom de la botte est un indice : qui en profite, et quand ?
    reminder: >-
      Sur un coup qui porte, [[Sape]] gêne la prochaine attaque de la cible, [[Ouverture]] aide ta
      prochaine attaque contre elle, [[Ralentissement]] réduit sa Vitesse.
    situations:
      - text: >-
          Brann touche un ogre avec son épée longue, dont il utilise la botte : Sape. L'ogre joue
          juste après. Qu'est-ce qui change ?
        options:
          - text: Sa prochaine attaque a le désavantage
            right: true
            why: >-
              Sape gêne sa prochaine attaque, jusqu'au début du prochain tour de Brann. Toute
              l'équipe respire.
          - text: Sa Vitesse baisse de 2 cases
            why: >-
              L'ogre garde sa Vitesse. C'est Ralentissement, la botte de la javeline, qui la fait
              baisser.
          - text: Il doit réussir un JS ou tomber
            why: >-
              L'ogre reste debout : Sape ne demande aucun JS. C'est Renversement qui fait tomber.
          - text: Toutes ses attaques du combat sont gênées
            why: >-
              Ce serait trop beau : un seul coup d'épée ne le gêne pas si longtemps.
      - text: >-
          Ysel blesse un bandit avec son épée courte, dont elle utilise la botte : Ouverture. Que
          gagne-t-elle pour son prochain tour ?
        options:
          - text: L'avantage à sa prochaine attaque contre lui
            right: true
            why: >-
              Elle a ouvert sa garde. Elle doit en profiter avant la fin de son prochain tour.
          - text: L'avantage contre l'ennemi de son choix
            why: >-
              L'ouverture est dans la garde de ce bandit, pas dans celle des autres.
          - text: Un coup critique assuré contre lui
            why: >-
              Ouverture améliore ses chances, sans rien garantir.
          - text: Une attaque de plus, sans action bonus
            why: >-
              Ouverture ne donne pas d'attaque en plus. C'est le rôle de Coup double, la botte de la
              dague.

  - type: step
    id: essayer-les-bottes
    title: Essaie toutes les bottes

  - type: example
    id: ex-ecorchure
    title: "Écorchure : raté, mais pas pour rien"
    text: >-
      Brann a choisi l'épée à deux mains parmi ses trois armes à botte. Il l'abat sur un garde (CA
      16).
    rule: attack
    given: {bonus: 5, ac: 16, damage: 2d6+3, graze: 3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [7]
    expect: {outcome: miss, total: 12, damage: 3}

  - type: mastery_try
    id: essai-bottes
    title: Huit armes, huit bottes
    text: >-
      À l'entraînement, toutes les bottes te sont permises. Choisis une arme, attaque le bandit
      et regarde ce que sa botte change.
    modifier: 3
    proficiency: 2
    ac: 16
    weapons:
      - epee-longue
      - epee-courte
      - javeline
      - dague
      - epee-a-deux-mains
      - hache-d-armes
      - marteau-de-guerre
      - hache-a-deux-mains
    light_weapon: hachette
    target: bandit
    second_target: gobelin
