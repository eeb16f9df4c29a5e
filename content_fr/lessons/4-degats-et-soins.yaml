title: Dégâts et soins
intro: >-
  Tôt ou tard, c'est toi qui prends le coup : apprends à encaisser, à soigner et à survivre à 0 PV.
blocks:
  - type: step
    id: types-de-degats
    title: Treize façons d'avoir mal
    text: >-
      Une épée tranche, une flèche perce, un dragon brûle : les [[dégâts]] ont un
      **[[type de dégâts|type]]**. Il en existe treize, et voici ceux que tu croiseras le plus.

  - type: cards
    id: cartes-types
    shown: 4
    more: Les neuf autres types
    items:
      - {term: Tranchants, tag: physique}
      - {term: Perforants, tag: physique}
      - {term: Contondants, tag: physique}
      - {term: Feu, tag: énergie}
      - {term: Froid, tag: énergie}
      - {term: Foudre, tag: énergie}
      - {term: Tonnerre, tag: énergie}
      - {term: Acide, tag: énergie}
      - {term: Poison, tag: énergie}
      - {term: Radiants, tag: magique}
      - {term: Nécrotiques, tag: magique}
      - {term: Psychiques, tag: magique}
      - {term: Dégâts de force, tag: magique}

  - type: text
    id: familles-de-degats
    tone: aside
    title: Physique, énergie, magique ?
    text: >-
      Ces trois étiquettes ne sont qu'un aide-mémoire. Les règles ne rangent pas les types en
      familles : résister au feu ne protège pas du froid.

  - type: step
    id: annoncer-le-type
    title: Annonce le type
    text: >-
      Le type ne fait rien par lui-même, mais certaines créatures le craignent ou s'en moquent.
      Alors annonce-le avec ton total : « 7 dégâts tranchants ! »

  - type: quiz
    id: q-types-de-degats
    kind: choice
    hint: >-
      Le type est une étiquette. Qui la lit ?
    reminder: >-
      Un [[type de dégâts]] ne fait rien par lui-même. Il compte quand une règle le nomme, par
      exemple dans le profil de la cible.
    situations:
      - text: >-
          Brann trouve une lame qui inflige des dégâts de poison, sans autre effet écrit. Il blesse
          un bandit ordinaire. Que subit celui-ci ?
        options:
          - text: Les dégâts, et rien de plus
            right: true
            why: >-
              Le type n'a aucun effet propre. Pour empoisonner sa cible, l'arme devrait le dire.
          - text: Les dégâts, et l'état Empoisonné
            why: >-
              Les mots se ressemblent ! Mais un type de dégâts n'impose aucun état à lui seul.
          - text: Les dégâts, répétés à chaque tour
            why: >-
              Il ne les subit qu'une fois. Des dégâts ne se répètent que si l'effet le dit.
      - text: >-
          Maud annonce : « 6 dégâts ! » Le MJ, le nez dans le profil du monstre, demande : « De quel
          type ? » Pourquoi veut-il le savoir ?
        options:
          - text: Ce monstre peut craindre ou ignorer ce type
            right: true
            why: >-
              Son profil peut réduire, doubler ou annuler certains dégâts. Annonce toujours le type
              avec le total.
          - text: La CA du monstre change selon le type
            why: >-
              La CA est la même contre une masse ou une flèche. Le type compte une fois le coup
              porté.
          - text: Chaque type impose son propre état
            why: >-
              Le feu n'enflamme pas d'office, le froid ne gèle pas : il faut que l'effet le dise.

  - type: step
    id: resistance
    title: Résistance, vulnérabilité, immunité
    text: |
      Calcule d'abord tous les dégâts : dés, coup critique, modificateur. Regarde ensuite comment la
      cible supporte ce type.

      - **[[Résistance]]** : elle en subit la moitié, arrondie vers le bas.
      - **[[Vulnérabilité]]** : elle en subit le double.
      - **[[Immunité]]** : elle ne subit rien.

      Deux résistances au même type ne comptent qu'une fois. Deux vulnérabilités aussi.

  - type: example
    id: ex-resistance-au-feu
    title: Dans les flammes
    text: >-
      Une aventurière aguerrie (30 PV) a la résistance au feu. Un brasier lui inflige 22 dégâts de
      feu.
    rule: hit_points
    given: {hp: 30, max_hp: 30, target: {resistances: [fire]}, events: [{damage: 22, type: fire}]}
    dice: []
    expect: {hp: 19, state: conscious}

  - type: quiz
    id: q-resistance
    kind: number
    objective: survive
    text: >-
      Ton épée touche une créature qui a la résistance aux dégâts tranchants. Ton d8 fait {a}, et tu
      as {+mod} en Force. Combien de PV perd-elle ?
    numbers: {a: [8, 6, 4, 5, 7], mod: [3, 4, 5]}
    rule: attack
    given: {bonus: "{mod + 2}", ac: 12, damage: "1d8+{mod}", target: {resistances: [slashing]}}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a // 2 + mod
        belief: M19
        why: >-
          Pour trouver {wrong}, tu n'as divisé que le dé. Or la résistance s'applique au total,
          Force comprise.
      - answer: (a + mod + 1) // 2
        why: >-
          Tu as bien divisé le total, mais en arrondissant vers le haut. Ici, le demi-point est
          perdu.
      - answer: "0"
        why: >-
          Pour ne rien perdre, il lui faudrait une immunité. La résistance laisse passer une partie
          du coup.
      - answer: a + mod
        why: >-
          {wrong}, ce sont tes dégâts avant la résistance. Il reste une opération.
    hint: >-
      Il y a une addition et une division. Laquelle vient d'abord ?
    reminder: >-
      Additionne tous les dégâts. La [[Résistance|résistance]] divise ensuite ce total par deux,
      arrondi vers le bas.
    why: >-
      Tes dégâts font {a} + {mod} = {a + mod}. Elle en subit la moitié, arrondie vers le bas :
      {answer}.

  - type: step
    id: point-faible
    title: Frapper le point faible
    text: >-
      Contre une créature [[Vulnérabilité|vulnérable]], le choix de l'arme change tout.

  - type: example
    id: ex-masse-et-squelette
    title: La bonne arme
    text: >-
      Le squelette ordinaire (CA 14) est vulnérable aux dégâts contondants. Ça tombe bien : Maud a
      une masse d'armes.
    rule: attack
    given:
      bonus: 4
      ac: 14
      damage: 1d6+2
      damage_type: bludgeoning
      target: {vulnerabilities: [bludgeoning]}
    bonus_terms: {Force: 2, maîtrise: 2}
    damage_label: Force
    dice: [12, 4]
    expect: {outcome: hit, total: 16, damage: 12}

  - type: quiz
    id: q-vulnerabilite
    kind: number
    text: >-
      Tu abats ta masse sur un squelette, vulnérable à ces dégâts. Touché ! Ton d6 fait
      {a}, et tu as {+mod} en Force. Combien de dégâts subit-il ?
    numbers: {a: [3, 2, 4], mod: [2, 3, 1]}
    rule: attack
    given:
      bonus: "{mod + 2}"
      ac: 14
      damage: "1d6+{mod}"
      damage_type: bludgeoning
      target: {vulnerabilities: [bludgeoning]}
    dice: [15, "{a}"]
    ask: damage
    mistakes:
      - answer: a + mod
        why: >-
          {wrong}, ce sont tes dégâts avant la vulnérabilité. Ses vieux os en subissent bien plus.
      - answer: 2 * a + mod
        why: >-
          {wrong}, c'est le résultat si tu ne doubles que le dé. La vulnérabilité double le total,
          Force comprise.
    hint: >-
      Il y a une addition et une multiplication. Laquelle vient d'abord ?
    reminder: >-
      Additionne tous les dégâts. La [[Vulnérabilité|vulnérabilité]] double ensuite ce total.
    why: >-
      Les os volent ! Tes dégâts font {a} + {mod} = {a + mod}, et la vulnérabilité les double :
      {answer}.

  - type: step
    id: ordre-des-degats
    title: Du d20 jusqu'aux PV
    text: >-
      Un coup se calcule toujours dans le même ordre. À toi de le retrouver !

  - type: quiz
    id: q-ordre-des-degats
    kind: order
    hint: >-
      Chaque étape a besoin du résultat de la précédente.
    reminder: >-
      Touche d'abord. Calcule tous les dégâts, applique la résistance ou la vulnérabilité, puis
      retire les PV.
    situations:
      - text: >-
          Maud abat sa masse sur un squelette, vulnérable aux dégâts contondants. Remets les étapes
          dans l'ordre.
        options:
          - text: Comparer le jet d'attaque à la CA
            why: >-
              Si le coup ne touche pas, il n'y a pas de dégâts à calculer.
          - text: Additionner le d6 et la Force
            why: >-
              On calcule tous les dégâts avant de regarder la cible.
          - text: Doubler pour la vulnérabilité
            why: >-
              Elle double le total, Force comprise.
          - text: Retirer les PV du squelette
            why: >-
              Les PV ne bougent qu'une fois le calcul fini.
      - text: >-
          Brann attaque à l'épée un monstre résistant aux dégâts tranchants. Ce sera un coup
          critique ! Remets les étapes dans l'ordre.
        options:
          - text: Voir le 20 sur le d20
            why: >-
              C'est lui qui annonce le critique, donc le nombre de dés.
          - text: Additionner deux d8 et la Force
            why: >-
              Le critique et le modificateur entrent dans le total, avant la résistance.
          - text: Diviser par deux, arrondir vers le bas
            why: >-
              La résistance s'applique au total, une fois tout additionné.
          - text: Retirer les PV du monstre
            why: >-
              Les PV ne bougent qu'une fois le calcul fini.

  - type: text
    id: resistant-et-vulnerable
    tone: aside
    title: Et si la cible est résistante et vulnérable ?
    text: >-
      Applique **la résistance d'abord**, arrondis, puis double. Les deux ne s'annulent donc pas
      tout à fait : sur un nombre impair, l'arrondi fait disparaître un point.

  - type: step
    id: soins
    title: Récupérer des PV
    text: >-
      Un soin rend des [[PV]] tout de suite, **jamais au-delà de ton maximum** : le surplus est
      perdu. En plein combat, compte sur les potions, les sorts et les capacités. Ensuite,
      repose-toi. À la moitié de tes PV ou moins, tu es [[En péril]]. Tu n'as aucun malus, mais
      préviens Maud !

  - type: example
    id: ex-soin-plafonne
    title: Plein à ras bord
    text: >-
      Brann est à 7 PV sur 12. Il avale une potion, et les dés lui accordent 8 PV.
    rule: hit_points
    given: {hp: 7, max_hp: 12, events: [{heal: 8}]}
    dice: []
    expect: {hp: 12, state: conscious}

  - type: quiz
    id: q-soin-plafonne
    kind: number
    objective: survive
    text: >-
      Tu es à {top - gap} PV sur {top}. Tu vides une potion de guérison au goût de navet : les dés
      annoncent {heal} PV de soins. À combien de PV es-tu maintenant ?
    numbers: {top: [12, 10, 11, 14], gap: [4, 3, 5], heal: [7, 6, 8, 9]}
    rule: hit_points
    given: {hp: "{top - gap}", max_hp: "{top}", events: [{heal: "{heal}"}]}
    dice: []
    ask: hp
    mistakes:
      - answer: top - gap + heal
        why: >-
          Ton addition est juste, mais ton verre déborde : regarde ton maximum.
      - answer: heal
        why: >-
          {wrong}, c'est le soin seul. Il s'ajoute aux PV qui te restaient.
    hint: >-
      Ta fiche porte deux nombres de PV. À quoi sert le second ?
    reminder: >-
      Un soin s'ajoute à tes [[PV]], sans jamais dépasser ton maximum.
    why: >-
      {top - gap} + {heal} dépasserait ton maximum. Tu t'arrêtes à {answer} PV, et le surplus est
      perdu.

  - type: step
    id: sources-de-soins
    title: Où trouver des soins

  - type: cards
    id: cartes-soins
    shown: 5
    more: Et à haut niveau ?
    items:
      - title: Une potion
        tag: action bonus
        text: >-
          La [[potion de guérison]] rend **2d4 + 2** PV. Bois-la, ou fais-la boire à 1,50 m (1
          case). Elle ne demande ni emplacement ni [[Concentration]] : garde-en une à la ceinture.
      - title: Un sort
        tag: un emplacement
        text: >-
          **Soins** prend une action et rend 2d8 PV + ton modificateur d'incantation, au contact.
          **[[Mot de guérison]]** prend une action bonus et rend 2d4 + ce modificateur, jusqu'à 18 m
          (12 cases). Plus tard, Mot de guérison de groupe soigne jusqu'à six créatures, toujours en
          action bonus.
      - title: Une capacité de classe
        tag: action bonus
        text: >-
          [[Second souffle]] rend au guerrier 1d10 + son niveau de guerrier. Avec [[Imposition des
          mains]], le paladin puise dans une réserve de 5 PV par niveau.
      - title: Un repos court
        tag: 1 heure
        text: >-
          Dépense tes [[dés de vie]] un par un. Tu en as un par niveau, du d6 au d12 selon ta
          classe. Chacun rend son résultat + ton modificateur de Constitution, au moins 1 PV.
      - title: Un repos long
        tag: 8 heures
        text: >-
          Tu retrouves tous tes PV, tous tes dés de vie et tes emplacements de sort. Attends ensuite
          16 heures avant d'en commencer un autre.
      - title: La haute magie
        tag: action
        text: >-
          **Guérison** (sort de niveau 6, clerc ou druide) rend 70 PV. **Guérison de groupe**
          (niveau 9, clerc seulement) en répartit 700. Ce ne sera pas pour samedi !

  - type: step
    id: essayer-les-soins
    title: Essaie tous les soins

  - type: heal_try
    id: essai-soins
    title: Remets Brann sur pied
    text: >-
      Tu joues Brann, mal en point. Essaie les six soins, en reprenant des coups entre deux.
      Lesquels marchent encore à 0 [[PV]] ?
    name: Brann
    hp: 3
    max_hp: 12
    hit_dice: 1
    blow: 5
    temp_hp: 4
    ways:
      - {name: Potion, heals: 2d4+2, bonus_label: potion, cost: "une action bonus, la tienne ou celle d'un allié"}
      - {name: Sort Soins, heals: 2d8+3, bonus_label: Sagesse, cost: une action et un emplacement de Maud}
      - {name: Second souffle, kind: own, heals: 1d10+1, bonus_label: niveau, cost: ton action bonus}
      - {name: Repos court, kind: short_rest, heals: 1d10+2, bonus_label: Constitution, cost: 1 heure et un dé de vie}
      - {name: Repos long, kind: long_rest, cost: "8 heures, puis 16 avant le suivant"}
      - {name: Sort Guérison, heals: 70, cost: une action et un emplacement de niveau 6}

  - type: text
    id: repos-en-detail
    tone: aside
    title: Peut-on se reposer n'importe où ?
    text: |
      Oui, même au fond d'un donjon, à tes risques et périls. Il faut **au moins 1 PV** pour
      commencer un repos.

      Lancer l'initiative, subir des dégâts ou lancer un sort autre qu'un sort mineur l'interrompt.
      Un [[repos court]] interrompu ne rapporte rien. Un [[repos long]] est aussi coupé par une
      heure d'effort ; tu peux le reprendre, avec une heure de plus par interruption.

  - type: text
    id: grandes-potions
    tone: aside
    title: Les potions plus puissantes
    text: |
      - La potion de guérison **importante** rend 4d4 + 4 PV.
      - La potion de guérison **supérieure** rend 8d4 + 8 PV.
      - La potion de guérison **suprême** rend 10d4 + 20 PV.

  - type: step
    id: pv-temporaires
    title: Les PV temporaires
    text: >-
      Les [[PV temporaires]] sont un matelas : note-les à part, **ils partent en premier**. Ils ne
      s'additionnent pas : si on t'en offre d'autres, garde les anciens **ou** prends les nouveaux.
      Ce ne sont pas des soins, ils ne réveillent donc personne à 0 PV. Ce qu'il en reste disparaît
      après un [[repos long]].

  - type: example
    id: ex-simulacre-de-vie
    title: Un matelas, pas deux
    text: >-
      Le magicien (7 PV) a encore 3 PV temporaires. Son sort Simulacre de vie lui en offre 8. Puis
      il subit 10 dégâts.
    rule: hit_points
    given: {hp: 7, max_hp: 7, temp_hp: 3, events: [{temp_hp: 8}, {damage: 10}]}
    dice: []
    expect: {hp: 5, temp_hp: 0, state: conscious}

  - type: quiz
    id: q-pv-temporaires
    kind: number
    objective: survive
    text: >-
      Il te reste {old} PV temporaires quand un sort t'en offre {new}. Combien de PV temporaires
      as-tu ensuite, au mieux ?
    numbers: {old: [5, 3, 7, 9], new: [8, 4, 6, 10]}
    rule: hit_points
    given: {hp: 10, max_hp: 10, temp_hp: "{old}", events: [{temp_hp: "{new}"}]}
    dice: []
    ask: temp_hp
    mistakes:
      - answer: old + new
        belief: M20
        why: >-
          Tu as empilé les deux matelas. Or les PV temporaires ne s'additionnent pas : il faut
          choisir.
      - answer: min(old, new)
        why: >-
          {wrong}, c'est permis, mais tu peux mieux faire : entre les anciens et les nouveaux, c'est
          toi qui choisis.
    hint: >-
      Se comportent-ils comme des soins ?
    reminder: >-
      Les [[PV temporaires]] ne s'additionnent pas : garde les anciens ou prends les nouveaux.
    why: >-
      C'est {old} ou {new}, jamais la somme. Tu gardes le plus épais des deux matelas : {answer}.

  - type: step
    id: concentration
    title: Garder sa concentration
    text: >-
      Certains sorts ne durent que si tu gardes ta [[Concentration]], sur un seul à la fois. Chaque
      fois que tu subis des dégâts, fais un **[[JS]] de Constitution**. Si tu le rates, le sort
      cesse. Il cesse aussi si tu es [[Neutralisé]], incapable d'agir.

  - type: example
    id: ex-tenir-benediction
    title: Serrer les dents
    text: >-
      Maud se concentre sur Bénédiction, un sort qui aide ses amis. Une flèche lui inflige 5 dégâts.
      Le sort va-t-il tenir ?
    rule: save
    given: {ability: con, bonus: 1, dc: 10}
    bonus_terms: {Constitution: 1}
    dice: [9]
    expect: {outcome: success, total: 10, chance: 3/5}

  - type: quiz
    id: q-tenir-son-sort
    kind: number
    text: >-
      Tu te concentres sur un sort quand un loup te mord. Tu as {+wis} en Sagesse, {+con} en
      Constitution, et tu ne maîtrises pas le JS demandé. Ton d20 fait {d}. Quel est ton total ?
    numbers: {wis: [3, 4], con: [1, 2], d: [10, 9, 12, 13]}
    rule: save
    given: {ability: con, bonus: "{con}", dc: 10}
    dice: ["{d}"]
    ask: total
    mistakes:
      - answer: d + wis
        why: >-
          {wrong}, ce serait un JS de Sagesse. Or c'est ton corps qui encaisse la morsure.
      - answer: d
        why: >-
          {wrong}, c'est le dé tout seul. Un JS y ajoute le modificateur demandé.
    hint: >-
      Quelle caractéristique t'aide à supporter la douleur ?
    reminder: >-
      Pour garder ta [[Concentration]] quand tu subis des dégâts, fais un JS de Constitution.
    why: >-
      Tu serres les dents avec ta Constitution : {d} + {con} = {answer}.

  - type: step
    id: dd-de-concentration
    title: Plus le coup est fort…
    text: >-
      Pour garder ta [[Concentration]], le [[DD]] vaut **10, ou la moitié des dégâts** si c'est
      plus. Il ne dépasse jamais 30.

  - type: quiz
    id: q-concentration
    kind: choice
    hint: >-
      Il y a deux nombres à comparer avant de lancer.
    reminder: >-
      Pour garder ta [[Concentration]], fais un JS de Constitution. Le DD vaut 10, ou la moitié des
      dégâts si c'est plus.
    situations:
      - text: >-
          Maud se concentre sur Bénédiction. Une flèche lui inflige 6 dégâts, mais elle reste
          debout. Que doit-elle faire pour garder son sort ?
        options:
          - text: Un JS de Constitution, DD 10
            right: true
            why: >-
              La moitié de 6 fait 3, mais le DD ne descend jamais sous 10.
          - text: Un JS de Constitution, DD 3
            why: >-
              Tu as bien pris la moitié des dégâts. Mais ce DD ne descend jamais aussi bas.
          - text: Un JS de Sagesse, DD 10
            why: >-
              La Sagesse lui sert à lancer ses sorts. Pour serrer les dents, il faut une autre
              caractéristique.
          - text: "Rien à faire : le sort cesse"
            why: >-
              Une blessure menace le sort, mais Maud a droit à un jet.
      - text: >-
          Un rocher inflige 26 dégâts à une grande magicienne, concentrée sur un sort. Elle tient
          encore debout. Que doit-elle réussir pour le garder ?
        options:
          - text: Un JS de Constitution, DD 13
            right: true
            why: >-
              La moitié de 26 fait 13. C'est plus que 10 : voilà le DD.
          - text: Un JS de Constitution, DD 10
            why: >-
              10 est le minimum. Un coup aussi lourd fait monter le DD.
          - text: Un JS de Constitution, DD 26
            why: >-
              Tu as pris tous les dégâts. Le DD n'en retient qu'une part.
          - text: Un JS d'Intelligence, DD 13
            why: >-
              Le DD est bon. Mais c'est le corps qui encaisse, même chez une magicienne.

  - type: step
    id: tomber-a-zero
    title: Tomber à 0 PV
    text: >-
      Les [[PV]] ne descendent jamais sous 0. À 0, **un monstre meurt**. Ton personnage, lui,
      s'écroule [[Inconscient]] : tout n'est pas perdu.

  - type: example
    id: ex-brann-tombe
    title: Brann s'écroule
    text: >-
      Brann n'a plus que 3 PV sur 12. Un squelette lui inflige 8 dégâts.
    rule: hit_points
    given: {hp: 3, max_hp: 12, events: [{damage: 8}]}
    dice: []
    expect: {hp: 0, state: dying, failures: 0}

  - type: quiz
    id: q-sous-zero
    kind: number
    objective: survive
    text: >-
      Brann (12 PV au maximum) n'a plus que {hp} PV. Un squelette lui inflige {blow} dégâts : il
      s'écroule. Maud lui rend aussitôt {heal} PV. À combien de PV est-il ?
    numbers: {hp: [3, 2, 4], blow: [8, 6, 7], heal: [7, 8, 9, 10]}
    rule: hit_points
    given: {hp: "{hp}", max_hp: 12, events: [{damage: "{blow}"}, {heal: "{heal}"}]}
    dice: []
    ask: hp
    mistakes:
      - answer: hp - blow + heal
        belief: M21
        why: >-
          Pour trouver {wrong}, il faut descendre sous zéro. Or les PV ne font pas de dettes : le
          soin n'a rien à rembourser.
      - answer: "1"
        why: >-
          Il a plus d'un PV. Le soin ne fait pas que le réveiller : il compte en entier.
      - answer: hp + heal
        why: >-
          Tu es reparti de ses PV d'avant le coup. Or ceux-là sont perdus.
    hint: >-
      Procède en deux temps. Qu'écrit Brann sur sa fiche juste après le coup ?
    reminder: >-
      Les [[PV]] s'arrêtent à 0. Un soin se compte à partir de là.
    why: >-
      Le coup l'arrête à 0 PV, pas en dessous. Le soin part de là : 0 + {heal} = {answer}.

  - type: text
    id: epargner-un-ennemi
    tone: aside
    title: Et si je veux un prisonnier ?
    text: >-
      Quand ton attaque de **corps à corps** devrait mettre une créature à 0 PV, tu peux choisir de
      l'[[assommer]]. Elle reste à 1 PV, Inconsciente. C'est impossible avec une flèche !

  - type: step
    id: mort-instantanee
    title: Mourir sur le coup
    text: >-
      Si les dégâts **qui restent** une fois à 0 atteignent ton **maximum de PV**, tu meurs sur le
      coup : c'est la [[mort instantanée]].

  - type: example
    id: ex-mort-du-magicien
    title: Le coup de trop
    text: >-
      Le magicien est à 5 PV sur 7. La massue d'un ogre lui inflige 12 dégâts.
    rule: hit_points
    given: {hp: 5, max_hp: 7, events: [{damage: 12}]}
    dice: []
    expect: {hp: 0, state: dead}

  - type: quiz
    id: q-mort-instantanee
    kind: choice
    hint: >-
      Descends d'abord à 0 PV. Combien de dégâts reste-t-il ?
    reminder: >-
      Tu meurs sur le coup si les dégâts qui restent une fois à 0 PV atteignent ton maximum de PV.
    situations:
      - text: >-
          Brann a 4 PV sur 12. Un ogre lui inflige 13 dégâts. Que lui arrive-t-il ?
        options:
          - text: Il tombe Inconscient, à 0 PV
            right: true
            why: >-
              Une fois à 0, il reste 9 dégâts. C'est moins que son maximum de 12 : il respire
              encore.
          - text: Il meurt sur le coup
            why: >-
              Le coup dépasse son maximum, c'est vrai. Mais on ne compte que les dégâts qui restent
              une fois à 0.
          - text: Il tombe à −9 PV
            why: >-
              Les PV ne descendent jamais sous 0. Les dégâts en trop servent seulement à savoir s'il
              meurt.
      - text: >-
          Le magicien a 2 PV sur 7. Un rocher lui inflige 9 dégâts. Que lui arrive-t-il ?
        options:
          - text: Il meurt sur le coup
            right: true
            why: >-
              Une fois à 0, il reste 7 dégâts. C'est pile son maximum, et l'égalité suffit, hélas.
          - text: Il tombe Inconscient, à 0 PV
            why: >-
              Ce serait vrai avec un coup plus faible. Compare les dégâts qui restent à son maximum.
          - text: Il tombe à −7 PV
            why: >-
              Les PV ne descendent jamais sous 0. Les dégâts en trop servent à savoir s'il meurt.

  - type: step
    id: jets-de-mort
    title: Les jets de mort
    text: >-
      Tes PV s'arrêtent à 0. Commence alors chaque tour par un [[jet de mort]], officiellement « JS
      contre la mort ». Lance un d20, **sans modificateur de caractéristique** : **10 ou plus**,
      c'est un succès. À **trois succès**, tu es [[Stabilisé]] : toujours [[Inconscient]], mais tu
      ne lances plus. À **trois échecs**, tu meurs. Peu importe leur ordre.

  - type: death_try
    id: simulateur-jets-de-mort
    text: >-
      Brann (12 PV au maximum) vient de tomber. Lance ses jets de mort. Puis recommence : fais-le
      frapper, soigner ou secourir, et surveille ses chances.
    max_hp: 12

  - type: step
    id: lire-un-jet-de-mort
    title: Ce que dit le dé
    text: >-
      Sur un [[jet de mort]], le 20 et le 1 ont un effet à part.

  - type: cards
    id: cartes-jets-de-mort
    items:
      - title: 20 au dé
        text: >-
          Tu regagnes **1 PV** et tu te réveilles.
      - title: De 10 à 19
        text: >-
          Coche **un succès**.
      - title: De 2 à 9
        text: >-
          Coche **un échec**.
      - title: 1 au dé
        text: >-
          Coche **deux échecs**.

  - type: quiz
    id: q-un-et-vingt-a-zero
    kind: choice
    hint: >-
      Deux faces du dé ont un effet à part. Est-ce l'une d'elles ?
    reminder: >-
      Sur un [[jet de mort]], un 1 compte pour deux échecs, et un 20 te rend 1 PV.
    situations:
      - text: >-
          Ysel est à 0 PV. Son premier jet de mort fait 1. Que lui arrive-t-il ?
        options:
          - text: Elle coche deux échecs
            right: true
            why: >-
              Aïe ! Un 1 compte double. Encore un échec et elle meurt : il faut vite la secourir.
          - text: Elle coche un seul échec
            why: >-
              Ce serait vrai de 2 à 9. Le 1 coûte plus cher.
          - text: Elle meurt aussitôt
            why: >-
              Elle respire encore : il faut trois échecs pour mourir.
      - text: >-
          Brann a déjà deux échecs. Son jet de mort fait 20. Que lui arrive-t-il ?
        options:
          - text: Il se réveille avec 1 PV
            right: true
            why: >-
              Il rouvre les yeux ! Un 20 lui rend 1 PV, ce qui efface aussi ses échecs.
          - text: Il coche deux succès
            why: >-
              Le 1 compte double, mais le 20 fait bien mieux que cela.
          - text: Il est Stabilisé, à 0 PV
            why: >-
              Ce serait le résultat de trois succès. Un 20 fait encore mieux.

  - type: text
    id: jets-de-mort-en-detail
    tone: aside
    title: Les coches, les bonus, et après ?
    text: |
      - Un succès n'efface pas un échec. Mais **toutes tes coches s'effacent** dès que tu regagnes un
        PV ou que tu es Stabilisé.
      - Ce jet reste un JS : le sort Bénédiction y ajoute 1d4, et l'[[Épuisement]] le pénalise.
      - La mort n'est pas la fin de ta soirée. Une magie comme Retour à la vie peut ramener ton
        personnage ; sinon, tu en crées un autre.

  - type: step
    id: compter-succes-et-echecs
    title: Tenir le compte

  - type: example
    id: ex-trois-succes
    title: Quatre tours d'angoisse
    text: >-
      Personne ne peut rejoindre Brann. Tour après tour, il lance son d20.
    rule: hit_points
    given: {hp: 0, max_hp: 12, events: [death_save, death_save, death_save, death_save]}
    dice: [12, 6, 10, 17]
    expect: {hp: 0, state: stable, successes: 0, failures: 0}

  - type: quiz
    id: q-jets-de-mort
    kind: number
    objective: survive
    text: >-
      Te voilà à 0 PV, sans succès ni échec. Tu as {+con} en Constitution. Tes trois jets de mort
      font {a}, puis 10, puis {c} au dé. Combien d'échecs as-tu cochés ?
    numbers: {con: [2, 3, 4], a: [8, 9], c: [9, 13, 8, 16]}
    rule: hit_points
    given: {hp: 0, max_hp: 12, events: [death_save, death_save, death_save]}
    dice: ["{a}", 10, "{c}"]
    ask: failures
    mistakes:
      - answer: "0"
        belief: M22
        why: >-
          Tu n'en aurais aucun si ta Constitution s'ajoutait. Mais face à la mort, le dé se passe de
          ce modificateur.
      - answer: 3 - c // 10
        why: >-
          Tu en as coché un de trop. Le 10 est un succès : ici aussi, l'égalité suffit.
    hint: >-
      Juge chaque dé à part. As-tu quelque chose à lui ajouter ?
    reminder: >-
      Un [[jet de mort]] se lance sans modificateur de caractéristique. À partir de 10, c'est un
      succès.
    why: >-
      Ta Constitution ne compte pas. Parmi {a}, 10 et {c}, seuls les dés sous 10 échouent : tu en
      coches {answer}.

  - type: step
    id: degats-a-zero
    title: Frappé à 0 PV
    text: >-
      À 0 PV, tu es [[Inconscient]], et chaque blessure te coûte **un échec**. Pire : à 1,50 m (1
      case), l'ennemi a l'[[avantage]], et **tout coup qui touche est critique**.

  - type: example
    id: ex-frapper-un-inconscient
    title: Le bandit s'acharne
    text: >-
      Brann (CA 19) gît Inconscient. Un bandit, dans la case voisine, lève son cimeterre. Il doit
      quand même toucher.
    rule: attack
    given: {bonus: 3, ac: 19, damage: 1d6+1, target: {conditions: [unconscious]}}
    dice: [5, 16, 2, 1]
    expect: {mode: advantage, natural: 16, total: 19, outcome: critical, damage: 4}

  - type: step
    id: prix-d-un-coup
    title: Un échec, ou deux ?
    text: >-
      À 0 PV, un [[coup critique]] te coûte **deux échecs**. Si les dégâts atteignent ton maximum de
      PV, tu meurs aussitôt. Et si tu étais [[Stabilisé]], toute blessure relance tes jets de mort.

  - type: example
    id: ex-critique-a-zero
    title: Ce que ça coûte à Brann
    text: >-
      Brann n'avait encore coché aucun échec. Il encaisse ce coup critique.
    rule: hit_points
    given: {hp: 0, max_hp: 12, events: [{damage: 4, critical: true}]}
    dice: []
    expect: {hp: 0, state: dying, failures: 2, chance: 17/80}

  - type: quiz
    id: q-frappe-a-zero
    kind: choice
    objective: survive
    hint: >-
      Regarde où se tient l'attaquant, et dans quel état est sa cible.
    reminder: >-
      À 0 PV, des dégâts coûtent un échec, deux sur un critique. Contre un [[Inconscient]], tout
      coup qui touche à 1,50 m est critique.
    situations:
      - text: >-
          Brann (12 PV au maximum) gît à 0 PV, sans échec. Dans la case voisine, un bandit le touche
          avec 16 au dé, pour 5 dégâts. Que coche Brann ?
        options:
          - text: Deux échecs
            right: true
            why: >-
              Au contact d'un Inconscient, tout coup qui touche est critique, même sans 20. Il est
              urgent de l'aider !
          - text: Un seul échec
            belief: M23
            why: >-
              Ce coup coûte plus cher. Le bandit est si près qu'il n'a pas besoin d'un 20 pour faire
              un critique.
          - text: Aucun échec
            formerly: [Aucune case]
            why: >-
              Ses PV ne peuvent plus baisser, c'est vrai. Le coup se paie donc autrement.
          - text: Trois échecs
            why: >-
              Pas si vite ! Ces 5 dégâts sont loin de son maximum de PV : il lui reste une chance.
      - text: >-
          Ysel (12 PV au maximum) gît à 0 PV, avec déjà un échec. Un gobelin, à son contact, la
          touche avec 14 au dé, pour 6 dégâts. Où en est-elle ?
        options:
          - text: "À trois échecs : elle meurt"
            right: true
            why: >-
              Au contact, le coup est critique : elle coche deux échecs de plus. Ne laisse pas un
              ennemi près d'une amie tombée.
          - text: "À deux échecs : elle respire encore"
            belief: M23
            why: >-
              Ce serait vrai après un coup ordinaire. Mais Ysel est Inconsciente, et le gobelin
              frappe de tout près.
          - text: "À un échec : rien ne change"
            why: >-
              Les échecs ne viennent pas que des jets de mort : les blessures en ajoutent.
          - text: À −6 PV, avec un échec
            belief: M21
            why: >-
              Elle reste à 0, car les PV ne descendent jamais plus bas. Ce coup se paie en échecs.

  - type: step
    id: sauver-un-allie
    title: Sauver un ami
    text: >-
      **Rends-lui un seul PV, et il se réveille** : ses succès et ses échecs s'effacent. Il reste
      [[À terre]], son arme au sol. Tu n'as aucun soin ? Avec l'action [[Soutien]], tente de le
      [[Stabilisé|stabiliser]] : il restera Inconscient, à 0 PV, et regagnera 1 PV après 1d4 heures.

  - type: example
    id: ex-mot-de-guerison
    title: Un mot suffit
    text: >-
      Brann a deux échecs. À 18 m (12 cases) de là, Maud lance Mot de guérison en action bonus et
      lui rend 7 PV.
    rule: hit_points
    given: {hp: 0, max_hp: 12, failures: 2, events: [{heal: 7}]}
    dice: []
    expect: {hp: 7, state: conscious, failures: 0}

  - type: quiz
    id: q-stabiliser
    kind: choice
    objective: survive
    twice: true
    hint: >-
      Empêcher de mourir et remettre debout, est-ce la même chose ?
    reminder: >-
      Un test de Médecine réussi (DD 10) rend un allié [[Stabilisé]] : il reste Inconscient, à 0 PV,
      sans jets de mort. Pour le réveiller, il faut lui rendre des PV.
    situations:
      - text: >-
          Brann agonise à 0 PV. Maud s'agenouille, prend l'action Soutien et obtient 14 en Médecine.
          Comment va Brann, juste après ?
        options:
          - text: Inconscient à 0 PV, sans jets de mort
            right: true
            why: >-
              Le DD 10 est atteint : il est Stabilisé. Il ne se réveillera qu'en regagnant un PV.
          - text: Réveillé à 1 PV, prêt à se relever
            belief: M24
            why: >-
              C'est vrai dans certains jeux vidéo. Ici, les premiers secours ne rendent aucun PV.
          - text: Réveillé, avec tous ses PV rendus
            belief: M24
            why: >-
              Brann ne regagne aucun PV. Ce 14 n'est pas un soin : il se compare seulement au DD.
          - text: Toujours mourant, avec un succès de plus
            why: >-
              Maud a fait mieux que cela : son test réussi arrête les jets de mort.
      - text: >-
          Ysel est à 0 PV, et tu as besoin de son arc dès son prochain tour. Tu es à côté d'elle.
          Qu'est-ce qui la réveille ?
        options:
          - text: Lui lancer un sort de soin, même faible
            right: true
            why: >-
              Un seul PV rendu la réveille. Il lui restera à se relever et à ramasser son arc.
          - text: Prendre l'action Soutien et réussir en Médecine
            belief: M24
            why: >-
              Cela la stabilise, mais elle reste Inconsciente à 0 PV.
          - text: Lui donner quelques PV temporaires
            why: >-
              Ils amortissent les coups, mais ce ne sont pas des soins : elle reste Inconsciente.
          - text: La stabiliser avec une trousse de soins
            why: >-
              Malgré son nom, la trousse ne rend aucun PV. Elle arrête seulement les jets de mort.

  - type: step
    id: premiers-secours
    title: Les premiers secours
    text: >-
      Pour stabiliser un ami, prends l'action [[Soutien]] et réussis un test de **Sagesse
      ([[compétence|Médecine]]), [[DD]] 10**.

  - type: example
    id: ex-premiers-soins
    title: Avec les moyens du bord
    text: >-
      Brann a de nouveau deux échecs, mais Maud n'a plus d'emplacement de sort. Elle s'agenouille
      près de Brann et tente les premiers secours, avec +3 en Médecine.
    rule: hit_points
    given: {hp: 0, max_hp: 12, failures: 2, events: [{first_aid: 3}]}
    dice: [9]
    expect: {hp: 0, state: stable, failures: 0}

  - type: quiz
    id: q-premiers-secours
    kind: choice
    hint: >-
      Quel total faut-il atteindre ? Et que prévoit la règle en cas d'échec ?
    reminder: >-
      Avec l'action [[Soutien]], un test de Sagesse (Médecine) DD 10 stabilise un mourant. Un échec
      ne te coûte que ton action.
    situations:
      - text: >-
          Tu tentes de stabiliser Brann : 7 au dé, +3 en Médecine. Que se passe-t-il ?
        options:
          - text: Brann est Stabilisé
            right: true
            why: >-
              Ton total fait 10, pile le DD. Il ne lance plus de jets de mort.
          - text: Rien, il fallait 10 au dé
            why: >-
              Ce test n'est pas un jet de mort : tu ajoutes ton bonus au dé.
          - text: Brann coche un succès
            why: >-
              Ton test fait mieux que cela : s'il réussit, les jets de mort s'arrêtent.
      - text: >-
          Tu tentes de stabiliser Ysel : 5 au dé, +3 en Médecine. Que se passe-t-il ?
        options:
          - text: Rien, tu as dépensé ton action
            right: true
            why: >-
              Ton total fait 8, sous le DD. Ysel ne va ni mieux ni moins bien, et un ami peut
              essayer à son tour.
          - text: Ysel coche un échec
            why: >-
              Tu ne lui as fait aucun mal. Rater ce test ne coûte que ton action.
          - text: Ysel est Stabilisée
            why: >-
              Ton total fait 8, et il en fallait 10.

  - type: text
    id: stabiliser-sans-de
    tone: aside
    title: Stabiliser sans lancer de dé
    text: >-
      Une [[trousse de soins]] stabilise à coup sûr, avec l'action [[Utilisation]]. Le sort mineur
      Stabilisation aussi, jusqu'à 4,50 m (3 cases).
