"""One roll or one effect of the 2024 rules: pure, standard library only, no French.

A rule takes a situation and `Dice`, and returns its outcome with a typed trace.
`odds` replays that same rule over everything the dice can show.
"""
