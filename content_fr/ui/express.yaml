# Le parcours « Prêt pour samedi ».
where: "{title} · {rank} sur {count} · encore {n} min"
back: Précédent
next: Suivant
review: Revoir ce qui m'a piégé
