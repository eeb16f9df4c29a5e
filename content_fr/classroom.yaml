title: En classe
intro: Deux séances de 55 minutes, pour un vidéoprojecteur et aucun téléphone. Pas besoin d'avoir déjà joué.
blocks:
  - type: step
    id: classe-preparer
    title: Cinq minutes pour préparer
    text: |
      1. Choisis une séance ci-dessous, et lis son déroulé.
      2. Imprime ses documents, puis réunis les dés.
      3. **Ouvre le site avant la sonnerie** : en ligne, il s'endort après 12 heures sans visite. Une page en anglais propose alors de le réveiller.
      4. Touche « Projeter la séance ». Les flèches ou une télécommande changent de diapositive ; les réponses attendent « Révéler ».

      Les durées sont des estimations : ces séances n'ont pas encore été essayées en classe.

  - type: step
    id: classe-seances
    title: Les deux séances
    text: >-
      Le **numéro du tirage** fixe les dés et les nombres des questions : le même numéro redonne la
      même séance, et la fiche A reprend les nombres projetés.

  - type: step
    id: classe-imprimer
    title: À imprimer
    text: >-
      Chaque fichier s'ouvre dans un navigateur, même sans réseau, et s'imprime en A4 noir et blanc.
      Les fiches et leur corrigé suivent le tirage choisi ci-dessus.

  - type: step
    id: classe-lien
    title: Le lien pour les élèves
    text: >-
      Ce lien ouvre le parcours de vingt minutes, pour continuer à la maison ou en salle
      informatique.

  - type: step
    id: classe-panne
    title: Si le réseau tombe
    text: |
      - **Une coupure brève** : attends. La page se reconnecte seule, à la même diapositive.
      - **Une panne qui dure** : télécharge d'avance le livret et les défis, et projette ces fichiers. Le mémo, la fiche et le kit suffisent pour toute l'heure.
      - **Une salle sans réseau** : installe le cours sur ton portable, chez toi. Il marche ensuite hors ligne.

  - type: step
    id: classe-donnees
    title: Quelles données vont où
    text: |
      - **Aucun compte, aucun nom.** En classe, tu ne saisis que des totaux.
      - Les clics, les réponses et ta propre leçon passent par le serveur, qui les garde en mémoire le temps de la visite et n'écrit rien sur disque.
      - La progression reste dans le navigateur de chacun. La projection n'y touche pas.
      - **Sur Streamlit Community Cloud**, hébergé aux États-Unis, l'hébergeur voit l'adresse IP et le navigateur de chaque visiteur, et recueille des statistiques d'usage que nous ne pouvons pas couper. Sa propre politique de confidentialité s'applique. Installé dans l'établissement, le cours ne contacte aucun autre site.

  - type: step
    id: classe-ma-lecon
    title: Ta propre leçon
    text: >-
      Télécharge le modèle, modifie-le, puis dépose-le ici. Ta leçon est vérifiée, puis se lit, se
      projette et s'imprime comme les autres. Elle reste dans cet onglet : garde ton fichier.
