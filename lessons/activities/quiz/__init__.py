"""Questions: their YAML, their draws, their marking, and a learner’s attempts."""
