"""From the bytes of a file to checked models, with every problem in French and on its line."""
