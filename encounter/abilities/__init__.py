"""Everything that a creature can do, as entries for the engine to read."""
