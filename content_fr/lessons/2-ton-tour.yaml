title: Ton tour
intro: >-
  « À toi ! » Toute la table te regarde : voici ce que tu peux faire, et dans quel ordre.
blocks:
  - type: step
    id: ressources-du-tour
    title: Ce que tu as à dépenser
    text: >-
      Retiens d'abord ceci : à ton [[tour]], **tu te déplaces et tu fais une [[action]]**.
      L'[[action bonus]] et la [[réaction]] viennent en plus. Tu choisis l'ordre, et rien n'est
      obligatoire. Ce que tu n'as pas dépensé ne se met pas de côté pour le tour suivant.

  - type: cards
    id: cartes-du-tour
    items:
      - title: Déplacement
        tag: jusqu'à ta Vitesse
        text: >-
          Tu parcours en général 9 m (6 [[case|cases]]), en une ou plusieurs fois.
      - title: Action
        tag: une par tour
        text: >-
          C'est le cœur de ton tour : tu attaques, tu lances un sort, tu cours, tu aides un ami…
      - title: Action bonus
        tag: une au plus
        text: >-
          Tu fais un geste rapide en plus, si une capacité, un sort ou un objet te l'offre.
      - title: Réaction
        tag: surtout hors de ton tour
        text: >-
          Elle répond à un événement précis. Une fois dépensée, elle revient au début de ton tour.
      - title: Interaction avec un objet
        tag: une gratuite
        text: >-
          Ouvre une porte, dégaine, ramasse une clé. Pour un deuxième objet, il faut l'action
          [[Utilisation]].
      - title: Quelques mots
        tag: gratuit
        text: >-
          « Derrière toi ! » ne coûte rien. Exposer tout un plan ou négocier avec l'ennemi prend ton
          action.

  - type: step
    id: annoncer-son-tour
    title: Annonce ton tour

  - type: text
    id: annonce-ton-tour
    tone: mentor
    text: >-
      Samedi, une phrase suffit : « J'avance de trois cases et j'attaque le gobelin. » Dis ce que tu
      veux faire, le MJ te dira quoi lancer.

  - type: quiz
    id: q-ressources
    kind: several
    objective: turn
    hint: >-
      Pour chaque idée, compte les actions qu'elle demande.
    reminder: >-
      À ton tour, tu as ton déplacement, une [[action]], une interaction gratuite avec un objet et
      quelques mots. Rien ne se met de côté.
    situations:
      - text: >-
          « À toi, Brann ! » Guerrier de niveau 1, il a une Vitesse de 6 cases. Quels tours peut-il
          jouer ?
        options:
          - text: Avancer de 4 cases, puis attaquer
            right: true
            why: >-
              Il se déplace et fait une action : c'est le tour classique.
          - text: Ouvrir une porte, crier « Ici ! », attaquer
            right: true
            why: >-
              Le premier objet et quelques mots sont gratuits. Son action reste pour l'attaque.
          - text: Attaquer, puis avancer de 2 cases
            right: true
            why: >-
              Il choisit l'ordre : l'action peut venir avant le déplacement.
          - text: Rester sur place pour attaquer deux fois
            why: >-
              Un déplacement inutilisé ne s'échange pas contre une seconde action.
          - text: Attendre, pour agir deux fois au prochain tour
            why: >-
              Une action ne se met pas de côté : inutilisée, elle est perdue.
      - text: >-
          Maud, clerc de niveau 1, a une Vitesse de 6 cases. Au tour précédent, elle n'a pas bougé.
          Quels tours peut-elle jouer maintenant ?
        options:
          - text: Attaquer sans bouger d'un pouce
            right: true
            why: >-
              Rien n'est obligatoire : elle peut laisser son déplacement.
          - text: Avancer de 6 cases, ramasser une clé, attaquer
            right: true
            why: >-
              Tout tient dans son tour : elle dépense son déplacement, son interaction gratuite et
              son action.
          - text: Avancer de 12 cases, puis attaquer
            why: >-
              Les cases du tour précédent ne se gardent pas. Elle en a 6, comme toujours.
          - text: Négocier longuement avec le chef, puis attaquer
            why: >-
              Quelques mots sont gratuits, mais une négociation prend l'action. Il n'en reste pas
              pour frapper.

  - type: step
    id: deplacement
    title: Compter les cases
    text: >-
      Ta [[Vitesse]] dit jusqu'où tu vas en un tour : en général **9 m (6 cases)**, car une [[case]]
      mesure 1,50 m. Un pas coûte une case, **même en diagonale**. Tu peux couper ton
      [[déplacement]] : avancer, frapper, puis repartir avec le reste.

  - type: example
    id: ex-avancer-et-frapper
    title: Avancer, frapper, repartir
    text: >-
      Brann fait deux pas en diagonale, abat un gobelin, puis avance encore de trois cases.
    rule: move
    given: {speed: 9, steps: [walk, walk, walk, walk, walk]}
    expect: {cost: 7.5, left: 1.5}

  - type: quiz
    id: q-frapper-et-repartir
    kind: number
    objective: turn
    text: >-
      Ta Vitesse est de {v} cases. Tu avances de {n} cases et tu abats un squelette d'un coup
      d'épée. De combien de cases peux-tu encore te déplacer ce tour-ci ?
    numbers: {v: [6, 8], n: [2, 3, 4, 5]}
    rule: move
    given: {speed: "{v * 3 // 2}", steps: ["{n} x walk"]}
    ask: squares_left
    mistakes:
      - answer: "0"
        belief: M11
        why: >-
          Tu peux encore bouger ! Attaquer ne termine pas ton déplacement : tu peux le couper en
          deux, autour de ton action.
      - answer: v
        why: >-
          {wrong}, c'est toute ta Vitesse. Or ton attaque ne recharge pas tes jambes : les cases
          déjà parcourues restent dépensées.
    hint: >-
      Ton coup d'épée a-t-il coûté des cases ?
    reminder: >-
      Tu peux te déplacer avant et après ton action, tant que le total tient dans ta [[Vitesse]].
    why: >-
      L'attaque coûte ton action, pas tes cases : {v} − {n} = {answer}. Frappe, puis repars !

  - type: step
    id: trouver-son-chemin
    title: Trouver ton chemin
    text: >-
      Tu peux aller dans les huit directions. Tu peux aussi traverser la case d'un allié, et plus
      rarement celle d'un ennemi, mais tu ne t'y arrêtes jamais.

  - type: quiz
    id: q-diagonale
    kind: number
    objective: turn
    text: >-
      Un coffre brille dans le coin de la salle. Tu le rejoins en {n} pas, tous en diagonale, sur un
      sol dégagé. Combien de cases de déplacement dépenses-tu ?
    numbers: {n: [4, 3, 5, 6, 2]}
    rule: move
    given: {speed: 9, steps: ["{n} x walk"]}
    ask: squares
    mistakes:
      - answer: n + n // 2
        belief: M12
        why: >-
          {wrong}, ce serait juste dans une ancienne édition, où une diagonale sur deux comptait
          double. Ici, tous les pas se valent.
      - answer: 2 * n
        why: >-
          {wrong}, c'est le prix d'un trajet en escalier. Or une diagonale se fait d'un seul pas.
    hint: >-
      Oublie ta règle graduée : pense au roi, aux échecs.
    reminder: >-
      Sur un sol dégagé, entrer dans une [[case]] voisine coûte une case, même en diagonale.
    why: >-
      Une diagonale coûte autant qu'un pas tout droit : tes {n} pas coûtent {answer} cases.

  - type: text
    id: murs-et-tailles
    tone: aside
    title: Murs, ennemis et grandes créatures
    text: |
      - Tu ne peux pas couper l'angle d'un mur en diagonale : contourne-le.
      - Il existe six [[taille|tailles]] : très petite (TP), petite (P), moyenne (M), grande (G),
        très grande (TG) et gigantesque (Gig). Un gobelin est P, un humain M, un ogre G.
      - Tu peux traverser un ennemi [[Neutralisé]] (incapable d'agir), ou qui a deux tailles d'écart
        avec toi. Sa case coûte alors double.
      - Une créature TP se traverse sans surcoût, comme un allié.

  - type: step
    id: couts-de-deplacement
    title: Quand le terrain te freine
    text: >-
      Dans les gravats, la boue ou les ronces, tu es en [[terrain difficile]] : **chaque case en
      coûte deux**. C'est le même prix pour [[ramper]], [[escalade|grimper]] ou [[nage|nager]].

  - type: example
    id: ex-les-gravats
    title: Dans les gravats
    text: >-
      Ysel fait un pas sur les dalles, puis deux dans les gravats.
    rule: move
    given: {speed: 9, steps: [walk, difficult, difficult]}
    expect: {cost: 7.5, left: 1.5}

  - type: quiz
    id: q-terrain-difficile
    kind: number
    text: >-
      Pour rejoindre Maud, tu fais {n} pas sur le chemin, puis {m} dans des ronces, un terrain
      difficile. Combien de cases de déplacement ce trajet coûte-t-il ?
    numbers: {n: [2, 3, 4], m: [2, 3]}
    rule: move
    given: {speed: 15, steps: ["{n} x walk", "{m} x difficult"]}
    ask: squares
    mistakes:
      - answer: n + m
        why: >-
          {wrong}, c'est ton nombre de pas. Mais les ronces s'accrochent à tes bottes : ces pas-là
          coûtent plus cher.
      - answer: 2 * (n + m)
        why: >-
          Tu as doublé tout le trajet. Seules les ronces coûtent double : le chemin garde son prix
          normal.
      - answer: n + m + 1
        why: >-
          Avec {wrong}, tu ne paies le surcoût qu'une fois. Or il se paie à chaque case de ronces.
    hint: >-
      Compte le chemin d'un côté, les ronces de l'autre.
    reminder: >-
      Chaque case de [[terrain difficile]] en coûte deux. Les autres gardent leur prix.
    why: >-
      Le chemin garde son prix, et les ronces coûtent double : {n} + {m} × 2 = {answer} cases.

  - type: step
    id: se-relever
    title: Te relever
    text: >-
      Tu es tombé [[À terre]] ? Te relever coûte **la moitié de ta [[Vitesse]]**, mais pas ton
      action : tu peux encore attaquer.

  - type: example
    id: ex-se-relever
    title: Debout !
    text: >-
      Un loup a renversé Brann avant de filer. Brann se relève et avance d'une case.
    rule: move
    given: {speed: 9, steps: [stand_up, walk]}
    expect: {cost: 6, left: 3}

  - type: quiz
    id: q-se-relever
    kind: number
    objective: turn
    text: >-
      Tu commences ton tour À terre, le nez dans la boue. Ta Vitesse est de {v} cases. Tu te
      relèves, en gardant ton action pour attaquer. Combien de cases te reste-t-il ?
    numbers: {v: [6, 8, 4, 10]}
    rule: move
    given: {speed: "{v * 3 // 2}", steps: [stand_up]}
    ask: squares_left
    mistakes:
      - answer: "0"
        belief: M13
        why: >-
          Il t'en reste ! Dans une ancienne édition, se relever prenait tout le déplacement. Ici, tu
          n'en paies qu'une part.
      - answer: v
        why: >-
          {wrong}, c'est toute ta Vitesse. Te jeter au sol est gratuit, mais te relever se paie en
          déplacement.
      - answer: v - 1
        why: >-
          Tu n'as payé que le prix d'un pas. Te relever coûte davantage, et cela dépend de ta
          Vitesse.
    hint: >-
      Le prix n'est pas fixe : il dépend de ta Vitesse.
    reminder: >-
      Te relever coûte la moitié de ta [[Vitesse]], et pas ton action.
    why: >-
      Te relever coûte la moitié de ta Vitesse : {v} − {v // 2} = {answer}. Et tu peux encore
      attaquer.

  - type: text
    id: ramper-grimper-tomber
    tone: aside
    title: Ramper dans la boue, tomber de haut
    text: |
      - Les surcoûts s'additionnent : ramper en terrain difficile coûte 3 cases par pas.
      - Avec une Vitesse d'escalade ou de nage, tu ne paies pas le surcoût correspondant.
      - Te jeter À terre est gratuit. Avec une Vitesse de 0, tu ne peux ni le faire, ni te relever.
      - Une [[chute]] inflige 1d6 dégâts par tranche de 3 m (20d6 au plus). Si elle te blesse, tu
        finis À terre.

  - type: step
    id: cinq-actions
    title: Cinq actions pour commencer
    text: >-
      Les règles proposent douze [[action|actions]], et tu en prends **une** par tour. Ces cinq-là
      suffisent pour samedi, avec [[Magie]] si tu lances des sorts. La liste n'est pas fermée : tes
      capacités en offrent d'autres, et tu peux toujours proposer une idée au [[MJ]].

  - type: cards
    id: cartes-des-actions
    shown: 5
    more: Les sept autres actions
    items:
      - {term: Attaque, text: "Tu frappes, ou tu tires."}
      - {term: Pointe, text: "Tu ajoutes ta Vitesse à ton déplacement."}
      - {term: Désengagement, text: "Tu t'éloignes sans être frappé au passage."}
      - {term: Esquive, text: "Tu deviens plus dur à toucher."}
      - {term: Soutien, text: "Tu aides un allié."}
      - {term: Magie}
      - {term: Furtivité}
      - {term: Intention}
      - {term: Utilisation}
      - {term: Observation}
      - {term: Étude}
      - {term: Influence}

  - type: step
    id: frapper-ou-aider
    title: Frapper ou aider

  - type: cards
    id: cartes-attaque-et-soutien
    items:
      - {term: Attaque}
      - {term: Soutien}

  - type: quiz
    id: q-soutien
    kind: choice
    hint: >-
      Qui va lancer le dé : toi, ou ton ami ?
    reminder: >-
      [[Attaque]] te fait frapper toi-même. [[Soutien]] donne l'avantage à un allié.
    situations:
      - text: >-
          Ta dague ne ferait que chatouiller l'ogre à ton contact. Tu préfères que Brann ait toutes
          ses chances de le toucher. Quelle action prends-tu ?
        options:
          - text: Soutien
            right: true
            why: >-
              « Hé, par ici ! » L'ogre se retourne. Comme tu le distrais, la prochaine attaque d'un
              allié contre lui a l'avantage.
          - text: Attaque
            why: >-
              Tu donnes ton coup de dague, et Brann n'y gagne rien : il fallait distraire l'ogre.
          - text: Esquive
            why: >-
              Tu te protèges, et Brann n'y gagne rien : l'Esquive ne gêne que les attaques contre
              toi.
      - text: >-
          Le gobelin qui te fait face tient à peine debout. Tous tes amis sont loin, et tu veux en
          finir. Quelle action prends-tu ?
        options:
          - text: Attaque
            right: true
            why: >-
              Tu lances ton d20 pour le toucher. C'est l'action que tu prendras le plus souvent.
          - text: Soutien
            why: >-
              Tu le distrais pour rien : aucun allié n'est là pour en profiter.
          - text: Esquive
            why: >-
              Tu te protèges, mais il reste debout : l'Esquive n'inflige aucun dégât.

  - type: step
    id: courir
    title: Courir plus loin

  - type: example
    id: ex-pointe
    title: "Pointe : foncer au secours"
    text: >-
      Maud appelle à l'aide, à l'autre bout de la salle. Brann prend l'action Pointe et court sur
      dix cases.
    rule: move
    given:
      speed: 9
      dash: 1
      steps: [walk, walk, walk, walk, walk, walk, walk, walk, walk, walk]
    expect: {cost: 15, left: 3}

  - type: cards
    id: carte-pointe
    items:
      - {term: Pointe}

  - type: quiz
    id: q-pointe
    kind: number
    text: >-
      Un voleur file avec ton sac ! Ta Vitesse est de {v} cases, et tu en as déjà parcouru {n}. Tu
      prends l'action Pointe. Combien de cases peux-tu encore parcourir ?
    numbers: {v: [6, 8], n: [4, 2, 3, 5]}
    rule: move
    given: {speed: "{v * 3 // 2}", dash: 1, steps: ["{n} x walk"]}
    ask: squares_left
    mistakes:
      - answer: v - n
        why: >-
          {wrong}, c'est ce qui te restait avant la Pointe. Elle y ajoute toute ta Vitesse.
      - answer: 2 * v
        why: >-
          {wrong}, c'est ton déplacement pour tout le tour. Retire les cases que tu as déjà
          parcourues.
      - answer: 2 * (v - n)
        why: >-
          Tu as doublé ce qui te restait. La Pointe fait mieux : elle ajoute ta Vitesse entière.
      - answer: v
        why: >-
          {wrong}, c'est ce que la Pointe t'ajoute. Tu gardes aussi ce qui te restait.
    hint: >-
      Compte ce qui te restait, puis ce que la Pointe ajoute.
    reminder: >-
      L'action [[Pointe]] ajoute ta [[Vitesse]] à ton déplacement, pour ce tour.
    why: >-
      La Pointe ajoute ta Vitesse à ce qui te restait : {v - n} + {v} = {answer} cases.

  - type: step
    id: tenir-bon
    title: Te protéger

  - type: example
    id: ex-esquive
    title: "Esquive : tenir bon"
    text: >-
      En l'attendant, Maud (CA 16) a pris l'action Esquive. Un gobelin qu'elle voit l'attaque.
    rule: attack
    given: {bonus: 4, ac: 16, damage: 1d6+2, target: {dodging: true}}
    dice: [17, 6]
    expect: {mode: disadvantage, natural: 6, total: 10, outcome: miss, chance: 81/400}

  - type: cards
    id: carte-esquive
    items:
      - {term: Esquive}

  - type: quiz
    id: q-esquive
    kind: choice
    hint: >-
      Tu ne veux ni frapper ni partir. Que te reste-t-il ?
    reminder: >-
      Après l'action [[Esquive]], les ennemis que tu vois t'attaquent avec le désavantage, et tu as
      l'avantage aux JS de Dextérité.
    situations:
      - text: >-
          Tu gardes la porte face à deux gobelins. Quelle action gêne leurs coups ?
        options:
          - text: Esquive
            right: true
            why: >-
              Tu ne frappes pas, mais jusqu'à ton prochain tour, ils t'attaquent tous les deux avec
              le désavantage.
          - text: Désengagement
            why: >-
              Ils te frappent comme d'habitude. Cette action ne te protège qu'au moment où tu
              t'éloignes.
          - text: Soutien
            why: >-
              Ils te frappent comme d'habitude. Cette action aide un allié, elle ne te protège pas.
      - text: >-
          Un dragon va cracher ses flammes : ce sera un JS de Dextérité. Quelle action t'y prépare ?
        options:
          - text: Esquive
            right: true
            why: >-
              Tu te tiens prêt à plonger. Jusqu'à ton prochain tour, tu as l'avantage aux JS de
              Dextérité.
          - text: Désengagement
            why: >-
              Ton JS ne change pas. Cette action t'évite seulement les attaques d'opportunité.
          - text: Attaque
            why: >-
              Tu le blesseras peut-être, mais frapper n'améliore pas ton JS.

  - type: step
    id: partir-a-temps
    title: Partir à temps

  - type: cards
    id: carte-desengagement
    items:
      - {term: Désengagement}

  - type: quiz
    id: q-desengagement
    kind: choice
    hint: >-
      Tu veux qu'il ne puisse même pas tenter de te frapper.
    reminder: >-
      Après l'action [[Désengagement]], ton déplacement ne provoque aucune [[attaque d'opportunité]]
      jusqu'à la fin du tour.
    situations:
      - text: >-
          Un ogre est à ton contact. Quelle action te laisse reculer sans qu'il frappe au passage ?
        options:
          - text: Désengagement
            right: true
            why: >-
              Tu recules sans baisser ta garde : l'ogre n'a pas droit à son attaque d'opportunité.
          - text: Pointe
            why: >-
              Tu vas plus loin, mais il frappe quand tu pars : courir ne te protège pas.
          - text: Esquive
            why: >-
              Il frappe quand même, avec le désavantage. Une autre action l'en empêche tout à fait.
      - text: >-
          Trois squelettes sont à ton contact. Quelle action te laisse filer sans qu'aucun ne
          t'attaque ?
        options:
          - text: Désengagement
            right: true
            why: >-
              Tu leur files entre les doigts. Cette action vaut contre tous tes ennemis, jusqu'à la
              fin de ton tour.
          - text: Pointe
            why: >-
              Les trois peuvent frapper quand tu pars : courir ne te protège pas.
          - text: Attaque
            why: >-
              Même si tu en abats un, les deux autres peuvent frapper quand tu pars.

  - type: quiz
    id: q-choisir-son-action
    kind: choice
    objective: turn
    hint: >-
      Que cherches-tu : aller loin, partir sans risque, tenir bon ou aider ?
    reminder: >-
      [[Pointe]] allonge ton déplacement, [[Désengagement]] couvre ton départ, [[Esquive]] gêne tes
      attaquants, [[Soutien]] aide un allié.
    situations:
      - text: >-
          La herse descend ! La sortie est à 10 cases, ta Vitesse est de 6, et aucun ennemi n'est
          près de toi. Quelle action te fait sortir ce tour-ci ?
        options:
          - text: Pointe
            right: true
            why: >-
              Elle ajoute ta Vitesse à ton déplacement : avec 12 cases, tu passes sous la herse.
          - text: Désengagement
            why: >-
              Il sert à quitter un ennemi sans prendre de coup, mais n'ajoute aucune case.
          - text: Esquive
            why: >-
              Elle te rend plus dur à toucher, mais pas plus rapide.
          - text: Soutien
            why: >-
              Il aide un allié. Ici, ce sont tes jambes qui ont besoin d'aide.
      - text: >-
          Tu bloques un pont, sous les yeux de trois archers bien visibles. Pas question de bouger :
          tu veux seulement être plus dur à toucher. Quelle action prends-tu ?
        options:
          - text: Esquive
            right: true
            why: >-
              Jusqu'à ton prochain tour, les attaquants que tu vois ont le désavantage contre toi.
          - text: Désengagement
            why: >-
              Il évite les coups que provoque ton départ. Contre des flèches, il ne fait rien.
          - text: Pointe
            why: >-
              Elle donne des cases en plus, et tu ne comptes pas bouger.
          - text: Soutien
            why: >-
              Il améliore le jet d'un allié, sans te protéger.
      - text: >-
          Un ogre occupe la case voisine. Ysel joue juste après toi, et tu veux lui offrir l'avantage
          sur son attaque. Quelle action prends-tu ?
        options:
          - text: Soutien
            right: true
            why: >-
              Tu distrais un ennemi voisin : la prochaine attaque d'un allié contre lui a
              l'avantage.
          - text: Esquive
            why: >-
              Elle gêne les attaques contre toi, sans rien offrir à Ysel.
          - text: Désengagement
            why: >-
              Il te laisse partir sans risque, mais l'ogre reste sur ses gardes.
          - text: Pointe
            why: >-
              Courir plus loin ne changera pas le jet d'Ysel.

  - type: step
    id: ruser
    title: Te cacher, ou discuter
    text: >-
      Les sept autres actions servent moins souvent. Leur nom te met sur la voie : commence par
      [[Furtivité]] et [[Influence]].

  - type: quiz
    id: q-furtivite
    kind: choice
    hint: >-
      Que veux-tu : qu'on te rate, ou qu'on ne sache plus où tu es ?
    reminder: >-
      Bien à l'abri et hors de vue, prends l'action [[Furtivité]] et réussis un test de Dextérité
      (Discrétion), DD 15.
    situations:
      - text: >-
          Ysel a filé derrière un mur, hors de vue. Elle veut s'y cacher. Quelle action prend-elle ?
        options:
          - text: Furtivité
            right: true
            why: >-
              Elle tente un test de Dextérité (Discrétion), DD 15. S'il réussit, elle est Invisible
              tant qu'elle reste cachée.
          - text: Esquive
            why: >-
              Elle est plus dure à toucher, mais elle n'est pas cachée pour autant.
          - text: Désengagement
            why: >-
              Elle n'est pas cachée pour autant. Cette action sert à quitter un ennemi au contact.
      - text: >-
          Un brouillard épais t'enveloppe, et aucun garde ne te voit. Quelle action leur fait perdre
          ta trace ?
        options:
          - text: Furtivité
            right: true
            why: >-
              Tu peux te cacher, puisque personne ne te voit. Il te faut 15 à un test de Dextérité
              (Discrétion).
          - text: Pointe
            why: >-
              Tu vas plus loin, mais courir ne suffit pas à te cacher.
          - text: Observation
            why: >-
              Cette action sert à trouver quelqu'un. Ce sont les gardes qui en auront besoin !

  - type: quiz
    id: q-influence
    kind: choice
    hint: >-
      Tu veux le faire changer d'avis, et cela prend plus que quelques mots.
    reminder: >-
      L'action [[Influence]] sert à convaincre une créature. Tu ne fais un test que si elle hésite.
    situations:
      - text: >-
          Le dernier bandit hésite. Maud veut le convaincre de se rendre. Quelle action prend-elle ?
        options:
          - text: Influence
            right: true
            why: >-
              Comme il hésite, Maud tente un test de Charisme. S'il refusait net, aucun dé n'y
              changerait rien.
          - text: Soutien
            why: >-
              Le bandit hésite toujours : cette action aide un allié, elle ne convainc personne.
          - text: Aucune, parler est gratuit
            why: >-
              Quelques mots sont gratuits, c'est vrai. Mais convaincre quelqu'un prend une action.
      - text: >-
          Un chien de garde hésite à te mordre. Tu lui parles doucement pour le calmer. Quelle
          action prends-tu ?
        options:
          - text: Influence
            right: true
            why: >-
              Comme il hésite, tu tentes un test. Avec un animal, c'est un test de Sagesse
              (Dressage).
          - text: Étude
            why: >-
              Tu te rappelles tout ce que tu sais des chiens, mais celui-ci grogne toujours.
          - text: Esquive
            why: >-
              Il aura plus de mal à te mordre, mais il en a toujours envie.

  - type: step
    id: chercher-et-comprendre
    title: Ouvrir l'œil, ou réfléchir
    text: >-
      [[Observation]] et [[Étude]] t'apprennent toutes les deux quelque chose. Sauras-tu les
      distinguer ?

  - type: quiz
    id: q-observation
    kind: choice
    hint: >-
      As-tu besoin de tes sens, ou de ta mémoire ?
    reminder: >-
      L'action [[Observation]] sert à remarquer ce qui ne saute pas aux yeux, avec un test de
      Sagesse.
    situations:
      - text: >-
          Un gobelin s'est caché dans les fourrés. Quelle action te permet de le repérer ?
        options:
          - text: Observation
            right: true
            why: >-
              Tu tends l'oreille, avec un test de Sagesse (Perception). Si tu atteins son total de
              Discrétion, tu le trouves.
          - text: Étude
            why: >-
              Tu te rappelles que les gobelins adorent les fourrés. Pour trouver celui-ci, il faut
              ouvrir l'œil.
          - text: Furtivité
            why: >-
              Vous voilà deux à jouer à cache-cache ! Cette action sert à te cacher, pas à chercher.
      - text: >-
          « Je me rends ! » crie le chef des bandits. Quelle action te permet de deviner s'il ment ?
        options:
          - text: Observation
            right: true
            why: >-
              Tu guettes son regard, avec un test de Sagesse (Intuition) : un mensonge se remarque.
          - text: Influence
            why: >-
              Cette action sert à obtenir quelque chose de lui. Elle ne te dit pas ce qu'il pense.
          - text: Étude
            why: >-
              Ta mémoire ne t'aidera pas : c'est sur son visage que se lit la réponse.

  - type: quiz
    id: q-etude
    kind: choice
    hint: >-
      As-tu besoin de tes sens, ou de ta mémoire ?
    reminder: >-
      L'action [[Étude]] sert à te rappeler ce que tu sais ou à comprendre un indice, avec un test
      d'Intelligence.
    situations:
      - text: >-
          Une momie se lève ! Quelle action te rappelle ce que tu as lu sur son point faible ?
        options:
          - text: Étude
            right: true
            why: >-
              Tu fouilles ta mémoire, avec un test d'Intelligence (Religion). S'il réussit, le MJ te
              dit ce que tu sais.
          - text: Observation
            why: >-
              Tu la vois très bien, hélas. Ce que tu cherches est dans ta mémoire.
          - text: Influence
            why: >-
              Tu peux toujours le lui demander, mais elle refusera de te le dire.
      - text: >-
          En plein combat, des runes s'allument sur la porte. Quelle action t'aide à les
          comprendre ?
        options:
          - text: Étude
            right: true
            why: >-
              Tu les déchiffres, avec un test d'Intelligence (Arcanes) : c'est une affaire de
              savoir.
          - text: Observation
            why: >-
              Tu les as déjà remarquées. Pour les comprendre, il faut réfléchir.
          - text: Magie
            why: >-
              Cette action lance un sort ou active un objet magique. Elle n'explique rien.

  - type: step
    id: objets-et-sorts
    title: Un objet, ou un sort
    text: >-
      Un levier, une baguette, un sort : entre [[Utilisation]] et [[Magie]], il faut parfois
      choisir.

  - type: quiz
    id: q-utilisation
    kind: choice
    hint: >-
      L'objet est-il magique ? Est-ce le premier de ton tour ?
    reminder: >-
      Manipuler un premier objet est gratuit. Un deuxième dans le même tour demande l'action
      [[Utilisation]].
    situations:
      - text: >-
          Tu viens d'ouvrir une porte. Dans le même tour, quelle action te permet de tirer un
          levier ?
        options:
          - text: Utilisation
            right: true
            why: >-
              La herse tombe ! La porte avait pris ton interaction gratuite, alors le levier te
              coûte ton action.
          - text: Aucune, c'est gratuit
            why: >-
              Seul le premier objet du tour est gratuit, et c'était la porte.
          - text: Magie
            why: >-
              Ce levier n'a rien de magique. Un objet ordinaire demande une autre action.
      - text: >-
          Brann est à 0 PV. Quelle action te permet de le stabiliser avec ta trousse de soins ?
        options:
          - text: Utilisation
            right: true
            why: >-
              Brann est Stabilisé, sans lancer de dé. La trousse est un objet ordinaire qui demande
              une action.
          - text: Magie
            why: >-
              La trousse ne contient que des bandages. Un objet ordinaire demande une autre action.
          - text: Aucune, c'est gratuit
            why: >-
              Cet objet-là n'est jamais gratuit : panser un blessé prend une action.

  - type: quiz
    id: q-magie
    kind: choice
    hint: >-
      Avec quoi frappes-tu : une arme, un objet ordinaire, ou autre chose ?
    reminder: >-
      L'action [[Magie]] sert à lancer un sort qui demande une action, ou à activer un objet magique
      qui la réclame.
    situations:
      - text: >-
          Le magicien vise un gobelin avec son sort Trait de feu. Quelle action prend-il ?
        options:
          - text: Magie
            right: true
            why: >-
              La flamme part ! Même quand il faut viser, un sort se lance avec l'action Magie.
          - text: Attaque
            why: >-
              Il fait bien un jet d'attaque. Mais l'action Attaque sert aux armes et aux poings, pas
              aux sorts.
          - text: Utilisation
            why: >-
              Cette action sert aux objets ordinaires, pas aux sorts.
      - text: >-
          Tu brandis une baguette qui lance des éclairs. Quelle action prends-tu pour l'activer ?
        options:
          - text: Magie
            right: true
            why: >-
              L'éclair jaillit ! Cette action sert aux sorts, et aussi aux objets magiques comme
              celui-ci.
          - text: Utilisation
            why: >-
              C'est bien un objet, mais cette action ne vaut que pour ceux qui ne sont pas magiques.
          - text: Attaque
            why: >-
              Avec cette action, tu donnerais un coup de baguette sur le nez du monstre.

  - type: step
    id: action-bonus
    title: L'action bonus
    text: >-
      Une [[action bonus]] n'est pas une seconde action à dépenser comme tu veux. Tu n'en as une que
      si une capacité, un sort ou un objet dit « action bonus ». Même avec plusieurs options, c'est
      **une seule par tour**, pendant ton tour. Elle laisse ton [[action]] libre : tu peux boire une
      potion **et** attaquer.

  - type: example
    id: ex-second-souffle
    title: Souffler, puis frapper
    text: >-
      Brann, guerrier de niveau 1, utilise Second souffle. Il lance le dé pour savoir combien de PV
      il récupère. Son action reste disponible.
    rule: roll
    given: {formula: 1d10+1}
    dice: [6]
    expect: {total: 7, min: 2, max: 11}

  - type: quiz
    id: q-potion
    kind: choice
    objective: turn
    twice: true
    hint: >-
      Que coûte une potion : une action, une action bonus, ou rien ?
    reminder: >-
      Boire ou faire boire une [[potion de guérison]] coûte une [[action bonus]]. Tu n'en as qu'une
      par tour ; ton action reste libre.
    situations:
      - text: >-
          Face à un gobelin, Brann (niveau 1) commence son tour en vidant une potion de guérison.
          Peut-il encore attaquer ce tour-ci ?
        options:
          - text: Oui, une fois, avec son action
            right: true
            why: >-
              La potion a pris son action bonus. Il lui reste son action pour frapper. Santé !
          - text: Non, boire a pris son action
            belief: M18
            why: >-
              C'était vrai dans les anciennes règles. Aujourd'hui, cette potion se boit plus vite.
          - text: Oui, s'il renonce à se déplacer
            why: >-
              Il garde tout son déplacement : une potion ne se paie pas en cases.
          - text: Oui, mais avec le désavantage
            why: >-
              Boire ne fait pas trembler le bras : la potion n'impose aucun malus.
      - text: >-
          Ysel vient d'abattre un bandit avec son action Attaque, et n'a rien dépensé d'autre. Maud,
          blessée, est dans la case voisine. Ysel peut-elle lui faire boire une potion de guérison ?
        options:
          - text: Oui, avec son action bonus
            right: true
            why: >-
              Boire la potion ou la faire boire à un voisin, c'est le même prix : une action bonus.
          - text: Non, son action est déjà prise
            belief: M18
            why: >-
              Son action est prise, mais elle n'en a pas besoin. La potion n'en coûtait une que dans
              les anciennes règles.
          - text: Oui, avec sa réaction
            why: >-
              Une réaction demande un déclencheur prévu par une règle. La potion n'en a pas.
          - text: Oui, c'est entièrement gratuit
            why: >-
              Ce n'est pas une simple interaction : faire boire une potion a un prix, même s'il est
              petit.

  - type: step
    id: choisir-son-action-bonus
    title: Quatre actions bonus

  - type: cards
    id: cartes-actions-bonus
    items:
      - title: Boire une potion
        tag: tout le monde
        text: >-
          Avale une [[potion de guérison]], ou fais-la boire à quelqu'un à 1,50 m (1 case).
      - title: Frapper de l'autre main
        tag: deux armes Légères
        text: >-
          Tu as pris l'action Attaque avec une arme [[Légère]] ? Enchaîne avec une autre : c'est le
          [combat à deux armes](attaquer?etape=deux-armes).
      - title: Lancer un sort rapide
        tag: selon le sort
        text: >-
          [[Mot de guérison]] soigne de loin. Foulée brumeuse te téléporte jusqu'à 9 m (6 cases),
          sur une case libre que tu vois.
      - title: Utiliser une capacité
        tag: selon ta classe
        text: >-
          Le guerrier se soigne avec [[Second souffle]]. Dès le niveau 2, [[Ruse]] offre au roublard
          Pointe, Désengagement ou Furtivité.

  - type: quiz
    id: q-action-bonus
    kind: choice
    hint: >-
      Compte les actions bonus que Brann veut dépenser.
    reminder: >-
      Tu n'as qu'une [[action bonus]] par tour, et seulement si une capacité, un sort ou un objet te
      l'offre.
    situations:
      - text: >-
          Brann a utilisé Second souffle. Lui reste-t-il une action bonus pour boire une potion ?
        options:
          - text: Non, son action bonus est prise
            right: true
            why: >-
              La potion attendra : elle demande aussi une action bonus, et il n'en a qu'une par
              tour.
          - text: Oui, avec une autre action bonus
            why: >-
              Il a deux façons de la dépenser, mais il n'a qu'une action bonus par tour.
          - text: Oui, avec sa réaction
            why: >-
              Une réaction répond à un déclencheur prévu par une règle. La potion n'en a pas.
      - text: >-
          Brann (niveau 1) vient de frapper à l'épée longue. Peut-il refrapper avec son action
          bonus ?
        options:
          - text: Non, rien ne le lui permet
            right: true
            why: >-
              Une action bonus ne sert qu'à ce qu'une règle prévoit, et l'épée longue n'offre pas de
              second coup.
          - text: Oui, comme tout le monde
            why: >-
              Une action bonus n'est pas une seconde action. Il faut qu'une capacité, un sort ou un
              objet l'offre.
          - text: Oui, avec le désavantage
            why: >-
              Aucune règle ne propose ce marché. Pour un second coup, il lui faudrait deux armes
              Légères.

  - type: step
    id: reaction
    title: La réaction
    text: >-
      Une [[réaction]] répond à un événement précis, son **déclencheur**, souvent pendant le tour
      d'un autre. Tu n'en as qu'une. Elle revient **au début de ton prochain tour**, pas au début du
      [[round]].

  - type: example
    id: ex-sort-bouclier
    title: Bouclier, juste à temps
    text: >-
      Un gobelin vient de toucher le magicien (CA 12), qui réagit en lançant Bouclier. On compare le
      même jet à sa nouvelle CA.
    rule: attack
    given: {bonus: 4, ac: 17, damage: 1d6+2}
    dice: [11]
    expect: {outcome: miss, total: 15, damage: 0}

  - type: quiz
    id: q-retour-de-la-reaction
    kind: choice
    hint: >-
      Cherche le moment précis où la réaction se recharge.
    reminder: >-
      Une [[réaction]] dépensée revient au début de ton prochain tour.
    situations:
      - text: >-
          Le gobelin joue en premier, puis le magicien, puis le loup. Au round 1, le magicien
          dépense sa réaction pendant le tour du loup. Quand la récupère-t-il ?
        options:
          - text: Au début de son prochain tour
            right: true
            why: >-
              Elle revient avec son tour à lui. Comme le gobelin joue avant, il trouvera le magicien
              sans réaction.
          - text: Au début du round 2
            why: >-
              Il ne l'a pas encore à ce moment-là. La réaction ne suit pas le round : chacun a sa
              propre horloge.
          - text: Dès que le loup a fini
            belief: M15
            why: >-
              Cela lui ferait une réaction par ennemi. Il doit attendre plus longtemps.
          - text: À la fin du combat
            why: >-
              Pas si longtemps ! Elle peut resservir plusieurs fois dans un même combat.
      - text: >-
          Le bandit joue en premier, puis Brann, puis l'ogre. Au round 2, Brann dépense sa réaction
          pendant le tour du bandit, puis joue son propre tour. A-t-il une réaction pendant celui de
          l'ogre ?
        options:
          - text: Oui, revenue au début de son tour
            right: true
            why: >-
              Son tour a commencé entre-temps : sa réaction est de retour, même si le round n'est
              pas fini.
          - text: Non, pas avant le round suivant
            why: >-
              Sa réaction n'attend pas le round suivant. Regarde qui a joué entre le bandit et
              l'ogre.
          - text: Oui, il en a une par ennemi
            belief: M15
            why: >-
              Il en a bien une, mais pas pour cette raison : le nombre d'ennemis n'y change rien.
          - text: Non, c'est une seule par combat
            why: >-
              Elle n'est pas si rare : elle se recharge en plein combat.

  - type: step
    id: facons-de-reagir
    title: À quoi sert ta réaction
    text: >-
      Ton tour est fini ? Reste attentif ! Tu peux même préparer ta propre réaction, avec l'action
      [[Intention]].

  - type: cards
    id: cartes-reactions
    shown: 2
    more: Deux autres sorts de réaction
    items:
      - {term: Attaque d'opportunité, tag: tout le monde}
      - {term: Bouclier, tag: sort de niveau 1}
      - {term: Feuille morte, tag: sort de niveau 1}
      - {term: Contresort, tag: sort de niveau 3}

  - type: quiz
    id: q-intention
    kind: choice
    hint: >-
      Tu veux agir plus tard, pendant le tour d'un autre.
    reminder: >-
      Avec l'action [[Intention]], tu annonces un déclencheur et ta réponse. S'il se produit avant
      ton prochain tour, tu réponds avec ta [[réaction]].
    situations:
      - text: >-
          Ysel bande son arc : « Dès que le gobelin passe la porte, je tire. » Quelle action
          prend-elle ?
        options:
          - text: Intention
            right: true
            why: >-
              S'il entre avant le prochain tour d'Ysel, elle tire avec sa réaction. Sinon, son
              action est perdue.
          - text: Attaque
            why: >-
              Elle tirerait tout de suite, dans la porte : cette action ne se garde pas pour plus
              tard.
          - text: Aucune, elle retarde son tour
            why: >-
              Son rang d'initiative ne change jamais. Pour agir plus tard, elle doit s'y préparer
              maintenant.
      - text: >-
          Brann tient le levier : « Dès que l'ogre marche sur la trappe, je l'ouvre. » Quelle action
          prend-il ?
        options:
          - text: Intention
            right: true
            why: >-
              Il a annoncé un déclencheur et sa réponse. Si l'ogre avance, Brann ouvre la trappe
              avec sa réaction.
          - text: Utilisation
            why: >-
              La trappe s'ouvrirait tout de suite, et l'ogre n'aurait plus qu'à la contourner.
          - text: Observation
            why: >-
              Il voit déjà l'ogre. Le surveiller ne lui permet pas d'agir pendant son tour.

  - type: step
    id: un-tour-entier
    title: Joue un tour entier

  - type: turn_try
    id: essai-tour
    title: Dépense ton tour
    text: >-
      Tu joues Brann, dont la [[Vitesse]] est de 9 m (6 cases). Dépense tout, dans l'ordre que tu
      veux. Puis essaie d'en faire trop.
    speed: 9

  - type: step
    id: attaque-d-opportunite
    title: L'attaque d'opportunité
    text: >-
      Ton [[allonge]] dit jusqu'où tu frappes : en général 1,50 m (1 case), « au contact ». Un
      ennemi que tu vois **en sort** ? Tu peux dépenser ta [[réaction]] pour une
      [[attaque d'opportunité]] : tu portes une seule attaque de [[corps à corps]], juste avant
      qu'il s'éloigne. Les monstres en font autant ! Pour partir sans risque, prends l'action
      [[Désengagement]].

  - type: text
    id: sans-attaque-d-opportunite
    tone: plain
    title: Ce qui ne la déclenche pas
    text: |
      - Arriver au contact, ou tourner autour de l'ennemi sans quitter son allonge.
      - Se relever, tirer, boire ou lancer un sort.
      - Se téléporter, être poussé, être traîné ou tomber.

  - type: quiz
    id: q-opportunite
    kind: several
    objective: turn
    hint: >-
      Demande-toi qui sort de l'allonge, et par quel moyen.
    reminder: >-
      Quitter par son propre déplacement l'[[allonge]] d'un ennemi qui te voit provoque une
      [[attaque d'opportunité]], sauf après [[Désengagement]].
    situations:
      - text: >-
          Un gobelin te surveille, à ton contact. Il a une allonge d'une case, et encore sa
          réaction. Qu'est-ce qui lui offre une attaque d'opportunité ?
        options:
          - text: T'éloigner de trois cases en marchant
            right: true
            why: >-
              Tu sors de son allonge : il peut frapper juste avant.
          - text: T'enfuir avec l'action Pointe
            right: true
            why: >-
              Pointe te mène plus loin, mais ne couvre pas ton départ.
          - text: Tourner autour de lui, au contact
            belief: M14
            why: >-
              Il te suit des yeux, sans frapper. Tant que tu restes dans son allonge, rien ne se
              déclenche.
          - text: Partir après l'action Désengagement
            why: >-
              C'est justement le rôle de cette action : partir sans offrir d'attaque.
          - text: Boire une potion sous son nez
            why: >-
              C'est vexant pour lui, mais tu ne quittes pas son allonge.
      - text: >-
          Brann a son épée en main et encore sa réaction. Il voit tous ses ennemis. Lesquels lui
          offrent une attaque d'opportunité ?
        options:
          - text: Le bandit qui quitte son contact en marchant
            right: true
            why: >-
              Il sort de l'allonge de Brann par son propre déplacement.
          - text: Le loup qui passe au contact, puis s'éloigne
            right: true
            why: >-
              Entrer dans l'allonge ne déclenche rien, mais le loup en ressort.
          - text: Le squelette qui arrive à son contact
            belief: M14
            why: >-
              Brann ne peut pas le frapper : entrer dans son allonge ne déclenche rien.
          - text: Le zombi qui le contourne, toujours au contact
            belief: M14
            why: >-
              Il bouge, oui, mais sans jamais sortir de l'allonge.
          - text: Le gobelin que Maud pousse loin de lui
            why: >-
              Il ne part pas de lui-même : être poussé ne déclenche rien.

  - type: step
    id: frapper-un-fuyard
    title: Frapper un fuyard

  - type: example
    id: ex-le-bandit-detale
    title: Pas si vite !
    text: >-
      Au contact de Brann, un bandit (CA 12) détale avec l'action Pointe. Courir ne le protège pas :
      Brann dépense sa réaction.
    rule: attack
    given: {bonus: 5, ac: 12, damage: 1d8+3}
    bonus_terms: {Force: 3, maîtrise: 2}
    damage_label: Force
    dice: [11, 6]
    expect: {outcome: hit, total: 16, damage: 9}

  - type: quiz
    id: q-les-fuyards
    kind: choice
    objective: turn
    hint: >-
      Avec quoi paies-tu une attaque d'opportunité ?
    reminder: >-
      Une [[attaque d'opportunité]] coûte ta [[réaction]]. Tu n'en as qu'une, qui revient au début
      de ton tour.
    situations:
      - text: >-
          Panique ! Avant ton prochain tour, trois bandits quittent ton allonge sous tes yeux, sans
          Désengagement. Ta réaction est disponible. Combien peux-tu en attaquer ?
        options:
          - text: Un seul, celui de ton choix
            right: true
            why: >-
              Tu n'as qu'une réaction, donc tu ne portes qu'un coup. Tu peux laisser filer le
              premier pour attendre le chef.
          - text: Les trois, l'un après l'autre
            belief: M15
            why: >-
              Deux d'entre eux t'échapperont. Ce coup n'est pas gratuit : il coûte ta réaction, et
              tu n'en as pas trois.
          - text: Aucun, ce n'est pas ton tour
            why: >-
              La réaction sert justement à agir pendant le tour des autres.
          - text: Deux, grâce à ton action bonus
            why: >-
              L'action bonus ne sert que pendant ton propre tour.
      - text: >-
          Tu viens de rater une attaque d'opportunité sur un loup. Avant ton prochain tour, un
          gobelin quitte lui aussi ton allonge, sans Désengagement. Peux-tu le frapper ?
        options:
          - text: Non, ta réaction est dépensée
            right: true
            why: >-
              Que tu touches ou non, elle est dépensée jusqu'au début de ton tour. Le gobelin a bien
              choisi son moment.
          - text: Oui, chaque fuyard offre une attaque
            belief: M15
            why: >-
              Chaque fuyard offre une occasion, mais il faut encore avoir de quoi la payer.
          - text: Oui, puisque tu as raté le loup
            why: >-
              Un coup raté n'est pas remboursé : tu paies pour essayer.
          - text: Oui, en sacrifiant ta prochaine action
            why: >-
              On ne vit pas à crédit : ta prochaine action ne remplace pas une réaction.

  - type: step
    id: emplacements-de-sort
    title: Si tu lances des sorts
    text: >-
      Un [[sort mineur]] se lance à volonté. Les autres [[sort|sorts]] consomment un
      [[emplacement de sort]], une charge de magie de leur niveau ou plus. Au niveau 1, Maud et le
      magicien en ont deux chacun, rendus par un [[repos long]]. Retiens cette limite : **tu ne
      dépenses qu'un emplacement par tour** pour lancer un sort.

  - type: cards
    id: cartes-sorts-du-tour
    shown: 1
    more: Deux enchaînements permis
    items:
      - title: Mot de guérison + Soins
        tag: interdit
        text: >-
          Maud a bien une action bonus et une action. Mais chacun de ces sorts réclame un
          emplacement.
      - title: Mot de guérison + Flamme sacrée
        tag: permis
        text: >-
          Maud prend son action bonus, puis son action. Flamme sacrée est un sort mineur : elle ne
          dépense qu'un emplacement.
      - title: Mains brûlantes, puis Bouclier
        tag: permis sur deux tours
        text: >-
          Le magicien lance le premier à son tour, le second pendant celui du gobelin. Bouclier
          coûte aussi un emplacement : le voilà à sec !

  - type: quiz
    id: q-emplacements
    kind: several
    hint: >-
      Pour chaque idée, compte les emplacements dépensés pendant le même tour.
    reminder: >-
      Tu ne dépenses qu'un [[emplacement de sort]] par tour pour lancer un sort. Un [[sort mineur]]
      n'en dépense aucun.
    situations:
      - text: >-
          Maud a deux emplacements. Mot de guérison (action bonus) et Soins (action) en coûtent un
          chacun. Flamme sacrée (action) est un sort mineur. Que peut-elle faire en un tour ?
        options:
          - text: Mot de guérison, puis Flamme sacrée
            right: true
            why: >-
              Elle dépense son action bonus, son action, et un seul emplacement.
          - text: Mot de guérison, puis un coup de masse
            right: true
            why: >-
              Le sort prend l'action bonus : l'action reste libre pour frapper.
          - text: Mot de guérison, puis Soins
            why: >-
              Elle a bien deux emplacements, mais ne peut pas les dépenser pendant le même tour.
          - text: Soins, puis Flamme sacrée
            why: >-
              Elle ne dépenserait qu'un emplacement. Mais ces deux sorts demandent une action, et
              elle n'en a qu'une.
      - text: >-
          Le magicien a deux emplacements. Mains brûlantes (action) et Bouclier (réaction) en
          coûtent un chacun. Trait de feu (action) est un sort mineur. Qu'est-ce qui est permis ?
        options:
          - text: Mains brûlantes, puis Bouclier au tour du gobelin
            right: true
            why: >-
              Il dépense deux emplacements, mais pendant deux tours différents.
          - text: Trait de feu à chacun de ses tours
            right: true
            why: >-
              Un sort mineur se lance à volonté, sans emplacement.
          - text: Mains brûlantes et Bouclier pendant son propre tour
            why: >-
              Il a bien une action et une réaction. Mais cela ferait deux emplacements dans le même
              tour.
          - text: Mains brûlantes trois tours de suite
            why: >-
              Il n'en dépense qu'un par tour, d'accord. Mais il est à sec après le deuxième.
