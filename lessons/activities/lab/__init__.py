"""The laboratory: any attack or save, its odds, and the address that reproduces it."""
