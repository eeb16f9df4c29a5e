# Les diapositives dessinées de « Le combat démarre ». Voir `bases.yaml`.
rules:
  page-initiative:
    title: Le combat démarre
    lead: "Des gobelins jaillissent des fourrés et tout le monde veut frapper : qui joue en premier ?"
    panels:
      - scene: {left: ysel, right: gobelin}
  ex-ordre-du-combat:
    title: Exemple · Qui commence ?
    lead: Brann, Maud et Ysel tombent nez à nez avec trois gobelins. Personne n'est pris au dépourvu.
    panels:
      - rolls:
          told: true
          by: [{who: brann, faces: 12, bonus: 1}, {who: maud, faces: 6, bonus: 1}, {who: ysel, faces: 15, bonus: 3}, {who: gobelin, name: Gobelins, faces: 9, bonus: 2}]
  ex-embuscade:
    title: Exemple · L'embuscade
    lead: Un gobelin caché attend son heure. Ysel se doute de quelque chose. Brann, qui admirait le paysage, est surpris.
    panels:
      - rolls:
          told: true
          by: [{who: brann, faces: [17, 5], mode: disadvantage, bonus: 1}, {who: ysel, faces: 10, bonus: 3}, {who: gobelin, faces: [8, 14], mode: advantage, bonus: 2}]
    foot: Caché, le gobelin a l'**avantage**. Surpris, Brann a le **désavantage**.

pictures:
  egalite-d-initiative:
    - {cast: [{art: brann, note: "13"}, {art: maud, note: "13"}], text: Les joueurs choisissent.}
    - {cast: [{art: brann, note: "13"}, {art: gobelin, note: "13"}], text: Le MJ tranche.}
  surprise:
    - {title: Surpris, sum: {faces: [16, 4], mode: disadvantage, add: {Dextérité: 1}}}
    - {title: Caché, sum: {faces: [16, 4], mode: advantage, add: {Dextérité: 1}}}
  mener-l-initiative:
    - says: Initiative !
      cast: [brann, ysel, {art: gobelin, name: Gobelins}, zombi]
  rounds:
    - title: Un round, 6 secondes
      chain: [{art: ysel, note: "18"}, {art: gobelin, note: "11"}, {art: maud, note: "7"}, {art: icon-replay, name: Round suivant}]
  prepare-ton-tour:
    - chain: [ysel, {art: gobelin, note: joue, lit: true}, {art: toi, name: Prépare-toi, mark: die-20}, maud]
  lire-un-profil:
    - cast: [{art: gobelin, name: Combattant gobelin}]
      stats: {CA: "15", PV: "10", initiative: "+2", pour toucher: "+4", dégâts: 5 ou 1d6 + 2}

questions:
  q-ordre-initiative:
    title: Qui joue en premier ?
    keep: true
    asked:
      - rolls:
          by: [{who: brann, faces: 15, bonus: 1}, {who: gobelin, faces: 9, bonus: 2}, {who: maud, faces: 6, bonus: 1}, {who: ysel, faces: 14, bonus: 3}]
      - rolls:
          by: [{who: brann, faces: 9, bonus: 1}, {who: loup, faces: 17, bonus: 2}, {who: maud, faces: 13, bonus: 1}, {who: ysel, faces: 8, bonus: 3}]
    answered: {rolls: {told: true}}
  q-surprise:
    title: Pris par surprise
    asked:
      - cast: [{art: bandit, name: Bandits}, {art: brann, mark: icon-warn, note: surpris}]
      - cast: [{art: toi, name: Ton groupe}, {art: gobelin, mark: icon-warn, note: surpris}]
    answered:
      - cast: [brann, {art: icon-dash, name: Bouger, mark: icon-check}, {art: pip-action, name: Agir, mark: icon-check}]
      - cast: [{art: gobelin, lit: true}, {art: icon-dash, name: Bouger, mark: icon-check}, {art: pip-action, name: Agir, mark: icon-check}]
  q-initiative-surpris:
    title: Surpris, toi aussi
    asked:
      cast: [{dice: ["{c}"], name: "Un d20 ?"}, {dice: ["{b}", "{a}"], name: "Ou deux ?"}]
      stats: {Dextérité: "{+bonus}"}
    answered: {sum: {faces: ["{b}", "{a}"], mode: disadvantage, add: {Dextérité: "{bonus}"}}}
  q-rounds:
    title: À qui le tour ?
    asked:
      - cast: [{art: ysel, note: "18"}, {art: gobelin, note: "14", lit: true}, {art: brann, note: "9"}, {art: maud, note: "5"}]
      - cast: [{art: maud, note: "19"}, {art: brann, note: "15"}, {art: ogre, note: "8", lit: true}, {art: ysel, note: "6"}]
    answered:
      - chain: [{art: brann, note: "9"}, {art: maud, note: "5"}, {art: ysel, note: "18", mark: icon-replay}, {art: gobelin, note: "14"}]
        text: Un nouveau round commence avec Ysel.
      - chain: [{art: ysel, note: "6"}, {art: maud, note: "19", mark: icon-replay}, {art: brann, note: "15"}, {art: ogre, note: "8"}]
        text: Un nouveau round commence avec Maud.
  q-profil:
    title: Lis le profil
    asked:
      cast: [monstre, {dice: ["{a}"], die: 6}]
      stats: {Griffes: "+{mod + 2} : {3 + mod} (1d6 + {mod})"}
    answered:
      stats: {pour toucher: "+{mod + 2}", moyenne: "{3 + mod}", formule: "1d6 + {mod}"}
      unused: [pour toucher, moyenne]
      sum: {die: 6, faces: ["{a}"], add: {bonus: "{mod}"}}
