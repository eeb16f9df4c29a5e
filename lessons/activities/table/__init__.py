"""« À la table »: a hero's turn, wounds and death saves, during a real game."""
