# La fiche du héros, et la page où l'on recopie la sienne.
label:
  name: Nom
  initiative: Initiative
  ac: CA
  hp: PV
  speed: Vitesse
  attacks: Attaques
  bonus: Bonus
  damage: Dégâts
  spells: Sorts
  saves: Sauvegardes
of: Ta fiche
intro: Recopie les nombres de ta fiche. Le dessin te montre où les chercher.
base: "C'est {name} qui te prête ses pouvoirs."
change: Changer de héros
private: Ces nombres ne sont enregistrés que dans ce navigateur.
plan: "Le plan d'une fiche : le nom, la CA et les PV sont en haut, l'initiative et la Vitesse juste dessous, puis les attaques. Les sauvegardes sont à gauche, et les sorts au dos."
verso: au dos
field:
  name: Nom du héros
  ac: Classe d'armure (CA)
  hp: PV maximum
  initiative: Initiative
  squares: Vitesse
  weapon: Arme {rank}
  bonus: Bonus
  damage: Dégâts
  spell_attack: Attaque de sort
  spell_dc: DD de sauvegarde
no_weapon: Aucune
more_saves: Mes jets de sauvegarde
save: Enregistrer
saved: C'est enregistré. Le parcours, la table et le donjon utilisent ces nombres.
saved_partly: Tout est enregistré, sauf ce qui est signalé plus haut.
saved_with_doubt: C'est enregistré. Jette quand même un œil à la question posée plus haut.
reset: Effacer mes nombres
undo: Retrouver mes nombres
to_path: Reprendre le parcours
to_table: Aller à la table
# Un nombre étonnant est gardé, avec une question.
odd:
  ac: "{value}, vraiment ? Au début, une CA va plutôt de 10 à 19. Cherche le bouclier, en haut de ta fiche."
  hp: "{value} PV, vraiment ? Au niveau 1, on en a plutôt 6 à 16. Si ton héros est plus avancé, ses pouvoirs resteront ici ceux du niveau 1."
  initiative: "{value}, vraiment ? Il s'agit du petit bonus que tu ajoutes au d20, souvent entre −1 et +5."
  squares: "{value}, vraiment ? On avance souvent de 9 m. Si ta fiche compte autrement, écris « 30 pieds » ou « 6 cases »."
  bonus: "{value}, vraiment ? Au début, ce bonus va plutôt de +2 à +7."
  damage: "{value}, vraiment ? Au début, on lance un ou deux dés et on ajoute 5 au plus, comme 1d8 + 3."
  spell_attack: "{value}, vraiment ? Au début, ce bonus va plutôt de +3 à +7."
  spell_dc: "{value}, vraiment ? Au début, ce DD va plutôt de 11 à 15."
  save: "{value}, vraiment ? Recopie le petit bonus, souvent entre −1 et +6, et pas la valeur de la caractéristique."
# Ce qu'on ne sait pas lire n'est pas gardé.
unread:
  whole: "Est-ce bien ce que dit ta fiche ? Il faut ici un nombre entier, de {low} à {high}. En attendant, ça reste {kept}."
  squares: "Est-ce bien ce que dit ta fiche ? Il faut ici une distance de {low} à {high}, comme « 9 m ». En attendant, ça reste {kept}."
  damage: "Est-ce bien ce que dit ta fiche ? Écris par exemple 1d8 + 3, avec {most} dés au plus, du d4 au d12. En attendant, ça reste {kept}."
  name: "As-tu un nom plus court ? Il y a la place pour {most} caractères. En attendant, ça reste {kept}."
