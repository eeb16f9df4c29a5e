"""The same blocks, cut into slides for a projector."""
