"""What a learner does: questions, exercises, the grid and the lab. None imports another."""
