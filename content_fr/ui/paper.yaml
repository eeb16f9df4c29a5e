# Les documents à imprimer.
title:
  memo: Mémo du tour
  fiche-a: Fiche d'exercices A
  fiche-b: Fiche d'exercices B
  corrige: Corrigé des fiches et des défis
  defis: Les défis
  kit-de-combat: Kit de combat
  livret: Livret du cours
  probabilites: Fiche de probabilités
  probabilites-corrige: Corrigé des probabilités
  annexe-3-5: Annexe 3.5
  annexe-3-5-corrige: Corrigé de l'annexe 3.5
worksheet:
  # Les `id` des questions, dans l'ordre. Les trois dernières servent de bilan en fin de séance.
  questions: >-
    q-formule q-egalite q-avantage q-ordre-initiative q-terrain-difficile q-choisir-son-action
    q-opportunite q-degats q-critique
    q-toucher q-frapper-et-repartir q-jets-de-mort
seed: Tirage n° {seed}
adapted: Les règles ont été reformulées, résumées et complétées d'exemples pour ce tutoriel.
who: {name: "Nom :", class: "Classe :", date: "Date :"}
working: "Calcul :"
answer: "Réponse :"
order: "Ordre :"
how:
  choice: Entoure une seule lettre.
  several: Entoure toutes les lettres qui conviennent.
  order: Écris les lettres dans le bon ordre.
  puzzle: Entoure le meilleur plan.
pitfall:
  plain: "**Erreur fréquente.**"
  named: "**Erreur fréquente : {wrong}.**"
your_speed: "Ta Vitesse : {speed}."
then: "Après toi : {names}."
tokens: Sur les grilles, les héros sont ronds et leurs ennemis noirs. Le petit nombre donne les PV, et un triangle signale une créature À terre.
odds: "{play} : {odds}"
given: "**On attaque avec {bonus}, contre une CA de {ac}.**"
on_screen: "À essayer dans l'application : « {title} »."
on_screen_untitled: Ici, un exercice t'attend dans l'application.
key:
  intro: Ce corrigé ne vaut que pour les feuilles qui portent le même numéro de tirage. Pour les défis, il donne les chances de réussite de chaque plan.
  part: "{title} · tirage n° {seed}"
  of: "Corrigé : {title}"
  empty: Cette leçon n'a ni question ni défi à corriger.
pack:
  outline: "Déroulé : {title}"
  rank: n° {rank}
  contents: Dans ce dossier, à imprimer en recto seul
  copies:
    sheet: "**Les exercices** : un exemplaire par élève. Ils ont les mêmes nombres et les mêmes lettres qu'à l'écran."
    key: "**Le corrigé** : pour toi."
    memo: "**Le mémo** : un par groupe."
    kit: "**Le kit de combat** : un par groupe, à 100 %. Il contient les cartes qui servent pendant le combat."
    heroes: "**Les cartes de héros** : facultatives. Elles disent tout ce qu'un héros sait faire, pour jouer après la séance."
booklet:
  intro: Tout le combat, pas à pas (règles 2024). Les questions sont numérotées, et leurs réponses t'attendent dans la dernière partie.
  answers: Réponses aux questions
card:
  start: départ en {square}
  numbers: "**CA {ac}** · Initiative {initiative} · Vitesse {speed}"
  saves: "JS : FOR {strength}, DEX {dexterity}, CON {constitution}, SAG {wisdom}."
  medicine: Médecine {bonus}.
  hp: "**{hp} PV** sur {max}. Barre les PV perdus, au crayon."
  damage: "{formula} {kind}"
  strike: "**{name} {bonus}** : {damage}."
  with_advantage: Avec l'avantage, ajoute {formula}.
  reach: Allonge {reach}.
  range: Portée {near}, longue {far}.
  knocks_down: La cible touchée tombe À terre.
  attacks: "**{n} attaques** par action."
  caster: "**Sorts** : attaque {bonus}, DD {dc}."
  slots: "Emplacements de niveau {level} :"
  cantrip: "**{name}** (sort mineur, {cost})."
  spell: "**{name}** (niveau {level}, {cost})."
  cure: "**{name}** : rend {heals} PV, {cost}, à {reach}. Utilisations :"
  weak: "**Vulnérable** aux {kind}."
  death_saves: "**Jets de mort.**"
  successes: Succès
  failures: Échecs
kit:
  places: "**Mise en place :** {places}."
  how: "**Pour jouer**, il faut un d20, un d8, un d6, un d4, un crayon et le mémo du tour. Lance l'initiative, puis note chaque jet dans le journal. En classe, arrête-toi après trois rounds."
  scale: "Imprime ce kit à 100 %, en recto seul : une case mesure 2,5 cm, et la page suivante se découpe."
  cards: Les cartes à découper
  tokens: Les pions et les marqueurs
  slips: Pas de d20 ? Découpe ces papiers, tires-en un sans regarder, puis remets-le avec les autres.
  roles: Les rôles, qui tournent à chaque round
  role:
    player: "**Joueur.** Tu joues les héros : annonce ce qu'ils font, déplace leurs pions et lance leurs dés."
    master: "**MJ.** Tu joues les monstres, tu annonces qui a la main et tu racontes ce qui arrive."
    calculator: "**Calculateur.** Tu fais les sommes à voix haute, tu remplis le journal et tu barres les PV."
    referee: "**Arbitre.** Mémo en main, tu comptes les cases et tu vérifies ce que chacun dépense."
  initiative: L'initiative
  log: Le journal des jets
  column:
    round: Round
    who: Qui fait quoi ?
    die: d20
    bonus: Bonus
    total: Total
    against: CA ou DD
    result: Réussi ?
    damage: Dégâts
