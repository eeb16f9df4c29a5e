# Les questions pour Moodle, au format GIFT.
heading: Les questions de L'art de la guerre, tirage n° {seed}. Hors annexe 3.5, elles sont sous licence CC-BY-4.0. © 2026 les contributeurs de L'art de la guerre.
category: L'art de la guerre/{part}
annex_category: L'art de la guerre ({part})
name: "{rank}. {title} (tirage n° {seed})"
rank:
  one: 1re place
  many: "{n}e place"
# Ces mots sont retirés d'un énoncé, car Moodle ne lit pas les fractions.
or_a_fraction: ", en fraction ou en pourcentage"
how:
  percent: Réponds en pourcentage, sans écrire le signe %.
  several: Coche tout ce qui convient.
  order: Donne sa place à chaque proposition.
file: questions-moodle-tirage-{seed}.txt
download: Télécharger pour Moodle
holds:
  one: Une question corrigée, avec les nombres du tirage n° {seed}.
  many: "{n} questions corrigées, avec les nombres du tirage n° {seed}."
import: Dans Moodle, ouvre la banque de questions, puis « Importer », et choisis le format GIFT. Chaque partie du cours a sa catégorie, et l'annexe 3.5 reste à part.
left_out:
  one: Un défi demande un plateau, et n'y est pas
  many: "{n} défis et combats demandent un plateau, et n'y sont pas"
command:
  usage: "Exemple : art-de-la-guerre export gift questions.txt --graine 7"
  no_format: "Il manque le format après « export » : écris « gift »."
  bad_format: Le format « {word} » n'existe pas. Le seul est « gift ».
  one_file: Indique un fichier, et un seul, où écrire les questions.
  done:
    one: Une question écrite dans « {file} » (tirage n° {seed}).
    many: "{n} questions écrites dans « {file} » (tirage n° {seed})."
  left_out: "Laissés de côté, car il leur faut un plateau ({n}) :"
