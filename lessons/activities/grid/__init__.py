"""Puzzles and fights: scenarios in YAML, and what their grid shows."""
