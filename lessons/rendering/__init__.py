"""Markdown, traces and states as French HTML and SVG, with their stylesheets."""
