# Messages destinés aux auteurs de leçons.
ok:
  one: "Tout est en ordre : {n} fichier vérifié, {examples} exemple(s) rejoué(s)."
  many: "Tout est en ordre : {n} fichiers vérifiés, {examples} exemple(s) rejoué(s)."
failed:
  one: "{n} problème à corriger."
  many: "{n} problèmes à corriger."
no_error:
  one: "Aucune erreur : {n} fichier vérifié, {examples} exemple(s) rejoué(s)."
  many: "Aucune erreur : {n} fichiers vérifiés, {examples} exemple(s) rejoué(s)."
warned:
  one: "{n} avertissement."
  many: "{n} avertissements."
warning: "avertissement : {message}"
in_block: "[{id}] {message}"
at_key: "« {key} » : {cause}"
no_file: Ce fichier ou ce dossier n'existe pas.
unreadable: "Ce fichier ne peut pas être lu : vérifie ses droits d'accès."
no_lessons: Ce dossier ne contient aucun fichier .yaml ou .yml.
too_big: "Le fichier est trop gros : la limite est de {limit} ko."
control: "Cette ligne contient un caractère de contrôle invisible (U+{code}, colonne {column}) : efface-le, ou retape ce passage."
piled: "Cette ligne empile trop d'accents sur une lettre : retape-la."
document: "Ce fichier est un document mis en forme (RTF, Word, PDF…) : enregistre-le en texte brut. Dans TextEdit : Format, puis Convertir au format Texte."
damaged: "Le fichier est coupé, abîmé ou mal encodé à cette ligne : enregistre-le de nouveau, en UTF-8."
binary: "Ce fichier ne se lit pas comme du texte : enregistre-le en texte brut, en UTF-8."
legacy_encoding: "Ce fichier a été lu en {encoding}, un ancien encodage : vérifie ses accents, et enregistre-le en UTF-8."
backslash: "Entre guillemets droits, une barre oblique inverse ouvre un code : double-la, ou écris le texte à la ligne après « >- »."
dash: "Cette ligne commence par un tiret long ou une puce : remplace ce signe par le tiret du clavier (-)."
curly: "Des guillemets courbes ou français, que met la correction automatique d'un traitement de texte, ne protègent pas un texte. Remets des guillemets droits dans tout le fichier, et désactive-la."
long_dash: "La correction automatique a allongé le tiret de « >- » : remets celui du clavier, et désactive-la."
after_opening: "« >- » s'écrit ainsi, seul en fin de ligne : le texte vient à la ligne suivante, décalé de deux espaces."
leading_sign: "Un texte qui commence par le signe « {sign} » se met entre guillemets droits, ou à la ligne après « >- »."
after_quote: "Le texte commence par un guillemet droit, et continue après le second : écris-le à la ligne après « >- », ou prends des guillemets français."
bracket_in_braces: "Entre accolades, un texte qui contient un crochet ou une accolade se met entre guillemets droits."
tight_dash: Il manque une espace après le tiret.
no_colon: "Il manque le deux-points après la clé : écris « clé: valeur »."
margin: "Cette ligne de texte est trop à gauche. Après « >- » ou « | », décale toutes les lignes autant, de deux espaces de plus que la clé."
heading: "« {words} » n'est la valeur d'aucune clé. Écris « title: » devant, ou un # pour en faire un commentaire."
misaligned: "L'indentation de cette ligne ne va pas avec celle de la ligne {above}. Les clés d'un même bloc s'alignent, et les tirets d'une même liste aussi."
swallowed: "Cette ligne ressemble à la clé « {key} », mais elle est trop décalée : elle est lue comme la suite du texte. Aligne-la sur les autres clés."
cut_at_hash: "Le signe # ouvre un commentaire : « {lost} » n'est pas affiché. Mets tout le texte entre guillemets droits. Si c'est bien un commentaire, mets deux espaces avant le # et une après."
dropped_sign: "Le signe ! ou & qui ouvre ce texte n'est pas affiché : mets tout le texte entre guillemets droits."
thousands: "« {value} » est lu comme {units}, avec des décimales. Pour des milliers, écris {units}000."
marked_label: "« {key} » s'affiche tel quel : le gras, l'italique, les liens et les termes du glossaire n'y sont pas mis en forme."
half_a_term: "« {words} » s'affiche tel quel : un terme du glossaire prend deux crochets de chaque côté."
missing_dash: "La clé « {key} » revient ici. Si un nouveau bloc ou une nouvelle option commence, il manque sa première ligne ou son tiret ; sinon, n'en garde qu'une."
lone_dash: "« {line} » est lu comme une liste d'un seul élément. Si le tiret est un signe moins, colle-le au nombre."
not_a_table: "Ce tableau s'affiche comme du texte. Il lui faut, sous ses titres, une ligne « |---|---| » avec autant de colonnes qu'eux."
lost_cells: "La ligne « {line} » a plus de cellules que le tableau n'a de titres : les dernières ne s'affichent pas."
one_line: "Une option tient sur une ligne : une liste ou un tableau n'y est pas mis en forme. Mets-les dans le texte de la question."
too_marked: "La leçon dépasse ici la limite de mise en forme : {limit} signes Markdown, lignes et cellules de tableau en tout. Coupe-la en deux."
empty: "Le fichier est vide : il lui faut au moins « title » et « blocks »."
two_documents: "Un second document commence ici : retire ce « --- », un fichier ne contient qu'une leçon."
too_deep: "L'imbrication est trop profonde : la limite est de {limit} niveaux."
too_many: "Le fichier contient trop de valeurs, alias développés : la limite est de {limit}."
tag: "Les étiquettes YAML comme « {tag} » sont refusées. Un texte qui commence par un point d'exclamation se met entre guillemets droits."
star: "Un texte qui commence par *, [, `, @ ou % se met entre guillemets droits, ou à la ligne après « >- ». Un alias (*nom) doit être défini plus haut (&nom)."
text_is_list: "il faut ici un texte, pas une liste. Un texte qui commence par un crochet ou un tiret se met entre guillemets droits, ou à la ligne après « >- »."
number_sign: "Le signe # ouvre un commentaire et coupe le texte : mets tout le texte entre guillemets droits. Si c'est bien un commentaire, ajoute une espace après le #."
odd_space: "Une espace insécable suit le deux-points de la clé : remplace-la par une espace ordinaire."
brace: Un texte qui commence par une accolade ou un crochet se met entre guillemets droits.
colon: "Le deux-points « : » est lu comme une clé : mets tout le texte entre guillemets droits, ou à la ligne après « >- »."
apostrophe: "L'apostrophe referme les guillemets simples : entoure plutôt le texte de guillemets droits doubles."
quote: "Un guillemet droit n'est pas refermé, ou du texte le suit : entoure tout le texte, ou écris-le à la ligne après « >- »."
tab: "Cette ligne est indentée par une tabulation : remplace-la par des espaces."
no_space: Il manque une espace après le deux-points de la clé.
brackets: "Un crochet ou une accolade n'est pas refermé, ou il manque une virgule. Entre accolades, un texte avec de la ponctuation se met entre guillemets droits."
syntax: "Cette ligne ne se lit pas : vérifie son indentation (alignée sur ses voisines) et le deux-points après la clé."
decimal_comma: "Entre crochets ou accolades, la virgule décimale coupe la valeur en deux : écris 1.5, ou mets la valeur entre guillemets droits."
comma: "« {key} » n'a pas de valeur. Entre accolades, une virgule coupe le texte (mets-le entre guillemets droits) et le deux-points est suivi d'une espace."
repeated_key: "La clé « {key} » est écrite deux fois : n'en garde qu'une."
missing_key: Il manque la clé « {key} ».
unknown_key: La clé « {key} » est inconnue ici.
did_you_mean: Voulais-tu écrire « {word} » ?
not_among: "la valeur « {value} » est inconnue. Valeurs possibles : {known}."
too_long: c'est trop long, la limite est de {limit}.
too_short: c'est vide ou trop court, il en faut au moins {limit}.
not_list: il faut ici une liste, entre crochets ou avec un tiret par ligne.
not_mapping: "il faut ici des clés et leurs valeurs, sous la forme « clé: valeur »."
bad_value: cette valeur est vide ou n'a pas la forme attendue.
bad_id: "« {value} » n'est pas un identifiant : lettres, chiffres et tirets seulement, sans espace."
not_number: « {value} » n'est pas un nombre.
not_whole: « {value} » n'est pas un nombre entier.
not_flag: "« {value} » ne convient pas : écris true ou false."
true_words: true yes on oui vrai 1
false_words: false no off non faux 0
out_of_range: "{value} sort des limites, qui vont de {low} à {high}."
formula:
  syntax: "« {value} » n'est pas une formule de dés. Exemple : 2d6 + 3."
  dice: "« {value} » : la limite est de {dice} dés, et il en faut au moins un."
  sides: "« {value} » : la limite est de {sides} faces par dé, et il en faut au moins une."
  modifier: "« {value} » : la limite du modificateur est de {modifier}."
  length: "la formule est trop longue : la limite est de {length} caractères et de {dice} dés."
