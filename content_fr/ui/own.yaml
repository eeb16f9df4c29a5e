# La leçon d'un enseignant.
pitch: "Pars du modèle : elle se projette et s'imprime comme les autres."
held: "**« {title} »** t'attend dans cet onglet."
bring: Déposer un fichier
open: Retrouver ma leçon
coming: Ta leçon arrive…
model: Télécharger la leçon modèle
model_file: ma-lecon.yaml
choose: Choisir un fichier
paste: Ou colle ta leçon ici
check: Vérifier le texte collé
limits: "Limites : {size} ko, {blocks} blocs, 16 niveaux d'imbrication, 100 dés de 100 faces par jet, et environ deux secondes de calcul (un gros défi, ou plusieurs petits)."
line: ligne
problem: "**Ligne {line}.** {message}"
refused:
  one: "**{n} problème à corriger.**"
  many: "**{n} problèmes à corriger.**"
warned:
  one: "**{n} avertissement.** La leçon s'ouvre quand même."
  many: "**{n} avertissements.** La leçon s'ouvre quand même."
more: Corrige d'abord ceux-là, puis vérifie de nouveau.
ready: "**« {title} » est prête.** Personne d'autre ne la voit."
kept: "Ta leçon précédente, **« {title} »**, est toujours là."
read: La lire
project: La projeter
sheet: Fiche élève
key: Corrigé
sheet_file: ma-lecon.html
key_file: ma-lecon-corrige.html
absent: Aucune leçon n'est chargée dans cet onglet. Dépose la tienne ci-dessous.
back: Revenir à la page de la classe
too_many_blocks: "Il y a trop de blocs : la limite est de {limit}."
