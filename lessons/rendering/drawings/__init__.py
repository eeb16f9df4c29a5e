"""Original inline SVG. Each drawing has a text alternative and never relies on colour alone."""
