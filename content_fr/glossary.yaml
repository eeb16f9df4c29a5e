# `term`, `abbreviation` et `also` : les noms affichés, et les seuls qui valent entre [[ ]].
# `search` : d'autres mots que l'on tape pour trouver l'entrée. Inutile d'y mettre les pluriels, les
#   féminins, ni les variantes que donne `same_words`, dans ui/glossary.yaml.
# `see` : les entrées voisines, par un de leurs noms. `step` : l'étape qui enseigne le terme.
terms:
  - term: d20
    also: [dé à vingt faces]
    english: d20
    search: [dé 20, dé à 20 faces, dé, quel dé lancer, dé à lancer, twenty-sided die]
    see: [Test d20, Naturel, Formule de dés]
    step: lire-les-des
    text: >-
      Le dé à 20 faces, qui décide si tu réussis. De même, un d6 a 6 faces et un d8 en a 8.

  - term: Formule de dés
    also: [Notation des dés]
    english: Dice Notation
    search: [dés, 2d6, lire les dés, dé à 6 faces, lancer les dés, dice, die]
    see: [d20, Jet de dégâts]
    step: lire-les-des
    text: >-
      Quand tu lis « 2d6 + 3 », lance deux dés à 6 faces, additionne-les, puis ajoute 3 une seule
      fois.

  - term: MJ
    also: [Meneur de jeu, Maître du jeu]
    english: Game Master
    english_abbreviation: GM
    search: [DM, meneur, meneuse, maître de jeu, arbitre, narrateur]
    see: [PJ, PNJ]
    step: lire-les-des
    text: >-
      La personne qui mène la partie : elle décrit le monde, joue les monstres et tranche en cas de
      doute.

  - term: Personnage-joueur
    abbreviation: PJ
    english: Player Character
    english_abbreviation: PC
    search: [personnage, héros, héroïne, joueur, aventurier, character, player]
    see: [PNJ, Niveau]
    step: lire-les-des
    text: >-
      Un héros incarné par un joueur. Le tien, par exemple.

  - term: Personnage non-joueur
    abbreviation: PNJ
    english: Nonplayer Character
    english_abbreviation: NPC
    search: [figurant, non-player character]
    see: [PJ, MJ]
    step: lire-les-des
    text: >-
      Un personnage joué par le MJ : aubergiste, garde, chef des bandits.

  - term: Caractéristique
    also: [carac]
    english: Ability
    search: [stat, statistique, attribut, valeur de caractéristique, score de caractéristique,
      ability score]
    see: [Modificateur, Test de caractéristique]
    step: modificateurs
    text: >-
      L'une des six mesures d'une créature : Force, Dextérité, Constitution, Intelligence, Sagesse
      et Charisme. Chacune donne un modificateur.

  - term: Modificateur de caractéristique
    also: [Modificateur, mod]
    english: Ability Modifier
    search: [modif, bonus de caractéristique, bonus de Force, bonus de Dextérité,
      modificateur de Force, modificateur de Dextérité, calculer un modificateur, modifier]
    see: [Caractéristique, Bonus de maîtrise]
    step: modificateurs
    text: >-
      Le nombre qu'une caractéristique ajoute à tes jets. Retire 10 à sa valeur, divise par deux et
      arrondis vers le bas.

  - term: Bonus de maîtrise
    abbreviation: BM
    also: [Maîtrise]
    english: Proficiency Bonus
    english_abbreviation: PB
    search: [maîtriser, entraînement, proficiency, proficient, prof]
    see: [Modificateur, Compétence]
    step: modificateurs
    text: >-
      Ce que l'entraînement ajoute au d20, avec les armes, compétences et JS que tu maîtrises :
      **+2** aux niveaux 1 à 4. Il ne s'ajoute pas aux dégâts.

  - term: Test d20
    english: D20 Test
    search: [jet, jet de dé, jet de d20, égalité, roll]
    see: [Jet d'attaque, Jet de sauvegarde, Test de caractéristique]
    step: modificateurs
    text: >-
      Tout jet d'attaque, jet de sauvegarde ou test de caractéristique : un d20 et des bonus, contre
      un nombre à atteindre. Une égalité suffit.

  - term: Niveau
    english: Level
    search: [niv, nv, lvl, expérience, XP, monter de niveau]
    see: [Bonus de maîtrise, Emplacement de sort]
    step: modificateurs
    text: >-
      L'expérience d'un personnage, de 1 à 20. Les sorts ont leur propre échelle, de 0 à 9 : ne
      confonds pas les deux.

  - term: Force
    abbreviation: FOR
    english: Strength
    english_abbreviation: STR
    search: [fort, muscle, musclé, puissance physique]
    see: [Modificateur, Attaque de corps à corps]
    step: modificateurs
    text: >-
      La puissance physique. Elle sert à frapper au corps à corps, à lancer une javeline, à
      empoigner et à bousculer.

  - term: Dextérité
    abbreviation: DEX
    english: Dexterity
    search: [dext, agilité, agile, adresse, réflexes]
    see: [Modificateur, Initiative, Finesse]
    step: modificateurs
    text: >-
      L'agilité et les réflexes. Elle sert à l'initiative, au tir, aux armes de Finesse et souvent à
      la CA.

  - term: Constitution
    abbreviation: CON
    english: Constitution
    search: [consti, endurance, vigueur, robuste]
    see: [Points de vie, Concentration]
    step: modificateurs
    text: >-
      L'endurance. Elle augmente tes PV et t'aide à garder ta Concentration.

  - term: Intelligence
    abbreviation: INT
    english: Intelligence
    search: [intel, mémoire, raisonnement]
    see: [Étude, Caractéristique d'incantation]
    step: modificateurs
    text: >-
      La mémoire et le raisonnement. Le magicien lance ses sorts avec elle.

  - term: Sagesse
    abbreviation: SAG
    english: Wisdom
    english_abbreviation: WIS
    search: [sage, intuition, volonté]
    see: [Observation, Caractéristique d'incantation]
    step: modificateurs
    text: >-
      L'attention et l'intuition. Elle sert à repérer un danger et à donner les premiers secours. Le
      clerc lance ses sorts avec elle.

  - term: Charisme
    abbreviation: CHA
    english: Charisma
    search: [charismatique, personnalité, éloquence]
    see: [Influence, Caractéristique d'incantation]
    step: modificateurs
    text: >-
      La force de la personnalité. Il sert à convaincre, à mentir et à intimider. L'ensorceleur
      lance ses sorts avec lui.

  - term: Classe d'armure
    abbreviation: CA
    english: Armor Class
    english_abbreviation: AC
    search: [armure, défense, protection, armor, armour, armour class, calculer sa CA,
      porter un bouclier, difficile à toucher, égal à la CA]
    see: [Jet d'attaque, Abri]
    step: ca-et-pv
    text: >-
      Le total qu'un jet d'attaque doit atteindre pour toucher. **L'égalité touche.** Sans armure,
      elle vaut 10 + le modificateur de Dextérité. Un bouclier ajoute 2, si tu sais le manier.

  - term: Points de vie
    abbreviation: PV
    english: Hit Points
    english_abbreviation: HP
    search: [PdV, vie, points, santé, vitalité, PV max, maximum de PV, barre de vie, hitpoints,
      health, life]
    see: [Dégâts, Soins, PV temporaires, Jet de mort]
    step: ca-et-pv
    text: >-
      Ce que tu peux encaisser avant de tomber. Ils vont de 0 à ton maximum. Être blessé ne donne
      aucun malus tant qu'il t'en reste.

  - term: Dégâts
    english: Damage
    search: [dmg, dgt, blessure, blesser, perdre des PV, perdre de la vie, subir des dégâts,
      faire mal, encaisser]
    see: [Jet de dégâts, Type de dégâts, Points de vie]
    step: ca-et-pv
    text: >-
      Les PV qu'un coup, un sort ou une chute fait perdre.

  - term: Degré de difficulté
    abbreviation: DD
    english: Difficulty Class
    english_abbreviation: DC
    search: [difficulté, seuil, classe de difficulté, nombre à atteindre, score à battre,
      difficulty]
    see: [Jet de sauvegarde, Test de caractéristique]
    step: dd-et-js
    text: >-
      Le total à atteindre sur un test ou un jet de sauvegarde. Une égalité suffit. Un DD de 10 est
      facile, 15 est moyen, 20 est difficile.

  - term: Jet de sauvegarde
    abbreviation: JS
    also: [JdS, Sauvegarde]
    english: Saving Throw
    search: [save, svg, sauvegarder, JS de Dextérité, JS de Constitution, JS de Sagesse,
      JS de Force, jet de résistance, jet de protection, résister à un sort, éviter un piège,
      éviter un sort]
    see: [Degré de difficulté, DD de sauvegarde, Jet de mort]
    step: dd-et-js
    text: >-
      Le jet pour échapper à un danger. Lance un d20, ajoute ton modificateur, et ta maîtrise si tu
      maîtrises ce JS : il faut atteindre le DD. Le 1 et le 20 n'ont rien de spécial, sauf contre la
      mort.

  - term: Test de caractéristique
    also: [Test]
    english: Ability Check
    search: [jet de caractéristique, test de compétence, jet de compétence, check, skill check]
    see: [Compétence, Degré de difficulté]
    step: dd-et-js
    text: >-
      Le jet pour réussir ce que tu tentes. Lance un d20, ajoute ton modificateur, et ta maîtrise si
      tu maîtrises la compétence utile : il faut atteindre le DD.

  - term: Compétence
    english: Skill
    search: [athlétisme, acrobaties, expertise]
    see: [Test de caractéristique, Bonus de maîtrise]
    step: dd-et-js
    text: >-
      Un domaine d'entraînement, comme Médecine ou Discrétion. Si tu lis « Sagesse (Médecine) »,
      fais un test de Sagesse, avec ton bonus de maîtrise si tu maîtrises Médecine.

  - term: Avantage
    english: Advantage
    search: [av, adv, avantagé, deux d20, deux dés, meilleur dé, garder le meilleur,
      garder le plus haut, avantage et désavantage]
    see: [Désavantage, Soutien]
    step: avantage
    text: >-
      Lance deux d20 et garde **le plus haut**. Plusieurs avantages ne donnent rien de plus. Un seul
      désavantage les annule tous : tu lances alors un seul d20.

  - term: Désavantage
    english: Disadvantage
    search: [désav, disadv, désavantagé, malus, pire dé, garder le pire, garder le plus bas,
      pénalité]
    see: [Avantage, Esquive]
    step: desavantage
    text: >-
      Lance deux d20 et garde **le plus bas**. Plusieurs désavantages n'aggravent rien. Un seul
      avantage les annule tous : tu lances alors un seul d20.

  - term: Inspiration héroïque
    english: Heroic Inspiration
    search: [inspiration, inspi, relancer, relancer un dé, refaire un jet, deuxième chance, reroll]
    see: [Test d20, Avantage]
    step: desavantage
    text: >-
      Une récompense à dépenser pour relancer un dé que tu viens de lancer. Tu gardes le nouveau
      résultat.

  - term: Initiative
    english: Initiative
    search: [init, ini, jet d'initiative, qui commence, jouer en premier, attaquer en premier,
      ordre du tour, ordre de jeu, ordre, début du combat, commencer un combat]
    see: [Surprise, Round, Tour]
    step: jet-d-initiative
    text: >-
      Le test de Dextérité lancé une fois, au début du combat : d20 + ton modificateur de Dextérité.
      On joue du plus haut total au plus bas.

  - term: Surprise
    also: [Surpris]
    english: Surprise
    search: [embuscade, surprendre, par surprise, attaque surprise, round de surprise,
      pris au dépourvu, guet-apens, surprised, ambush]
    see: [Initiative, Désavantage]
    step: surprise
    text: >-
      Pris au dépourvu quand le combat commence, tu lances ton initiative avec le désavantage. Tu ne
      perds ni ton tour, ni ta réaction.

  - term: Round
    english: Round
    search: [manche, ronde, tour de table, 6 secondes, durée d'un round, durée d'un tour]
    see: [Tour, Initiative]
    step: rounds
    text: >-
      Le temps qu'il faut pour que chacun joue son tour : environ 6 secondes dans l'histoire.

  - term: Tour
    english: Turn
    search: [tour de jeu, tour de combat, combat, à moi de jouer]
    see: [Action, Déplacement, Action bonus, Round]
    step: rounds
    text: >-
      Ton moment dans le round : un déplacement, une action et parfois une action bonus, dans
      l'ordre que tu veux.

  - term: Profil
    english: Stat Block
    search: [monstre, fiche de monstre, stats du monstre, bloc de stats, bestiaire, statblock,
      monster]
    see: [Facteur de puissance, Classe d'armure]
    step: lire-un-profil
    text: >-
      La fiche d'un monstre : CA, PV, Vitesse, attaques et capacités.

  - term: Facteur de puissance
    abbreviation: FP
    english: Challenge Rating
    english_abbreviation: CR
    search: [dangerosité, niveau du monstre, difficulté du monstre, puissance du monstre]
    see: [Profil]
    step: lire-un-profil
    text: >-
      Dans un profil, le nombre qui résume le danger d'un monstre : 1/4 pour un Combattant gobelin,
      2 pour un ogre.

  - term: Action
    also: [Action principale]
    english: Action
    search: [agir, nombre d'actions, actions par tour, liste des actions, action standard]
    see: [Action bonus, Réaction, Attaque]
    step: ressources-du-tour
    text: >-
      La chose principale que tu fais à ton tour : attaquer, lancer un sort, courir, aider… Tu en as
      une par tour.

  - term: Interaction avec un objet
    also: [Interaction libre, Interaction gratuite]
    english: Object Interaction
    search: [interagir, ouvrir une porte, ramasser, ramasser un objet, action gratuite,
      action libre, free action]
    see: [Utilisation, Attaque]
    step: ressources-du-tour
    text: >-
      Un geste simple, gratuit une fois par tour : ouvrir une porte, ramasser une clé. Le deuxième
      demande l'action Utilisation.

  - term: Déplacement
    also: [Mouvement]
    english: Movement
    search: [se déplacer, bouger, avancer, reculer, bouger et attaquer, se déplacer et attaquer,
      move]
    see: [Vitesse, Terrain difficile, Pointe, Attaque d'opportunité]
    step: deplacement
    text: >-
      Le chemin que tu parcours à ton tour, jusqu'à ta Vitesse. Tu peux le répartir avant et après
      ton action.

  - term: Vitesse
    english: Speed
    search: [VIT, rapidité, vitesse de déplacement, cases par tour, distance par tour]
    see: [Déplacement, Case, Pointe]
    step: deplacement
    text: >-
      La distance que tu peux parcourir à ton tour : 9 m (6 cases) pour la plupart des personnages.

  - term: Case
    english: Square
    search: [grille, quadrillage, carré, diagonale, bouger en diagonale, se déplacer en diagonale,
      au contact, adjacent, plateau, grid]
    see: [Mètre, Déplacement]
    step: deplacement
    text: >-
      Un carré du plan de jeu, de 1,50 m de côté. Un pas coûte une case, même en diagonale. « Au
      contact » veut dire sur une case voisine.

  - term: Mètre
    abbreviation: m
    also: [ft, Pied, Pieds]
    english: Foot (converted)
    search: [foot, feet, meter, conversion, convertir, pieds en mètres, distance]
    see: [Case, Vitesse]
    step: deplacement
    text: >-
      Les textes anglais comptent en pieds (ft). 5 pieds font 1,50 m (1 case) ; 30 pieds, 9 m (6
      cases) ; 60 pieds, 18 m (12 cases).

  - term: Taille
    english: Size
    search: [gabarit, grande créature, petite créature, gigantesque, TP, TG, Gig, tiny, large, huge]
    see: [Case, Lutte]
    step: trouver-son-chemin
    text: >-
      Dans l'ordre : très petite (TP), petite (P), moyenne (M), grande (G), très grande (TG),
      gigantesque (Gig). Une créature P ou M occupe une case ; une créature G en occupe deux sur
      deux.

  - term: Terrain difficile
    english: Difficult Terrain
    search: [terrain, terrain accidenté, boue, gravats, ronces, marais, neige]
    see: [Déplacement, Reptation]
    step: couts-de-deplacement
    text: >-
      Entrer dans une case de gravats, de boue ou de ronces coûte deux cases. Plusieurs obstacles
      sur la même case ne la rendent pas plus chère.

  - term: Reptation
    also: [Ramper]
    english: Crawling
    search: [à quatre pattes, avancer au sol, crawl]
    see: [À terre, Terrain difficile]
    step: couts-de-deplacement
    text: >-
      Avancer en restant À terre. Chaque case en coûte deux, ou trois en terrain difficile.

  - term: Escalade
    also: [Grimper]
    english: Climbing
    search: [escalader, monter à un mur, échelle, gravir, climb]
    see: [Chute, Terrain difficile]
    step: couts-de-deplacement
    text: >-
      Quand tu grimpes, chaque case en coûte deux, ou trois en terrain difficile. Avec une Vitesse
      d'escalade, grimper ne coûte rien de plus.

  - term: Nage
    also: [Nager]
    english: Swimming
    search: [natation, eau, traverser une rivière, swim]
    see: [Déplacement, Terrain difficile]
    step: couts-de-deplacement
    text: >-
      Quand tu nages, chaque case en coûte deux, ou trois en terrain difficile. Avec une Vitesse de
      nage, nager ne coûte rien de plus.

  - term: Chute
    english: Falling
    search: [tomber, chuter, tomber de haut, dégâts de chute, tomber dans un trou, falaise, fall,
      fall damage]
    see: [À terre, Feuille morte, Contondants]
    step: se-relever
    text: >-
      Tomber inflige 1d6 dégâts contondants par tranche de 3 m, jusqu'à 20d6. Tu finis À terre, sauf
      si tu ne subis aucun dégât.

  - term: Attaque
    also: [Attaquer]
    english: Attack
    search: [action Attaque, frapper, taper, cogner, donner un coup, dégainer, rengainer,
      sortir une arme, sortir son épée, changer d'arme]
    see: [Jet d'attaque, Jet de dégâts, Attaque supplémentaire]
    step: frapper-ou-aider
    text: >-
      Porte **une attaque**, avec une arme ou à mains nues, ou plusieurs si tu as Attaque
      supplémentaire. Avant ou après chacune, tu peux dégainer, ramasser, ranger ou lâcher une arme.

  - term: Pointe
    also: [Foncer]
    english: Dash
    search: [courir, course, sprint, sprinter, aller plus vite, bouger plus loin, se précipiter,
      doubler sa vitesse, run]
    see: [Vitesse, Désengagement]
    step: courir
    text: >-
      Pour ce tour, gagne **un déplacement en plus, égal à ta Vitesse**. Ta Vitesse elle-même ne
      change pas. Courir ne te protège pas des attaques d'opportunité.

  - term: Désengagement
    also: [Se désengager]
    english: Disengage
    search: [fuir, fuite, retraite, battre en retraite, se replier, rompre le combat,
      quitter le combat, quitter le corps à corps, partir sans se faire attaquer,
      éviter une attaque d'opportunité, flee]
    see: [Attaque d'opportunité, Pointe, Ruse]
    step: partir-a-temps
    text: >-
      Jusqu'à la fin de ce tour, ton déplacement ne déclenche **aucune attaque d'opportunité**, de
      la part de personne.

  - term: Esquive
    also: [Esquiver]
    english: Dodge
    search: [se défendre, se protéger, parer, parade, éviter les coups, éviter une attaque,
      défense totale, dodging]
    see: [Désavantage, Désengagement]
    step: tenir-bon
    text: >-
      Jusqu'au début de ton prochain tour, les ennemis **que tu vois** t'attaquent avec le
      **désavantage**, et tu as l'avantage aux JS de Dextérité. Tu perds tout cela si tu es
      Neutralisé ou si ta Vitesse tombe à 0.

  - term: Soutien
    also: [Aider]
    english: Help
    search: [aide, soutenir, assister, aider un allié, coup de main, distraire, donner l'avantage]
    see: [Avantage, Stabilisé]
    step: frapper-ou-aider
    text: >-
      Distrais un **ennemi à 1,50 m (1 case) de toi** : la prochaine attaque d'un allié contre lui a
      l'**avantage**. Ou donne l'avantage au prochain test d'un allié proche, avec une compétence ou
      un outil que tu maîtrises. Ton aide cesse au début de ton prochain tour. Tu peux aussi
      stabiliser un mourant, par un test de Sagesse (Médecine) DD 10.

  - term: Magie
    english: Magic
    search: [action Magie, objet magique, baguette, parchemin]
    see: [Sort, Emplacement de sort]
    step: objets-et-sorts
    text: >-
      Lance un sort qui demande une action, ou active une capacité ou un objet magique qui réclame
      cette action. Un sort plus long à lancer la demande à chaque tour, avec ta Concentration.

  - term: Furtivité
    also: [Se cacher]
    english: Hide
    search: [caché, cachette, discrétion, discret, furtif, se planquer, se dissimuler, se faufiler,
      stealth, hidden, hiding, sneak]
    see: [Invisible, Abri, Perception passive]
    step: ruser
    text: >-
      Il faut un abri supérieur ou total, ou une visibilité nulle, et qu'aucun ennemi ne te voie.
      Réussis un test de Dextérité (Discrétion) DD 15. Tu es **Invisible tant que tu restes caché**
      ; pour te repérer, il faut atteindre ton total. Cela cesse si tu fais un jet d'attaque, si tu
      prononces un sort, si tu fais du bruit ou si on te trouve.

  - term: Intention
    also: [Se tenir prêt]
    english: Ready
    search: [préparer, préparer une action, action préparée, préparer une attaque, préparer un sort,
      prêt, attendre, retarder son tour, déclencheur, ready action, hold action]
    see: [Réaction, Concentration]
    step: facons-de-reagir
    text: >-
      Annonce ce que tu attends, et l'action ou le déplacement que tu feras alors : « S'il entre, je
      tire. » Si cela arrive avant ton prochain tour, tu peux dépenser ta **réaction** pour agir
      juste après. Un sort d'une action, préparé ainsi, consomme aussitôt son emplacement et exige
      ta Concentration.

  - term: Utilisation
    english: Utilize
    search: [utiliser un objet, se servir d'un objet, objet, activer un levier, use an object]
    see: [Interaction avec un objet, Trousse de soins]
    step: objets-et-sorts
    text: >-
      Sers-toi d'un objet non magique qui demande une action, comme une trousse de soins. Ou
      manipule un deuxième objet dans le même tour.

  - term: Observation
    also: [Chercher]
    english: Search
    search: [observer, fouiller, repérer, regarder, perception, jet de perception,
      test de perception, chercher un ennemi caché]
    see: [Perception passive, Furtivité]
    step: chercher-et-comprendre
    text: >-
      Cherche ce qui ne saute pas aux yeux, avec un test de **Sagesse** : Perception pour un ennemi
      caché, Intuition pour un mensonge, Médecine pour une blessure, Survie pour une piste.

  - term: Étude
    english: Study
    search: [étudier, examiner, se souvenir, enquêter, investigation, connaissances, arcanes]
    see: [Intelligence, Observation]
    step: chercher-et-comprendre
    text: >-
      Fouille ta mémoire ou examine un indice, avec un test d'**Intelligence** : Arcanes, Histoire,
      Investigation, Nature ou Religion.

  - term: Influence
    english: Influence
    search: [convaincre, persuader, persuasion, intimider, intimidation, négocier, mentir,
      tromperie, baratiner, parler, discuter, menacer]
    see: [Charisme, Charmé]
    step: ruser
    text: >-
      Demande quelque chose à une créature. Si elle est disposée, elle accepte ; si elle est
      réticente, elle refuse. **Tu ne fais un test que si elle hésite** : de Charisme, ou de Sagesse
      (Dressage). Le DD est de 15, ou sa valeur d'Intelligence si elle est plus haute. Tu as
      l'avantage si elle est amicale, le désavantage si elle est hostile. Si tu rates, attends 24
      heures pour réessayer de la même façon.

  - term: Perception passive
    english: Passive Perception
    search: [PP, remarquer, vigilance]
    see: [Observation, Furtivité]
    step: chercher-et-comprendre
    text: >-
      Ce qu'une créature remarque sans chercher ni lancer de dé : 10 + son bonus de Perception.

  - term: Action bonus
    english: Bonus Action
    search: [AB, BA, action secondaire, action rapide, action mineure, action en plus,
      deuxième action, action supplémentaire]
    see: [Action, Réaction]
    step: action-bonus
    text: >-
      Un geste en plus de ton action, seulement si une capacité, un sort ou un objet l'offre. Tu en
      prends une au plus, pendant ton tour.

  - term: Second souffle
    english: Second Wind
    search: [deuxième souffle, reprendre son souffle, soin du guerrier]
    see: [Action bonus, Soins]
    step: action-bonus
    text: >-
      En action bonus, le guerrier regagne 1d10 + son niveau de guerrier en PV. Il a deux
      utilisations au niveau 1. Un repos court lui en rend une, et un repos long les rend toutes.

  - term: Ruse
    english: Cunning Action
    search: [action rusée, action bonus du roublard, roublard, voleur, rogue]
    see: [Pointe, Désengagement, Furtivité]
    step: choisir-son-action-bonus
    text: >-
      Dès le niveau 2, le roublard peut faire une Pointe, se désengager ou se cacher (Furtivité) en
      action bonus.

  - term: Réaction
    english: Reaction
    search: [réagir, hors de son tour, pendant le tour d'un autre, riposter, contre-attaque,
      récupérer sa réaction, réactions par tour]
    see: [Attaque d'opportunité, Intention, Bouclier]
    step: reaction
    text: >-
      Ta réponse à un déclencheur précis, souvent pendant le tour d'un autre. Une fois dépensée,
      elle revient **au début de ton prochain tour**.

  - term: Bouclier
    english: Shield
    search: [sort Bouclier, bouclier magique, bloquer une attaque, bloquer un coup]
    see: [Réaction, Classe d'armure]
    step: reaction
    text: >-
      Un sort à lancer en réaction, quand une attaque te touche. Tu gagnes **+5 à la CA**, même
      contre ce coup, jusqu'au début de ton prochain tour. Il bloque Projectile magique, pas un 20
      naturel.

  - term: Contresort
    english: Counterspell
    search: [contre-sort, contrer un sort, annuler un sort, interrompre un sort, bloquer un sort,
      counter spell]
    see: [Réaction, Jet de sauvegarde]
    step: facons-de-reagir
    text: >-
      Un sort à lancer en réaction, quand tu vois une créature incanter à 18 m (12 cases) au plus.
      **Si elle rate un JS de Constitution**, son sort échoue, mais elle garde son emplacement.

  - term: Feuille morte
    english: Feather Fall
    search: [chute de plume, léger comme une plume, ralentir une chute, amortir une chute]
    see: [Chute, Réaction]
    step: facons-de-reagir
    text: >-
      Un sort à lancer en réaction à une chute, à 18 m (12 cases) au plus : jusqu'à cinq créatures
      descendent doucement. Elles ne subissent aucun dégât si elles se posent dans la minute.

  - term: Attaque d'opportunité
    english: Opportunity Attack
    search: [AO, AdO, AoO, OA, opportunité, attaque d'opp, attack of opportunity, attaque gratuite,
      attaque en réaction, frapper un fuyard, ennemi qui fuit, ennemi qui s'éloigne,
      attaquer un ennemi qui fuit, s'éloigner d'un ennemi, quitter l'allonge]
    see: [Désengagement, Réaction, Allonge]
    step: attaque-d-opportunite
    text: >-
      Une créature que tu vois quitte ton allonge par ses propres moyens ? En réaction, porte-lui
      une attaque de corps à corps. Elle y échappe si elle se désengage ou se téléporte.

  - term: Allonge
    english: Reach
    search: [portée au corps à corps, portée de mêlée, arme d'hast, arme longue]
    see: [Attaque d'opportunité, Portée]
    step: attaque-d-opportunite
    text: >-
      La distance à laquelle tu frappes au corps à corps : 1,50 m (1 case). Une arme qui a la
      propriété Allonge porte à 3 m (2 cases).

  - term: Sort
    english: Spell
    search: [lancer un sort, jeter un sort, sortilège, incanter, incantation, cast, cast a spell]
    see: [Sort mineur, Emplacement de sort, Magie, Concentration]
    step: emplacements-de-sort
    text: >-
      Un effet magique. Sa description donne son niveau, sa portée, sa durée et ce qu'il coûte :
      action, action bonus ou réaction, le plus souvent.

  - term: Sort mineur
    english: Cantrip
    search: [tour de magie, sort de niveau 0, sort à volonté, sort gratuit, petit sort]
    see: [Sort, Emplacement de sort]
    step: emplacements-de-sort
    text: >-
      Un sort de niveau 0, comme Trait de feu ou Flamme sacrée. Il se lance à volonté, sans
      emplacement.

  - term: Emplacement de sort
    also: [Emplacement]
    english: Spell Slot
    search: [slot, mana, points de magie, sorts par jour, sorts par tour, deux sorts,
      lancer deux sorts, nombre de sorts, récupérer ses sorts, niveau de sort]
    see: [Sort, Sort mineur, Repos long]
    step: emplacements-de-sort
    text: >-
      Une charge de magie, consommée pour lancer un sort de son niveau ou moins. Tu n'en dépenses
      qu'un par tour. Un repos long les rend tous.

  - term: Jet d'attaque
    english: Attack Roll
    search: [toucher, jet pour toucher, bonus d'attaque, bonus au toucher, modificateur d'attaque,
      rater une attaque, réussir une attaque, attaque qui touche, to hit]
    see: [Classe d'armure, Jet de dégâts, Coup critique]
    step: jet-d-attaque
    text: >-
      Lance un d20, ajoute ton modificateur de caractéristique, et ta maîtrise si tu maîtrises
      l'arme. Tu touches si le total atteint la CA. Un 20 naturel touche toujours ; un 1 naturel
      rate toujours.

  - term: SRD
    english: System Reference Document
    search: [DRS, règles, texte officiel, document de référence]
    see: [MJ]
    step: jet-d-attaque
    text: >-
      Le document de référence gratuit des règles. Ce cours suit sa version 5.2.1, celle des règles
      2024.

  - term: Jet de dégâts
    english: Damage Roll
    search: [calculer les dégâts, calcul des dégâts, dés de dégâts, lancer les dégâts,
      bonus aux dégâts, dégâts d'une arme, dégâts d'une épée]
    see: [Coup critique, Type de dégâts, Formule de dés]
    step: jet-de-degats
    text: >-
      Lance les dés de l'arme et ajoute le modificateur de caractéristique qui a servi pour toucher,
      sans la maîtrise. Un sort n'ajoute de modificateur que s'il le dit.

  - term: Naturel
    also: [20 naturel, 1 naturel]
    english: Natural Roll
    search: [nat, nat 1, natural 1, faire 1, 1 au dé, échec critique, fumble, maladresse,
      résultat brut]
    see: [Coup critique, d20]
    step: quatre-resultats
    text: >-
      La face du d20, avant tout bonus. Avec l'avantage ou le désavantage, c'est celle du dé que tu
      gardes.

  - term: Coup critique
    also: [Critique]
    english: Critical Hit
    search: [crit, CC, nat 20, natural 20, faire 20, 20 au dé, réussite critique, succès critique,
      dégâts critiques, doubler les dés, critical]
    see: [Naturel, Jet de dégâts]
    step: quatre-resultats
    text: >-
      Un 20 naturel en attaque touche toujours. Lance deux fois tous les dés de dégâts, puis ajoute
      le modificateur une seule fois.

  - term: Attaque de corps à corps
    also: [Corps à corps, Attaque de mêlée, Mêlée]
    english: Melee Attack
    search: [CàC, CaC, combat rapproché, attaque au contact, attaquer de près, coup d'épée,
      attaquer à l'épée, arme de mêlée]
    see: [Allonge, Finesse, Attaque à distance]
    step: choisir-son-arme
    text: >-
      Une attaque contre une cible dans ton allonge. Avec une arme, elle utilise la Force, ou la
      Dextérité si tu préfères et que c'est une arme de Finesse.

  - term: Armes courantes
    english: Simple Weapons
    search: [arme simple, arme de base, arme]
    see: [Armes de guerre, Bonus de maîtrise]
    step: choisir-son-arme
    text: >-
      Les armes faciles à manier : dague, masse d'armes, javeline, arc court…

  - term: Armes de guerre
    english: Martial Weapons
    search: [arme martiale]
    see: [Armes courantes, Bottes d'arme]
    step: choisir-son-arme
    text: >-
      Les armes qui demandent un vrai entraînement : épée longue, hallebarde, arc long… Le guerrier
      les maîtrise toutes.

  - term: Chargement
    english: Loading
    search: [recharger, arbalète, reload, crossbow]
    see: [Munitions, Attaque supplémentaire]
    step: choisir-son-arme
    text: >-
      Cette arme ne tire qu'une fois par action, action bonus ou réaction, même si tu as plusieurs
      attaques.

  - term: Deux mains
    english: Two-Handed
    search: [arme à deux mains, épée à deux mains, espadon, two hands]
    see: [Polyvalente, Lourde]
    step: choisir-son-arme
    text: >-
      Il faut tes deux mains pour attaquer avec cette arme.

  - term: Finesse
    english: Finesse
    search: [arme de finesse, arme fine, rapière, attaquer avec la Dextérité, Force ou Dextérité]
    see: [Dextérité, Attaque sournoise]
    step: armes-de-finesse
    text: >-
      Avec cette arme, choisis la Force ou la Dextérité. Le même modificateur sert pour toucher et
      pour les dégâts.

  - term: Lancer
    english: Thrown
    search: [arme de jet, arme de lancer, jeter une arme, lancer une dague, lancer une hache,
      javeline, javelot, throw]
    see: [Attaque à distance, Portée]
    step: choisir-son-arme
    text: >-
      Cette arme peut être dégainée et lancée d'un même geste. Une arme de corps à corps lancée
      garde sa caractéristique : la Force, ou celle que tu choisis si c'est une arme de Finesse.

  - term: Lourde
    english: Heavy
    search: [arme lourde, arme trop lourde, pesante]
    see: [Deux mains, Désavantage]
    step: choisir-son-arme
    text: >-
      Tu attaques avec le désavantage si tu as moins de 13 en Force (arme de corps à corps) ou en
      Dextérité (arme à distance).

  - term: Munitions
    english: Ammunition
    search: [flèches, carreaux, carquois, récupérer ses flèches, ammo, arrows]
    see: [Chargement, Attaque à distance]
    step: choisir-son-arme
    text: >-
      Chaque attaque consomme un projectile. Pour recharger une arme à une main, il te faut une main
      libre. Après le combat, une minute de recherche t'en rend la moitié.

  - term: Polyvalente
    english: Versatile
    search: [arme polyvalente, une ou deux mains, arme à une main et demie]
    see: [Deux mains, Jet de dégâts]
    step: choisir-son-arme
    text: >-
      Tenue à deux mains au corps à corps, cette arme utilise un dé de dégâts plus gros.

  - term: Attaque supplémentaire
    english: Extra Attack
    search: [attaquer deux fois, frapper deux fois, deux attaques, deuxième attaque,
      plusieurs attaques, attaques multiples, attaques par tour, multiattaque, multiattack]
    see: [Attaque, Combat à deux armes]
    step: choisir-son-arme
    text: >-
      Une capacité que le guerrier, entre autres, gagne au niveau 5 : son action Attaque lui donne
      deux attaques.

  - term: Don
    english: Feat
    search: [talent, aptitude]
    see: [Niveau]
    step: armes-de-finesse
    text: >-
      Un talent particulier, noté sur ta fiche, qui s'ajoute aux capacités de ta classe.

  - term: Attaque à distance
    also: [Tir]
    english: Ranged Attack
    search: [tirer, arc, archer, tirer à l'arc, tirer une flèche, attaquer de loin, arme à distance,
      tirer au corps à corps, tirer au contact, bout portant, ranged, shoot, bow]
    see: [Portée, Abri, Munitions]
    step: attaque-a-distance
    text: >-
      Un tir, une arme lancée ou un sort visé de loin. Tu as le désavantage si un ennemi à 1,50 m (1
      case) te voit et n'est pas Neutralisé.

  - term: Portée
    english: Range
    search: [portée longue, portée normale, portée maximale, distance de tir, trop loin,
      hors de portée, long range]
    see: [Attaque à distance, Allonge]
    step: attaque-a-distance
    text: >-
      Jusqu'à la portée normale d'une arme, tu n'as aucun malus. Ensuite, tu as le désavantage
      jusqu'à sa portée longue. Au-delà, l'attaque est impossible. Un sort n'a qu'une portée.

  - term: Visibilité réduite
    also: [Pénombre]
    english: Lightly Obscured
    search: [lumière faible, brume, lumière, mal éclairé, dim light]
    see: [Visibilité nulle, Vision dans le noir]
    step: fausses-bonnes-places
    text: >-
      Dans une lumière faible ou une brume légère, tu as le désavantage aux tests de Perception qui
      reposent sur la vue. Tes attaques ne changent pas.

  - term: Visibilité nulle
    also: [Obscurité]
    english: Heavily Obscured
    search: [noir, ténèbres, brouillard, nuit, sombre, attaquer dans le noir,
      se battre dans le noir, darkness]
    see: [Aveuglé, Vision dans le noir, Furtivité]
    step: fausses-bonnes-places
    text: >-
      Dans le noir complet ou un brouillard épais, tu comptes comme Aveuglé pour tout ce qui s'y
      trouve.

  - term: Vision dans le noir
    english: Darkvision
    search: [voir dans le noir, voir la nuit, voir dans l'obscurité, vision nocturne, infravision,
      nyctalope, dark vision]
    see: [Visibilité réduite, Visibilité nulle]
    step: fausses-bonnes-places
    text: >-
      Jusqu'à la distance indiquée, tu vois dans la pénombre comme en pleine lumière, et dans le
      noir comme dans la pénombre.

  - term: Attaque sournoise
    english: Sneak Attack
    search: [sournoise, dégâts du roublard, attaque du voleur, attaque furtive, attaque dans le dos,
      poignarder, backstab]
    see: [Avantage, Finesse]
    step: avantage-en-attaque
    text: >-
      Une fois par tour, le roublard ajoute 1d6 dégâts (niveau 1) avec une arme de Finesse ou à
      distance. Il faut l'avantage ou, sans désavantage, un allié non Neutralisé au contact de la
      cible.

  - term: Abri
    also: [Couvert]
    english: Cover
    search: [couverture, s'abriter, se mettre à couvert, obstacle, derrière un mur,
      derrière un arbre, se cacher derrière un obstacle]
    see: [Abri partiel, Abri supérieur, Abri total]
    step: abri
    text: >-
      Un obstacle qui protège de ce qui vient de l'autre côté. Il est partiel, supérieur ou total.
      Seul le meilleur abri compte.

  - term: Abri partiel
    also: [Partiel (½), Demi-abri]
    english: Half Cover
    search: [demi-couvert, couvert partiel, couverture partielle, abri 1/2, à moitié caché, muret,
      tirer à travers un allié, derrière un allié]
    see: [Abri, Abri supérieur]
    step: trois-abris
    text: >-
      Il donne **+2** à la CA et aux JS de Dextérité. C'est un muret ou un meuble qui cache la
      moitié de la cible, ou une autre créature, amie ou ennemie.

  - term: Abri supérieur
    also: [Trois quarts (¾), Abri trois quarts]
    english: Three-Quarters Cover
    search: [abri 3/4, 3/4, trois quarts, couvert supérieur, couverture aux trois quarts,
      meurtrière, pilier]
    see: [Abri, Abri partiel, Abri total]
    step: trois-abris
    text: >-
      Il donne **+5** à la CA et aux JS de Dextérité. C'est une meurtrière ou un gros pilier qui
      cache au moins les trois quarts de la cible.

  - term: Abri total
    english: Total Cover
    search: [couvert total, couverture totale, abri complet, entièrement caché, full cover]
    see: [Abri, Zone d'effet]
    step: trois-abris
    text: >-
      Entièrement cachée par un mur, la cible **ne peut pas être visée directement**. Une zone
      d'effet l'atteint, sauf si un abri total la sépare aussi de l'origine de cette zone.

  - term: Attaque de sort
    also: [Sort d'attaque]
    english: Spell Attack
    search: [attaque magique, jet d'attaque de sort, toucher avec un sort, bonus d'attaque de sort]
    see: [Caractéristique d'incantation, DD de sauvegarde]
    step: attaque-de-sort
    text: >-
      Le jet d'attaque que demande un sort : d20 + modificateur d'incantation + maîtrise, contre la
      CA. Un coup critique est possible.

  - term: Caractéristique d'incantation
    also: [Carac d'incantation, Modificateur d'incantation]
    english: Spellcasting Ability
    search: [caractéristique de magie, caractéristique de lanceur de sorts, modificateur de sort,
      spellcasting modifier]
    see: [Attaque de sort, DD de sauvegarde]
    step: attaque-de-sort
    text: >-
      La caractéristique qui alimente tes sorts : Intelligence pour le magicien, Sagesse pour le
      clerc, Charisme pour l'ensorceleur.

  - term: DD de sauvegarde
    also: [DD sort, DD de sort]
    english: Spell Save DC
    search: [difficulté d'un sort, DD de sauvegarde des sorts, sort à sauvegarde, spell DC, save DC]
    see: [Jet de sauvegarde, Caractéristique d'incantation]
    step: sorts-a-sauvegarde
    text: >-
      Le total que ta cible doit atteindre pour résister à ton sort : 8 + ton modificateur
      d'incantation + ton bonus de maîtrise.

  - term: Zone d'effet
    also: [Zone]
    english: Area of Effect
    search: [AoE, ZdE, aire d'effet, sort de zone, dégâts de zone, cône, sphère, cube, explosion,
      boule de feu, fireball, tir ami]
    see: [Abri total, DD de sauvegarde]
    step: sorts-de-zone
    text: >-
      L'espace couvert par un sort : cône, sphère, ligne, cube… Il touche aussi tes alliés. Seul un
      abri total l'arrête.

  - term: Attaque à mains nues
    also: [Frappe à mains nues]
    english: Unarmed Strike
    search: [mains nues, coup de poing, coup de pied, coup de tête, sans arme, attaquer sans arme,
      frapper sans arme, bagarre, unarmed, punch]
    see: [Lutte, Bousculade]
    step: lutte-et-bousculade
    text: >-
      Un coup de poing, de pied ou de tête, à 1,50 m (1 case). Tu peux attaquer (les dégâts,
      contondants, valent 1 + ton modificateur de Force), ou tenter une Lutte ou une Bousculade.

  - term: Lutte
    also: [Agripper]
    english: Grapple
    search: [lutter, empoigner, empoignade, attraper, saisir, ceinturer, immobiliser,
      retenir un ennemi, grappling, grab]
    see: [Agrippé, Bousculade]
    step: lutte-et-bousculade
    text: >-
      Il te faut une main libre et une cible à 1,50 m (1 case), d'une taille de plus que toi au
      maximum. Si elle rate son JS, elle est **Agrippée** et ne peut plus bouger.

  - term: Bousculade
    also: [Bousculer]
    english: Shove
    search: [pousser, pousser un ennemi, faire tomber, faire tomber un ennemi, mettre à terre,
      plaquer, croche-pied, shoving]
    see: [À terre, Lutte, Poussée]
    step: lutte-et-bousculade
    text: >-
      Il te faut une cible à 1,50 m (1 case), d'une taille de plus que toi au maximum. Si elle rate
      son JS, **tu choisis** : elle recule d'une case ou tombe À terre.

  - term: Légère
    english: Light
    search: [arme légère, light weapon]
    see: [Combat à deux armes, Coup double]
    step: deux-armes
    text: >-
      Attaquer avec cette arme pendant l'action Attaque t'offre, en action bonus, une attaque avec
      une autre arme Légère. Tu n'ajoutes pas ton modificateur de caractéristique à ses dégâts, sauf
      s'il est négatif.

  - term: Combat à deux armes
    also: [Attaque à deux armes]
    english: Two-Weapon Fighting
    search: [deux armes, deux épées, deux dagues, une arme dans chaque main, ambidextre,
      main gauche, main secondaire, deuxième arme, TWF, dual wield, dual wielding, off-hand]
    see: [Légère, Coup double, Action bonus]
    step: deux-armes
    text: >-
      Frapper avec une arme Légère, puis avec une autre en action bonus. Le style de combat du même
      nom te permet d'ajouter ton modificateur aux dégâts du second coup.

  - term: Bottes d'arme
    also: [Botte, Bottes, Botte d'arme]
    english: Weapon Mastery
    search: [maîtrise d'arme, botte secrète, effet d'arme, coup spécial, mastery, masteries]
    see: [Coup double, Écorchure, Enchaînement, Ouverture, Poussée, Ralentissement, Renversement,
      Sape]
    step: bottes
    text: >-
      L'effet spécial attaché à chaque arme. Il faut une capacité de classe pour s'en servir, et
      seulement avec les types d'armes que tu as choisis.

  - term: Coup double
    english: Nick
    search: [botte Coup double, entaille]
    see: [Bottes d'arme, Légère]
    step: bottes
    text: >-
      L'attaque en plus offerte par la propriété Légère peut se faire **dans ton action Attaque** :
      ton action bonus reste libre. Cela vaut une fois par tour. Tu ne gagnes pas de troisième
      attaque, ni ton modificateur aux dégâts de ce coup.

  - term: Écorchure
    english: Graze
    search: [botte Écorchure, érafler, éraflure, égratignure, dégâts en ratant]
    see: [Bottes d'arme, Modificateur]
    step: bottes
    text: >-
      Tu **rates** une créature ? Tu peux quand même lui infliger des dégâts égaux au modificateur
      de caractéristique de l'attaque, du même type que l'arme. Aucun autre bonus ne s'y ajoute.

  - term: Enchaînement
    english: Cleave
    search: [botte Enchaînement, fendre, frapper deux ennemis, attaquer deux ennemis,
      deuxième cible]
    see: [Bottes d'arme, Allonge]
    step: bottes
    text: >-
      Tu touches au corps à corps ? Tu peux attaquer une **deuxième créature** avec cette arme, si
      elle est à 1,50 m (1 case) de la première et dans ton allonge. Tu n'ajoutes pas ton
      modificateur de caractéristique à ces dégâts, sauf s'il est négatif. Cela vaut une fois par
      tour.

  - term: Ouverture
    english: Vex
    search: [botte Ouverture, avantage après un coup]
    see: [Bottes d'arme, Avantage]
    step: bottes
    text: >-
      Tu touches et tu infliges des dégâts ? Tu as l'**avantage à ta prochaine attaque** contre
      cette créature, si tu la portes avant la fin de ton prochain tour.

  - term: Poussée
    english: Push
    search: [botte Poussée, repousser, faire reculer un ennemi]
    see: [Bottes d'arme, Bousculade]
    step: bottes
    text: >-
      Tu touches ? Tu peux **repousser** la cible en ligne droite, jusqu'à 3 m (2 cases), si elle
      est de taille G (grande) ou moins. Elle n'a pas de JS.

  - term: Ralentissement
    english: Slow
    search: [botte Ralentissement, ralentir, freiner, réduire la vitesse]
    see: [Bottes d'arme, Vitesse]
    step: bottes
    text: >-
      Tu touches et tu infliges des dégâts ? Tu peux **réduire sa Vitesse de 3 m (2 cases)**
      jusqu'au début de ton prochain tour. Plusieurs Ralentissements ne s'additionnent pas.

  - term: Renversement
    english: Topple
    search: [botte Renversement, renverser, déséquilibrer]
    see: [Bottes d'arme, À terre, Modificateur]
    step: bottes
    text: >-
      Tu touches ? Tu peux imposer un JS de Constitution, de DD 8 + le modificateur de
      caractéristique de l'attaque + ton bonus de maîtrise. Si la cible échoue, elle tombe **À
      terre**, quelle que soit sa taille.

  - term: Sape
    english: Sap
    search: [botte Sape, affaiblir]
    see: [Bottes d'arme, Désavantage]
    step: bottes
    text: >-
      Tu touches ? La cible a le **désavantage à son prochain jet d'attaque**, si elle le fait avant
      le début de ton prochain tour.

  - term: Type de dégâts
    english: Damage Type
    search: [nature des dégâts, éléments, dégâts élémentaires, dégâts physiques]
    see: [Résistance, Vulnérabilité, Immunité]
    step: types-de-degats
    text: >-
      La nature d'une blessure : tranchants, feu, poison… Il y en a treize. Le type compte face à
      une résistance, une vulnérabilité ou une immunité.

  - term: Tranchants
    also: [Tranchant]
    english: Slashing
    search: [dégâts tranchants, couper, lame, slashing damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de ce qui coupe : épée longue, hache, griffes.

  - term: Perforants
    also: [Perforant]
    english: Piercing
    search: [dégâts perforants, percer, transpercer, perçant, piercing damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de ce qui transperce : flèche, dague, lance, crocs.

  - term: Contondants
    also: [Contondant]
    english: Bludgeoning
    search: [dégâts contondants, écraser, marteau, bludgeoning damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de ce qui écrase : masse, marteau, coup de poing, chute.

  - term: Feu
    english: Fire
    search: [dégâts de feu, flammes, brûler, brûlure, fire damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts des flammes : Boule de feu, lave, souffle d'un dragon rouge.

  - term: Froid
    english: Cold
    search: [dégâts de froid, glace, gel, givre, cold damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts du gel : Rayon de givre, Cône de froid, souffle d'un dragon blanc.

  - term: Foudre
    english: Lightning
    search: [dégâts de foudre, éclair, électricité, électrique, lightning damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de l'électricité : le sort Éclair, le souffle d'un dragon bleu.

  - term: Tonnerre
    english: Thunder
    search: [dégâts de tonnerre, sonique, onde de choc, thunder damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts d'un son assez violent pour blesser, comme celui de Vague tonnante.

  - term: Acide
    english: Acid
    search: [dégâts d'acide, corrosif, ronger, acid damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de ce qui ronge : fiole d'alchimiste, vase, souffle d'un dragon noir.

  - term: Poison
    english: Poison
    search: [dégâts de poison, venin, toxique, poison damage]
    see: [Type de dégâts, Empoisonné]
    step: types-de-degats
    text: >-
      Les dégâts des venins et des gaz toxiques. En subir ne te rend pas Empoisonné, sauf si l'effet
      le précise.

  - term: Radiants
    also: [Radiant]
    english: Radiant
    search: [dégâts radiants, dégâts sacrés, dégâts de lumière, divin, radiant damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts d'une lumière sacrée ou brûlante : Flamme sacrée, Rayon traçant.

  - term: Nécrotiques
    also: [Nécrotique]
    english: Necrotic
    search: [dégâts nécrotiques, nécrose, drain de vie, necrotic damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts de ce qui draine la vie : le sort Blessure, certains morts-vivants.

  - term: Psychiques
    also: [Psychique]
    english: Psychic
    search: [dégâts psychiques, dégâts mentaux, mental, psy, psychic damage]
    see: [Type de dégâts]
    step: types-de-degats
    text: >-
      Les dégâts qui frappent l'esprit : sorts mentaux, pouvoirs de l'aboleth, un monstre des
      profondeurs.

  - term: Dégâts de force
    english: Force
    search: [magie pure, projectile magique, force damage]
    see: [Type de dégâts, Main arcanique]
    step: types-de-degats
    text: >-
      Les dégâts de la magie pure : Projectile magique, Décharge occulte, Main arcanique. Aucun
      rapport avec la caractéristique Force.

  - term: Main arcanique
    english: Arcane Hand
    search: [main magique, main géante]
    see: [Dégâts de force]
    step: types-de-degats
    text: >-
      Un sort de niveau 5 qui crée une grande main magique. Son coup de poing inflige des dégâts de
      force.

  - term: Résistance
    english: Resistance
    search: [résistant, demi-dégâts, moitié des dégâts, dégâts divisés par deux, réduire les dégâts,
      résistance aux dégâts, résistance au feu, résistance au poison, résistance au froid]
    see: [Vulnérabilité, Immunité, Type de dégâts]
    step: resistance
    text: >-
      Tu subis la moitié des dégâts de ce type, arrondie vers le bas. Elle s'applique une seule
      fois, après les modificateurs et avant la vulnérabilité.

  - term: Vulnérabilité
    english: Vulnerability
    search: [vulnérable, faiblesse, point faible, dégâts doublés, vulnérable au feu, weakness]
    see: [Résistance, Immunité]
    step: point-faible
    text: >-
      Tu subis le double des dégâts de ce type. Elle s'applique une seule fois, après une éventuelle
      résistance.

  - term: Immunité
    english: Immunity
    search: [immunisé, insensible, invulnérable, aucun dégât, immunisé au poison, immunisé au feu,
      immune]
    see: [Résistance, État]
    step: resistance
    text: >-
      Ce type de dégâts, ou cet état, ne te fait rien du tout.

  - term: En péril
    english: Bloodied
    search: [ensanglanté, en sang, mi-vie, moitié des PV, moitié de sa vie, mal en point]
    see: [Points de vie]
    step: soins
    text: >-
      Se dit d'une créature qui a la moitié de ses PV ou moins. Cela ne donne aucun malus en soi.

  - term: Soins
    english: Healing
    search: [soigner, guérir, guérison, soigner un allié, récupérer des PV, récupérer de la vie,
      récupérer des points de vie, sort de soins, soigneur, heal, cure wounds]
    see: [Potion de guérison, Mot de guérison, Repos court, Repos long]
    step: soins
    text: >-
      Un sort, une potion ou un repos te rend des PV, jamais au-delà de ton maximum. Le sort Soins,
      de niveau 1, en rend 2d8 + ton modificateur d'incantation, en une action et par contact.

  - term: Potion de guérison
    also: [Potion de soins, Potion]
    english: Potion of Healing
    search: [boire, boire une potion, potion de vie, fiole de soins, popo, healing potion,
      health potion]
    see: [Soins, Action bonus]
    step: sources-de-soins
    text: >-
      Elle rend 2d4 + 2 PV. Il faut une action bonus pour la boire, ou pour la faire boire à 1,50 m
      (1 case).

  - term: Potion de guérison (importante)
    also: [Potion de soins supérieurs]
    english: Potion of Healing (greater)
    search: [potion importante, grande potion, greater healing potion]
    see: [Potion de guérison]
    step: essayer-les-soins
    text: >-
      Elle rend 4d4 + 4 PV, en action bonus.

  - term: Potion de guérison (supérieure)
    also: [Potion de soins majeurs]
    english: Potion of Healing (superior)
    search: [potion supérieure, potion majeure, superior healing potion]
    see: [Potion de guérison]
    step: essayer-les-soins
    text: >-
      Elle rend 8d4 + 8 PV, en action bonus.

  - term: Potion de guérison (suprême)
    also: [Potion de soins suprêmes]
    english: Potion of Healing (supreme)
    search: [potion suprême, meilleure potion, supreme healing potion]
    see: [Potion de guérison]
    step: essayer-les-soins
    text: >-
      Elle rend 10d4 + 20 PV, en action bonus.

  - term: Mot de guérison
    english: Healing Word
    search: [soin à distance, soigner à distance, soigner de loin, mot de soin, parole de guérison]
    see: [Soins, Action bonus, Emplacement de sort]
    step: sources-de-soins
    text: >-
      Un sort de niveau 1, à lancer en action bonus. Une créature que tu vois, jusqu'à 18 m (12
      cases), regagne 2d4 + ton modificateur d'incantation en PV.

  - term: Imposition des mains
    english: Lay On Hands
    search: [paladin, soin du paladin, imposer les mains]
    see: [Soins, Action bonus]
    step: sources-de-soins
    text: >-
      En action bonus, le paladin soigne par contact. Il puise dans une réserve de 5 PV par niveau
      de paladin, remplie par un repos long.

  - term: Dés de vie
    also: [Dé de vie]
    english: Hit Point Dice
    search: [DV, HD, hit dice, hit die, dés de récupération]
    see: [Repos court, Repos long]
    step: sources-de-soins
    text: >-
      Ta réserve de soins pour les repos courts : un dé par niveau. Chacun rend son résultat + ton
      modificateur de Constitution, au moins 1 PV.

  - term: Repos court
    english: Short Rest
    search: [pause, souffler, petit repos, se reposer une heure, halte]
    see: [Dés de vie, Repos long]
    step: sources-de-soins
    text: >-
      Une heure de calme, qui permet de dépenser des dés de vie. Il faut au moins 1 PV pour le
      commencer.

  - term: Repos long
    english: Long Rest
    search: [repos, se reposer, dormir, sommeil, nuit de sommeil, passer la nuit, bivouac, camper,
      rest]
    see: [Repos court, Épuisement, Emplacement de sort]
    step: sources-de-soins
    text: >-
      Huit heures, dont six de sommeil : tu retrouves tes PV, tes dés de vie et tes emplacements. Il
      faut au moins 1 PV, et 16 heures depuis la fin du précédent.

  - term: Points de vie temporaires
    also: [PV temporaires]
    english: Temporary Hit Points
    search: [PVT, THP, PV temp, PV bonus, PV en plus, vie temporaire, temp HP]
    see: [Points de vie, Soins]
    step: pv-temporaires
    text: >-
      Une réserve à part, perdue avant tes vrais PV. Ils ne s'additionnent pas, ne réveillent pas à
      0 PV et disparaissent après un repos long.

  - term: Concentration
    english: Concentration
    search: [concentré, déconcentré, maintenir un sort, perdre sa concentration,
      jet de concentration, test de concentration, deux sorts en même temps, conc]
    see: [Sort, Jet de sauvegarde, Neutralisé]
    step: concentration
    text: >-
      L'attention qui maintient un sort, un seul à la fois. À chaque blessure, réussis un JS de
      Constitution. Le DD est de 10, ou la moitié des dégâts si c'est plus (30 au maximum). Tu la
      perds si tu es Neutralisé.

  - term: Mort instantanée
    also: [Dégâts massifs]
    english: Instant Death
    search: [mort sur le coup, mourir sur le coup, tué d'un coup, mort subite, mort directe,
      one shot, massive damage]
    see: [Jet de mort, Points de vie]
    step: mort-instantanee
    text: >-
      Tu meurs sans jet de mort si les dégâts qui restent, une fois à 0 PV, atteignent ton maximum
      de PV.

  - term: Assommer une créature
    also: [Assommer]
    english: Knocking Out a Creature
    search: [mettre KO, sans tuer, ne pas tuer, épargner, capturer vivant, non létal,
      dégâts non létaux, knock out, nonlethal]
    see: [Inconscient, Attaque de corps à corps]
    step: tomber-a-zero
    text: >-
      Quand ton attaque de corps à corps devrait mettre une créature à 0 PV, tu peux la laisser à 1
      PV, Inconsciente.

  - term: Jet de sauvegarde contre la mort
    abbreviation: JS contre la mort
    also: [Jet de mort, Jets de mort]
    english: Death Saving Throw
    search: [0 PV, 0 point de vie, tomber à 0, tomber à 0 PV, tomber à 0 point de vie, à 0,
      plus de PV, plus de vie, plus de points de vie, PV négatifs, dégâts à 0 PV, mort, mourir,
      ressusciter, agonie, agoniser, JS de mort, jet contre la mort, trois échecs, death save,
      death, dying]
    see: [Inconscient, Stabilisé, Mort instantanée, Soins]
    step: jets-de-mort
    text: >-
      À 0 PV, lance un d20 à chacun de tes tours. Avec 10 ou plus, c'est un succès ; sinon, un échec. Un 1
      vaut deux échecs, et un 20 te rend 1 PV. Trois succès te stabilisent, trois échecs te tuent.

  - term: Stabilisé
    also: [Stable]
    english: Stable
    search: [stabilisation, premiers secours, premiers soins, secourir, sauver un allié,
      allié mourant, aider un mourant, allié à 0 PV, arrêter le saignement, médecine, stabilize,
      first aid]
    see: [Jet de mort, Trousse de soins, Soutien, Soins]
    step: sauver-un-allie
    text: >-
      Tu restes Inconscient à 0 PV, mais tu ne fais plus de jets de mort tant que tu ne subis pas de
      dégâts. Sans soin, tu regagnes 1 PV après 1d4 heures.

  - term: Trousse de soins
    english: Healer's Kit
    search: [kit de soins, trousse de secours, kit de guérisseur, bandage, pansement]
    see: [Stabilisé, Utilisation]
    step: premiers-secours
    text: >-
      Avec l'action Utilisation, elle stabilise sans test une créature à 0 PV. Elle sert dix fois et
      ne rend aucun PV.

  - term: État
    also: [Condition]
    english: Condition
    search: [statut, altération, effet négatif, liste des états, status, debuff]
    see: [À terre, Neutralisé, Épuisement]
    step: etat-a-terre
    text: >-
      Une situation passagère qui change tes règles, comme À terre ou Empoisonné. Il y en a quinze.
      Seul l'Épuisement se cumule avec lui-même.

  - term: À terre
    english: Prone
    search: [au sol, je suis tombé, couché, étendu, tomber par terre, tomber au sol, se relever,
      debout, se mettre debout, plat ventre, stand up]
    see: [Reptation, Bousculade, Renversement]
    step: etat-a-terre
    text: >-
      Tu attaques avec le désavantage. On t'attaque avec l'avantage à 1,50 m (1 case), avec le
      désavantage de plus loin. Pour bouger, rampe, ou relève-toi en dépensant la moitié de ta
      Vitesse. Si elle est de 0, tu ne peux pas te relever.

  - term: Agrippé
    english: Grappled
    search: [je suis attrapé, je suis empoigné, on me tient, se libérer, se dégager,
      s'échapper d'une prise]
    see: [Lutte, Entravé]
    step: etats-en-action
    text: >-
      Ta **Vitesse est de 0**. Tu attaques avec le désavantage, sauf contre celui qui te tient. Il
      peut te traîner ou te porter : chaque case lui en coûte une de plus, sauf si tu es très petit
      ou plus petit que lui d'au moins deux tailles.

  - term: Assourdi
    english: Deafened
    search: [sourd, surdité, entendre, n'entendre rien, deaf]
    see: [État, Aveuglé]
    step: etats-en-action
    text: >-
      Tu n'entends rien. Tu rates d'office les tests de caractéristique qui demandent l'ouïe.

  - term: Aveuglé
    english: Blinded
    search: [cécité, ne rien voir, ne plus voir, ébloui, blind]
    see: [État, Visibilité nulle, Invisible]
    step: etats-en-action
    text: >-
      Tu ne vois rien et tu rates d'office les tests qui demandent la vue. Tu attaques avec le
      désavantage, et on t'attaque avec l'avantage.

  - term: Charmé
    english: Charmed
    search: [envoûté, séduit, ensorcelé, hypnotisé, charm]
    see: [État, Influence]
    step: etats-en-action
    text: >-
      Tu ne peux pas attaquer celui qui te charme, ni le viser avec une capacité ou un effet magique
      qui inflige des dégâts. Il a l'avantage à ses tests pour te
      convaincre, te tromper ou t'intimider.

  - term: Effrayé
    english: Frightened
    search: [peur, apeuré, terrifié, terrorisé, terreur, frayeur, effroi, panique, fear, scared]
    see: [État, Désavantage]
    step: etats-en-action
    text: >-
      Tant que la source de ta peur est dans ton champ de vision, tu as le désavantage aux attaques
      et aux tests de caractéristique. Et tu ne peux pas t'en approcher de ton plein gré, même sans
      la voir.

  - term: Empoisonné
    english: Poisoned
    search: [intoxiqué, malade, nauséeux]
    see: [État, Poison, Désavantage]
    step: etats-en-action
    text: >-
      Tu as le **désavantage aux attaques et aux tests** de caractéristique. Tes JS ne changent pas,
      et cet état ne te retire aucun PV par lui-même.

  - term: Entravé
    english: Restrained
    search: [ligoté, attaché, filet, toile d'araignée, empêtré, coincé, ne plus bouger]
    see: [État, Agrippé]
    step: etats-en-action
    text: >-
      Ta **Vitesse est de 0**. Tu attaques avec le désavantage, et on t'attaque avec l'avantage. Tu
      as aussi le désavantage aux JS de Dextérité.

  - term: Épuisement
    also: [Épuisé]
    english: Exhaustion
    search: [fatigue, exténué, crevé, niveau d'épuisement, manque de sommeil, exhausted]
    see: [État, Repos long]
    step: epuisement
    text: >-
      Il se cumule par niveaux. Chacun retire **2 à tes attaques, tests et JS**, et 1,50 m (1 case)
      à ta Vitesse. Au sixième, tu meurs. Un repos long retire un niveau.

  - term: Invisible
    english: Invisible
    search: [invisibilité, ennemi invisible, attaquer un ennemi invisible, on ne me voit pas,
      invisibility, unseen]
    see: [État, Furtivité, Aveuglé]
    step: etats-en-action
    text: >-
      Tu as l'avantage à l'initiative. Tu attaques avec l'avantage, on t'attaque avec le
      désavantage, et les effets qui exigent de te voir ne t'atteignent pas. Ces trois derniers atouts
      tombent face à une créature capable de te voir. Ton équipement est dissimulé avec toi.

  - term: Neutralisé
    also: [Incapable d'agir]
    english: Incapacitated
    search: [incapacité, hors de combat, hors d'état, ne plus agir]
    see: [État, Étourdi, Paralysé, Inconscient]
    step: etats-neutralisants
    text: >-
      Tu n'as **ni action, ni action bonus, ni réaction**. Tu ne peux pas parler et ta Concentration
      cesse. Si tu lances l'initiative, c'est avec le désavantage. Tu peux encore te déplacer.

  - term: Étourdi
    english: Stunned
    search: [sonné, groggy, hébété, stun]
    see: [État, Neutralisé]
    step: etats-neutralisants
    text: >-
      Tu es Neutralisé. Tu rates d'office tes JS de Force et de Dextérité, et on t'attaque avec
      l'avantage. Ta Vitesse ne change pas : tu peux encore te déplacer.

  - term: Inconscient
    english: Unconscious
    search: [évanoui, KO, inconscience, dans les pommes, perdre connaissance, sans connaissance,
      endormi, coma, réveiller, inconscient à 0 PV]
    see: [Jet de mort, Neutralisé, À terre]
    step: etats-neutralisants
    text: >-
      Tu es Neutralisé et À terre, avec une Vitesse de 0. Tu lâches tout et ne perçois rien. Tu
      rates tes JS de Force et de Dextérité. On t'attaque avec l'avantage (de loin, l'état À terre
      l'annule) ; à 1,50 m (1 case), **tout coup qui touche est critique**. À ton réveil, tu restes
      À terre.

  - term: Paralysé
    english: Paralyzed
    search: [paralysie, figé, tétanisé, paralysed, paralysis]
    see: [État, Neutralisé, Coup critique]
    step: etats-neutralisants
    text: >-
      Tu es Neutralisé, avec une Vitesse de 0. Tu rates d'office tes JS de Force et de Dextérité. On
      t'attaque avec l'avantage ; à 1,50 m (1 case), **tout coup qui touche est critique**.

  - term: Pétrifié
    english: Petrified
    search: [pétrification, statue, changé en pierre, transformé en pierre]
    see: [État, Neutralisé, Résistance]
    step: etats-neutralisants
    text: >-
      Changé en statue avec ton équipement non magique, tu pèses dix fois plus et ne vieillis plus.
      Tu es Neutralisé, avec une Vitesse de 0, et tu rates tes JS de Force et de Dextérité. On
      t'attaque avec l'avantage. Tu as la résistance à tous les dégâts et l'immunité à l'état
      Empoisonné.
