"""`art-de-la-guerre check`: everything that can be wrong with content, all at once."""
