"""The course on paper: self-contained HTML for A4, in black and white. `sheets` is the way in."""
