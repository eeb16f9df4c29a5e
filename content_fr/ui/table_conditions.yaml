# « À la table » : ce que chaque état change pour celui qui le subit.
# `move` : son déplacement. `attack` : ce qu'il peut faire. `against` : les attaques contre lui. `more` : le reste.
blinded:
  attack: Tu attaques avec le **désavantage**.
  against: On t'attaque avec l'avantage.
  more: Tu rates les tests qui demandent de voir.
charmed:
  attack: Tu ne peux **ni attaquer ton charmeur**, ni le viser avec un effet qui blesse.
  more: Il a l'avantage pour te convaincre.
deafened:
  more: Tu n'entends rien, et tu rates les tests qui demandent d'entendre.
exhaustion:
  move: Tu perds 1 case de Vitesse par niveau.
  attack: Tu **retires 2 par niveau** à chaque d20.
  more: Le niveau 6 est mortel. Un repos long retire un niveau.
frightened:
  move: Tu ne peux **pas t'approcher** de ce qui t'effraie.
  attack: Tant que tu l'as en vue, tes attaques et tes tests ont le **désavantage**.
grappled:
  move: Ta **Vitesse est de 0**, et tu ne peux pas te relever.
  attack: Tu attaques avec le **désavantage**, sauf contre celui qui te tient.
  more: Pour te libérer, prends ton action et réussis un test d'Athlétisme ou d'Acrobaties.
incapacitated:
  attack: Tu n'as **ni action, ni action bonus, ni réaction**.
  more: Tu peux bouger, mais pas parler. Ta Concentration prend fin.
invisible:
  attack: Tu attaques avec l'**avantage** ceux qui ne te voient pas.
  against: Ils t'attaquent avec le désavantage.
  more: Tu as l'avantage à l'initiative.
paralyzed:
  attack: Tu ne peux **ni bouger, ni agir, ni réagir**, ni parler, ni te concentrer.
  against: On t'attaque avec l'avantage. Au contact, tout coup qui touche est critique.
  more: Tu rates tes JS de Force et de Dextérité.
petrified:
  attack: Tu ne peux **ni bouger, ni agir, ni réagir**, ni parler, ni te concentrer.
  against: On t'attaque avec l'avantage, mais tu résistes à tous les dégâts.
  more: Tu rates tes JS de Force et de Dextérité. L'état Empoisonné ne t'atteint pas.
poisoned:
  attack: Tes attaques et tes tests ont le **désavantage**.
  more: Tes JS ne changent pas.
prone:
  move:
    one: "**Te relever coûte {n} case**, mais pas ton action. Sinon, tu rampes."
    many: "**Te relever coûte {n} cases**, mais pas ton action. Sinon, tu rampes."
  attack: Au sol, tu attaques avec le **désavantage**.
  against: On t'attaque avec l'avantage au contact, et avec le désavantage de plus loin.
restrained:
  move: Ta **Vitesse est de 0**, et tu ne peux pas te relever.
  attack: Tes attaques et tes JS de Dextérité ont le **désavantage**.
  against: On t'attaque avec l'avantage.
stunned:
  attack: Tu peux bouger, mais tu ne peux **ni agir, ni réagir**, ni parler, ni te concentrer.
  against: On t'attaque avec l'avantage.
  more: Tu rates tes JS de Force et de Dextérité.
unconscious:
  attack: Tu tombes À terre et tu lâches tout. Tu ne peux **ni bouger, ni agir, ni réagir**, ni te concentrer.
  against: Au contact, on t'attaque avec l'avantage, et tout coup qui touche est critique.
  more: Tu rates tes JS de Force et de Dextérité.
