"""Whose turn it is and what it may still do. Pure, standard library only, no French."""
