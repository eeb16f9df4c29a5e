# Des liens désignent une diapositive par sa phase et son rang (`etape=seance-tour&diapo=3`).
# Voici combien de rangs reviennent à chaque bloc, dans l'ordre. Ne change rien ici.
phases:
  seance-scene: {scene-du-squelette: 1, ca-et-pv: 1}
  seance-attaque: {jet-d-attaque: 1, ex-degats-de-brann: 1, q-toucher: 3, attaque-de-brann: 2, q-degats: 3, q-critique: 3}
  seance-tour: {ressources-du-tour: 1, cartes-du-tour: 2, defi-diagonale: 3, attaque-d-opportunite: 1, defi-guepier: 3, abri: 1, defi-bon-angle: 3}
  seance-papier: {seance-papier: 1, combat-de-la-crypte: 3, memo-du-tour: 5}
  seance-mort: {jets-de-mort: 1, cartes-jets-de-mort: 1, simulateur-jets-de-mort: 2}
  seance-sortie: {seance-sortie: 1, q-egalite: 3, q-frapper-et-repartir: 3, q-jets-de-mort: 3}
  maths-faces: {proba-faces: 1, q-proba-faces: 3, proba-essai-faces: 2}
  maths-frequences: {proba-classe: 1, proba-essai-classe: 2, proba-simulation: 1, q-proba-simulation: 3, proba-essai-simulation: 2}
  maths-avantage: {proba-avantage: 1, q-proba-avantage: 3, proba-essai-paires: 2}
  maths-au-choix: {proba-memoire: 1, q-proba-memoire: 3, proba-degats: 1, q-proba-degats: 3, proba-essai-degats: 2, proba-arbre: 1, q-proba-arbre: 3, proba-essai-arbre: 2}
  maths-sortie: {proba-sortie: 1, q-proba-sortie: 3, q-proba-serie: 3, proba-essai-serie: 2}
  samedi-frapper: {jet-d-attaque: 1, attaque-de-brann: 2}
  samedi-degats: {jet-de-degats: 1, q-degats: 3, quatre-resultats: 1, cartes-resultats: 1, q-critique: 3}
  samedi-ton-tour: {ressources-du-tour: 1, deplacement: 1, defi-diagonale: 3}
  samedi-bouger: {samedi-bouger: 1, defi-sortir-tirer-rentrer: 4}
  samedi-avantage: {avantage: 1, q-annulation: 3}
  samedi-abri: {abri: 1, tir-sur-le-gobelin: 2, q-deux-abris: 3}
  samedi-fuir: {cinq-actions: 1, cartes-des-actions: 5, attaque-d-opportunite: 1, defi-guepier: 3}
  samedi-zero: {jets-de-mort: 1, cartes-jets-de-mort: 1, simulateur-jets-de-mort: 2, q-sous-zero: 3, q-jets-de-mort: 3}
  samedi-combat: {jet-d-initiative: 1, combat-de-la-crypte: 3}
  samedi-memo: {samedi-memo: 1, memo-du-tour: 5, memo-a-voix-haute: 1}
