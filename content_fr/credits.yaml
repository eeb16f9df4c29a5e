title: Crédits et licences
blocks:
  - type: step
    id: credits-regles
    title: Les règles
    text: |
      Cette œuvre inclut du matériel issu du System Reference Document 5.2.1 (« SRD 5.2.1 ») de Wizards of the Coast LLC, disponible à l’adresse https://www.dndbeyond.com/srd. Le SRD 5.2.1 est régi par la Licence Creative Commons Attribution 4.0 International, disponible à l’adresse https://creativecommons.org/licenses/by/4.0/legalcode.

      Les règles ont été reformulées, résumées et complétées d'exemples pour ce tutoriel, compatible avec la cinquième édition. Elles ont été vérifiées sur deux transcriptions du SRD : les dépôts Noirchicot/fh-srd et downfallx/dnd-5e-srd-markdown.

  - type: step
    id: credits-licences
    title: Ce cours
    text: |
      Hors annexe 3.5, les leçons et les dessins sont sous licence [CC-BY-4.0](https://creativecommons.org/licenses/by/4.0/deed.fr), et le code sous licence MIT. © 2026 les contributeurs de L'art de la guerre.

      Les textes ont été écrits et relus par des modèles de langage, et les calculs sont vérifiés par des tests. Le cours n'a pas encore été essayé en classe.

  - type: step
    id: credits-donnees
    title: Tes données
    text: |
      Il n'y a pas de compte, et l'application n'enregistre rien sur le serveur : tes jets et tes réponses y passent le temps de ta visite, et ne sont conservés que dans ton navigateur. La page [Révision](revision) les efface.

      Quand le cours est servi par Streamlit Community Cloud, cet hébergeur, situé aux États-Unis, voit ton adresse IP et recueille ses propres statistiques d'usage. Nous ne pouvons pas les désactiver.

  - type: step
    id: credits-ogl
    title: L'annexe 3.5
    text: >-
      Les règles de jeu présentées dans l'annexe 3.5 sont de l'Open Game Content, utilisable
      uniquement selon les termes de l'Open Game License 1.0a. Le reste de l'application, colonnes
      2024 des comparaisons comprises, n'est pas de l'Open Game Content.
