"""« Prêt pour samedi »: beats, each one screen with one thing to do, in the learner's numbers."""
