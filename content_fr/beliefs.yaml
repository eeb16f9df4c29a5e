beliefs:
  - id: M01
    wrong: Une égalité avec la CA rate.
    right: Atteindre la CA suffit.
  - id: M02
    wrong: Seul le modificateur s'ajoute au jet d'attaque.
    right: La maîtrise s'ajoute aussi, avec une arme que tu maîtrises.
  - id: M03
    wrong: Tout le bonus d'attaque s'ajoute aux dégâts.
    right: Les dégâts d'une arme prennent le modificateur, pas la maîtrise.
  - id: M04
    wrong: Un coup critique double le total.
    right: Les dés sont lancés deux fois, le modificateur compte une fois.
  - id: M05
    wrong: Deux avantages l'emportent sur un désavantage.
    right: Ils s'annulent, quel que soit leur nombre.
  - id: M06
    wrong: Prendre un ennemi en tenaille donne l'avantage.
    right: La tenaille ne donne rien en soi.
  - id: M07
    wrong: Tirer d'en haut donne +2.
    right: La hauteur ne donne rien en soi.
  - id: M08
    wrong: Les abris s'additionnent.
    right: Seul le meilleur abri compte.
  - id: M09
    wrong: Une cible À terre est toujours plus facile à toucher.
    right: Tu as l'avantage à 1,50 m, mais le désavantage de plus loin.
  - id: M10
    wrong: Être surpris fait perdre son premier tour.
    right: La surprise donne seulement le désavantage à l'initiative.
  - id: M11
    wrong: Attaquer met fin au déplacement.
    right: Tu peux te déplacer avant et après ton action.
  - id: M12
    wrong: Une diagonale sur deux coûte double.
    right: Une diagonale coûte une case.
  - id: M13
    wrong: Se relever prend tout le déplacement.
    right: Se relever coûte la moitié de ta Vitesse.
  - id: M14
    wrong: Tout pas près d'un ennemi provoque une attaque d'opportunité.
    right: Il faut sortir de son allonge pour la provoquer.
  - id: M15
    wrong: Chaque ennemi qui fuit offre une attaque gratuite.
    right: Tu n'as qu'une réaction, qui revient au début de ton tour.
  - id: M16
    wrong: La Bousculade est une action bonus.
    right: Elle remplace une de tes attaques.
  - id: M17
    wrong: La Lutte oppose deux tests.
    right: La cible fait un JS contre 8 + ton modificateur de Force + ta maîtrise.
  - id: M18
    wrong: Boire une potion de guérison prend l'action.
    right: Une action bonus suffit.
  - id: M19
    wrong: La résistance ne divise que les dés.
    right: Elle divise le total par deux, arrondi vers le bas.
  - id: M20
    wrong: Les PV temporaires s'additionnent.
    right: Garde les anciens ou prends les nouveaux.
  - id: M21
    wrong: Les PV descendent sous zéro.
    right: Ils s'arrêtent à 0, et les soins partent de là.
  - id: M22
    wrong: La Constitution s'ajoute aux jets de mort.
    right: Aucun modificateur de caractéristique ne s'y ajoute.
  - id: M23
    wrong: Un coup reçu à 0 PV coûte toujours un seul échec.
    right: À 1,50 m, il est critique et en coûte deux.
  - id: M24
    wrong: L'action Soutien remet debout un allié tombé.
    right: Un test de Médecine DD 10 le stabilise, mais il reste Inconscient à 0 PV.
