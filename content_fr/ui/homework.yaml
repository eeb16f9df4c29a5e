# Les devoirs : les codes collés par l'enseignant.
field: Un élève par ligne, avec son nom et son code ({limit} lignes au plus)
example: "Léa Martin : B7K2-9QXM-41TD"
take: Lire les codes
forget: Tout effacer
privacy: Les noms ne sont enregistrés nulle part. Le serveur les oublie quand tu quittes cette page, alors télécharge le tableau si tu veux le garder. Un élève peut emprunter un code ou sauter une étape, donc n'en fais pas une note.
empty: Colle d'abord les noms et les codes.
too_long: "Ce texte dépasse {limit} caractères : rien n'a été lu. Colle une classe à la fois."
too_many: "Ce texte dépasse {limit} lignes : rien n'a été lu. Colle une classe à la fois."
read:
  one: "**Un code lu.**"
  many: "**{n} codes lus.**"
finished:
  one: Un élève est allé au bout de « Prêt pour samedi ».
  many: "{n} élèves sont allés au bout de « Prêt pour samedi »."
nobody_finished: Personne n'est allé au bout de « Prêt pour samedi ».
refused:
  one: "Une ligne n'a pas pu être lue :"
  many: "{n} lignes n'ont pas pu être lues :"
noted:
  one: "Une ligne est à vérifier :"
  many: "{n} lignes sont à vérifier :"
line:
  number: Ligne {line}
  no_code: Il n'y a pas de code sur cette ligne.
  mistyped: "Ce code est mal recopié : un caractère est faux, ou il en manque."
  newer: Ce code vient d'une version plus récente du cours.
  two_codes: Il y a plusieurs codes sur cette ligne. Mets-en un par ligne.
  too_long: Cette ligne dépasse {limit} caractères.
  no_name: Ce code a été lu, mais il manque le nom.
  repeated: C'est un doublon de la ligne {line}, compté une seule fois.
  namesake: La ligne {line} a le même nom, avec un autre code. Les deux sont comptées ; si c'est le même élève, efface l'ancienne.
name:
  no_name: Sans nom (ligne {line})
  namesake: "{name} (ligne {line})"
go_over: À reprendre en classe
no_mistake: Aucune question n'est à revoir.
no_question: Personne n'a encore répondu aux questions du chapitre. Les erreurs faites dans le parcours ne sont pas notées dans le code.
missed_by:
  one: À revoir pour un élève sur {tried}
  many: À revoir pour {n} élèves sur {tried}
more:
  one: Une autre erreur
  many: "{n} autres erreurs"
project: Projeter
project_named: Projeter « {title} », dans un nouvel onglet
by_pupil: Élève par élève
show: Partie du cours
overview: Vue d'ensemble
column:
  pupil: Élève
  path: Prêt pour samedi
  games: Défis et combats
  missed: À revoir
standing: {mastered: acquis, missed: à revoir, untried: pas encore fait}
path:
  done: Fini
  begun: En cours
  unbegun: Pas commencé
  unknown: Inconnu (ancien code)
  at: Étape {rank} sur {length}
stars:
  one: Une étoile au premier combat
  many: "{n} étoiles au premier combat"
stars_key: étoiles du premier combat
csv:
  download: Télécharger le tableau (CSV)
  file: devoirs.csv
  column:
    pupil: Élève
    path: Prêt pour samedi
    rank: Étape atteinte
    length: Étapes du parcours
    stars: Étoiles du premier combat
    mastered: Questions acquises
    missed: Questions à revoir
    games: Défis et combats réussis
  idea: "{part} : {title}"
  standing: {mastered: acquis, missed: à revoir, untried: ""}
  # Expression régulière, lue sur un nom sans majuscules ni accents : ce qu'un tableur convertirait.
  converted: >-
    (vrai|faux|true|false)$
    | (janv?(ier)?|fevr?(ier)?|feb|mars?|avr(il)?|apr|mai|may|juin|jun|juil(let)?|jul|aout|aug|sept?(embre)?|oct(obre)?|nov(embre)?|dec(embre)?
    | january|february|march|april|june|july|august|september|october|november|december
    | lun(di)?|mar(di)?|mer(credi)?|jeu(di)?|ven(dredi)?|sam(edi)?|dim(anche)?|eur)\W*\d
# Pour trouver le nom sur une ligne. Les listes sont sans majuscules ni accents.
words:
  # Un seul de ces mots fait d'un morceau de ligne une phrase, et non un nom.
  message: code codes bonjour bonsoir salut coucou voici voila merci cordialement devoir devoirs lien progression parcours je appelle fini soiree journee envoye desole desolee
  # Dans une phrase, ceux-ci ne font pas partie du nom.
  idle: >-
    a ai au aux avec beaucoup bien bon bonne c ca ce cela cet cette classe comme d dans de demain demande des du en envoie est et
    fait ici il iphone j la le les ma mais mes moi mon nom par pardon pas pour prenom pret prof que qui re retard revoir samedi signe son
    suis sur te termine tout un une vous votre weekend week-end y
  # Expressions régulières : ce qui annonce un nom, et celui à qui l'on écrit.
  label: '(?:^|(?<=[\s,]))(?:nom|pr[ée]nom|[ée]l[èe]ve|^de)\s?:'
  teacher: \b(?:(?:[Mm]adame|[Mm]onsieur|Mme|Mr)\b\.?|M\.)(?:\s+[A-ZÉ][\w-]*(?=\s*[,.!]))?
  name: nom noms prenom prenoms eleve eleves name
  title: code codes de du des d l la le et ton votre progression classe groupe date heure horodateur adresse e mail email courriel famille devoir devoirs n no numero
