# Une partie du cours, une étape à la fois.
where: Étape {rank} sur {count}
open: "{title}, étape {rank} sur {count} : voir toutes les étapes"
list: Les étapes
part: Partie {rank} sur {count}
close: Fermer la liste
done: Fait
here: Tu es ici
legend: Va où tu veux. Une étape est cochée quand tu as réussi ses questions.
continue: Continuer
skip: Passer
back: Retour
next_part: "Ensuite : {page}"
whole: Tout lire
stepwise: Lire étape par étape
