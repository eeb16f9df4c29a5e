"""Slides drawn by hand for blocks of the course: `content_fr/slides/`, and its pictures."""
