"""The one screen on which fights and puzzles are played."""
