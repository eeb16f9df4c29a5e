title: Dégâts et soins
intro: >-
  Tôt ou tard, c'est toi qui prends le coup : apprends à encaisser, à soigner et à survivre à 0 PV.
blocks:
  - type: step
    id: types-de-degats
    title: Treize façons d'avoir mal
    text: >-
      Une épée tranche, une flèche perce, un dragon brûle : les [[dégâts]] ont un **[[type de
      dégâts|type]]**. Il en existe treize. Le type ne fait rien par lui-même, mais certaines
      créatures le craignent ou s'en moquent. Alors annonce-le avec ton total : « 7 dégâts
      tranchants ! »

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

  - type: text
    id: resistant-et-vulnerable
    tone: aside
    title: Résistant et vulnérable à la fois ?
    text: >-
      Applique **la résistance d'abord**, arrondis, puis double. Les deux ne s'annulent donc pas
      tout à fait : sur un nombre impair, l'arrondi fait disparaître un point.

  - type: step
    id: soins
    title: Récupérer des PV
    text: >-
      Un soin rend des [[PV]] tout de suite, **jamais au-delà de ton maximum** : le surplus est
      perdu. En plein combat, compte sur les potions, les sorts et les capacités. Ensuite,
      repose-toi. À la moitié de tes PV ou moins, tu es [[En péril]] : aucun malus, mais préviens
      Maud !

  - type: cards
    id: cartes-soins
    shown: 5
    more: Et à haut niveau ?
    items:
      - title: Une potion
        tag: action bonus
        text: >-
          La [[potion de guérison]] rend **2d4 + 2** PV. Bois-la, ou fais-la boire à 1,50 m (1
          case). Ni emplacement ni Concentration : garde-en une à la ceinture.
      - title: Un sort
        tag: un emplacement
        text: >-
          **Soins** : une action, au contact, 2d8 + modificateur d'incantation. **[[Mot de
          guérison]]** : une action bonus, jusqu'à 18 m (12 cases), 2d4 + ce modificateur. Plus
          tard, Mot de guérison de groupe soigne jusqu'à six créatures, toujours en action bonus.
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

  - type: example
    id: ex-soin-plafonne
    title: Plein à ras bord
    text: >-
      Brann est à 7 PV sur 12. Il avale une potion, et les dés lui accordent 8 PV.
    rule: hit_points
    given: {hp: 7, max_hp: 12, events: [{heal: 8}]}
    dice: []
    expect: {hp: 12, state: conscious}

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
      - Potion de guérison **importante** : 4d4 + 4.
      - Potion de guérison **supérieure** : 8d4 + 8.
      - Potion de guérison **suprême** : 10d4 + 20.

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

  - type: step
    id: concentration
    title: Garder sa concentration
    text: >-
      Certains sorts ne durent que si tu gardes ta [[Concentration]], sur un seul à la fois. Chaque
      fois que tu subis des dégâts, fais un **[[JS]] de Constitution**. Le [[DD]] vaut **10, ou la
      moitié des dégâts** si c'est plus (30 au maximum). Raté, le sort cesse. Il cesse aussi si tu
      es [[Neutralisé]], incapable d'agir.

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

  - type: step
    id: tomber-a-zero
    title: Tomber à 0 PV
    text: >-
      Les [[PV]] ne descendent jamais sous 0. À 0, **un monstre meurt**. Ton personnage, lui,
      s'écroule [[Inconscient]] : rien n'est perdu. Sauf en cas de [[mort instantanée]] : si les
      dégâts **qui restent** une fois à 0 atteignent ton **maximum de PV**, tu meurs sur le coup.

  - type: example
    id: ex-brann-tombe
    title: Brann s'écroule
    text: >-
      Brann n'a plus que 3 PV sur 12. Un squelette lui inflige 8 dégâts.
    rule: hit_points
    given: {hp: 3, max_hp: 12, events: [{damage: 8}]}
    dice: []
    expect: {hp: 0, state: dying, failures: 0}

  - type: example
    id: ex-mort-du-magicien
    title: Le coup de trop
    text: >-
      Le magicien est à 5 PV sur 7. La massue d'un ogre lui inflige 12 dégâts.
    rule: hit_points
    given: {hp: 5, max_hp: 7, events: [{damage: 12}]}
    dice: []
    expect: {hp: 0, state: dead}

  - type: text
    id: epargner-un-ennemi
    tone: aside
    title: Et si je veux un prisonnier ?
    text: >-
      Quand ton attaque de **corps à corps** devrait mettre une créature à 0 PV, tu peux choisir de
      l'[[assommer]]. Elle reste à 1 PV, Inconsciente. Impossible avec une flèche !

  - type: step
    id: jets-de-mort
    title: Les jets de mort
    text: >-
      À 0 PV, commence chacun de tes tours par un [[jet de mort]], officiellement « JS contre la
      mort ». Lance un d20, **sans modificateur de caractéristique**. À **trois succès**, tu es
      [[Stabilisé]] : toujours Inconscient, mais tu ne lances plus. À **trois échecs**, tu meurs.
      Ils n'ont pas besoin de se suivre.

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

  - type: death_try
    id: simulateur-jets-de-mort
    text: >-
      Brann (12 PV au maximum) vient de tomber. Lance ses jets de mort. Puis recommence : fais-le
      frapper, soigner ou secourir, et surveille ses chances.
    max_hp: 12

  - type: example
    id: ex-trois-succes
    title: Quatre tours d'angoisse
    text: >-
      Personne ne peut rejoindre Brann. Tour après tour, il lance son d20.
    rule: hit_points
    given: {hp: 0, max_hp: 12, events: [death_save, death_save, death_save, death_save]}
    dice: [12, 6, 10, 17]
    expect: {hp: 0, state: stable, successes: 0, failures: 0}

  - type: text
    id: jets-de-mort-en-detail
    tone: aside
    title: Les cases, les bonus, et après ?
    text: |
      - Un succès n'efface pas un échec. Mais **toutes les cases s'effacent** dès que tu regagnes un
        PV ou que tu es Stabilisé.
      - Ce jet reste un JS : le sort Bénédiction y ajoute 1d4, et l'[[Épuisement]] le pénalise.
      - La mort n'est pas la fin de ta soirée. Une magie comme Retour à la vie peut ramener ton
        personnage ; sinon, tu en crées un autre.

  - type: step
    id: degats-a-zero
    title: Frappé à 0 PV
    text: >-
      Subir des dégâts à 0 PV te coûte **un échec**, ou **deux** sur un [[coup critique]]. Or tu es
      [[Inconscient]] : à 1,50 m (1 case), l'ennemi a l'[[avantage]], et **tout coup qui touche est
      critique**. Si les dégâts atteignent ton maximum de PV, tu meurs aussitôt. Même [[Stabilisé]],
      une blessure relance tes jets de mort.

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

  - type: example
    id: ex-critique-a-zero
    title: Ce que ça coûte à Brann
    text: >-
      Brann n'avait encore coché aucune case. Il encaisse ce coup critique.
    rule: hit_points
    given: {hp: 0, max_hp: 12, events: [{damage: 4, critical: true}]}
    dice: []
    expect: {hp: 0, state: dying, failures: 2, chance: 17/80}

  - type: step
    id: sauver-un-allie
    title: Sauver un ami
    text: >-
      **Un seul PV rendu le réveille** et efface ses cases. Il reste [[À terre]], son arme au sol.
      Pas de soin sous la main ? Prends l'action [[Soutien]] et tente un test de **Sagesse
      (Médecine), [[DD]] 10**. Réussi, il est [[Stabilisé]] : toujours Inconscient, à 0 PV. Sans
      soin, il regagnera 1 PV après 1d4 heures.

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

  - type: example
    id: ex-premiers-soins
    title: Avec les moyens du bord
    text: >-
      Même situation, mais Maud n'a plus d'emplacement de sort. Elle s'agenouille près de Brann et
      tente les premiers soins, avec +3 en Médecine.
    rule: hit_points
    given: {hp: 0, max_hp: 12, failures: 2, events: [{first_aid: 3}]}
    dice: [9]
    expect: {hp: 0, state: stable, failures: 0}

  - type: text
    id: stabiliser-sans-de
    tone: aside
    title: Stabiliser sans lancer de dé
    text: >-
      Une [[trousse de soins]] stabilise à coup sûr, avec l'action [[Utilisation]]. Le sort mineur
      Stabilisation aussi, jusqu'à 4,50 m (3 cases).
