title: Une heure de classe, prête à projeter
intro: Un vidéoprojecteur, quelques dés, aucun téléphone. Pas besoin d'avoir déjà joué.
blocks:
  - type: step
    id: classe-seances
    title: Les deux séances

  - type: step
    id: classe-preparer
    title: Avant la sonnerie
    text: |
      1. Choisis ta séance.
      2. Imprime, et réunis les dés.
      3. Ouvre le site pour le réveiller.

  - type: step
    id: classe-lien
    title: Pour tes élèves
    text: Ils font le parcours de 20 minutes chez eux, sans compte ni nom.

  - type: step
    id: classe-devoirs
    title: Qui a fait ses devoirs ?
    text: >-
      Chaque élève trouve son code à la fin de « Prêt pour samedi », ou sur la page Révision. Colle
      ici les codes que tu reçois, depuis un message ou un tableur.

  - type: step
    id: classe-imprimer
    title: Les documents, un par un
    text: >-
      Chaque fichier s'ouvre dans un navigateur, même sans réseau, et s'imprime en A4 noir et blanc.
      La fiche A reprend les nombres projetés ; la fiche B en a d'autres.

  - type: step
    id: classe-moodle
    title: Les questions dans Moodle

  - type: step
    id: classe-ma-lecon
    title: Ta propre leçon
    text: >-
      Télécharge le modèle, modifie-le, puis dépose-le ici. Ta leçon reste dans cet onglet : garde
      ton fichier.

  - type: step
    id: classe-panne
    title: En cas de panne
    text: |
      - **Une page en anglais** : en ligne, le site s'endort après 12 heures sans visite. Touche le bouton de cette page pour le réveiller.
      - **Une coupure brève** : attends. La page se reconnecte seule, à la même diapositive.
      - **Une panne qui dure** : télécharge d'avance le livret et le fichier de « Tout imprimer ». Ils s'ouvrent sans réseau.
      - **Une salle sans réseau** : installe le cours sur ton portable, chez toi. Il marche ensuite hors ligne.

  - type: step
    id: classe-donnees
    title: Quelles données vont où
    text: |
      - **Aucun compte.** En classe, tu ne saisis que des totaux. Le code d'un élève ne contient pas son nom.
      - Les noms que tu colles pour les devoirs passent par le serveur, le temps d'afficher cette page. Ils ne sont enregistrés ni sur le serveur, ni dans ton navigateur.
      - Les clics, les réponses et ta propre leçon passent par le serveur, qui les garde en mémoire le temps de la visite et n'écrit rien sur disque.
      - La progression reste dans le navigateur de chacun. La projection n'y touche pas.
      - **Sur Streamlit Community Cloud**, hébergé aux États-Unis, l'hébergeur voit l'adresse IP et le navigateur de chaque visiteur, et recueille des statistiques d'usage que nous ne pouvons pas couper. Sa propre politique de confidentialité s'applique. Installé dans l'établissement, le cours ne contacte aucun autre site.
