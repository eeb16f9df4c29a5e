"""French words and numbers, safe HTML, and what a learner types."""
