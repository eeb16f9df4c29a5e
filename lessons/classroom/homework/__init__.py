"""Homework without accounts: pasted codes, what they say of a class, and a spreadsheet."""
