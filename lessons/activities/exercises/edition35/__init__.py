"""The 3.5 annex: its rules for examples, their words, and its exercises."""