duplicate_id: L'identifiant « {id} » est déjà pris ({place}).
unknown_term: Le terme « {term} » n'est pas dans le glossaire.
duplicate_term: « {term} » désigne déjà une autre entrée du glossaire.
dead_link: "Le lien « {href} » ne mène nulle part : ni page ni étape de ce nom."
unknown_string: Le texte d'interface « {key} » n'existe pas dans content_fr/ui.
missing_value: Le texte d'interface « {key} » attend la valeur « {name} », que le code ne fournit pas.
card: une carte a soit « term », soit « title » et « text ».
aside_title: un encart replié (aside) a besoin d'un « title ».
range: "il faut deux distances, la normale puis la longue, comme [24, 96]. Entre crochets, une décimale s'écrit avec un point : la virgule coupe la valeur."
total_cover_save: un abri total ne donne pas de jet de sauvegarde, l'effet n'atteint pas la cible.
score: dans « scores », une valeur de {score} ne donne pas le modificateur {modifier}.
hp_over_max: « hp » dépasse « max_hp ».
counters: « successes » et « failures » ne se cochent qu'à 0 PV.
event: "un événement est death_save, ou une seule clé parmi damage, heal, temp_hp et first_aid ; « type » et « critical » ne vont qu'avec damage."
same_name: deux combattants portent le même nom « {name} ». Donne à chacun le sien.
stand_up_alone: stand_up s'écrit seul, sans « + ».
terms_sum: La somme de « bonus_terms » fait {total}, mais le bonus est {bonus}.
unknown_fact: "La clé « {key} » est inconnue dans « expect ». Clés possibles : {known}."
needs_dice: "« {key} » ne peut être attendu qu'avec « dice » (écris « dice: [] » si aucun dé n'est lancé)."
no_such_value: "« {key} » n'existe pas dans cette situation : aucun d20 n'est lancé."
differs: "« {key} » : l'exemple attend {expected}, mais les règles donnent {actual}."
code_order: Cette liste admet {limit} identifiants au plus, une seule fois chacun.
not_in_code: Ajoute « {id} » à la fin de cette liste, pour que les codes de progression le transportent.
too_costly: "La leçon dépasse ici la limite de calcul. Réduis les dés, les combinaisons de « numbers », ou la taille et le nombre des défis."
