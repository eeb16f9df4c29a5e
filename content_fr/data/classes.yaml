# Les douze classes. Les `id` sont définitifs. `hero` est le héros le plus proche, et la première classe qui le nomme est la sienne.
# `text` présente la classe d'un héros ; pour les sept autres, il dit ce qui change pendant le tour.
classes:
  - {id: guerrier, name: Guerrier, hero: brann, text: "Il encaisse et il frappe. Idéal pour débuter."}
  - {id: roublard, name: Roublarde, hero: ysel, text: Elle frappe fort quand un ami occupe l'ennemi.}
  - {id: clerc, name: Clerc, hero: maud, text: Elle se bat et soigne ses amis blessés.}
  - {id: magicien, name: Magicien, hero: aldric, text: "Fragile, il reste derrière et lance ses sorts."}
  - {id: barbare, name: Barbare, hero: runa, text: "Elle entre en rage et fonce dans le tas."}
  - id: barde
    name: Barde
    hero: maud
    text: En action bonus, ton Inspiration bardique offre un d6 à un allié, à ajouter à un d20 raté. Ton armure est légère, alors reste derrière.
  - id: druide
    name: Druide
    hero: maud
    text: Tu soignes toi aussi, mais tes autres sorts piègent le terrain. Tu ne prendras une forme animale qu'au niveau 2.
  - id: ensorceleur
    name: Ensorceleur
    hero: aldric
    text: Ta magie vient de ton Charisme. En action bonus, Sorcellerie innée te donne l'avantage aux attaques de sort et +1 à ton DD.
  - id: moine
    name: Moine
    hero: ysel
    text: Tu n'as ni armure ni Attaque sournoise. À chaque tour, ton action bonus te donne une frappe à mains nues en plus.
  - id: occultiste
    name: Occultiste
    hero: aldric
    text: Ta magie vient de ton Charisme, et tu lances surtout Décharge occulte. Ton seul emplacement de sort revient après un repos court.
  - id: paladin
    name: Paladin
    hero: brann
    text: Tu n'as pas Second souffle, mais tu soignes d'un contact, en action bonus. Tu as aussi deux emplacements de sort.
  - id: rodeur
    name: Rôdeur
    hero: ysel
    text: Tu n'as pas d'Attaque sournoise. En action bonus, Marque du chasseur désigne un ennemi, et chaque coup lui inflige 1d6 de plus.
