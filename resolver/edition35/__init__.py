"""The 3.5 rules of the annex. They share dice and odds with the 2024 ones, and nothing else.

The game mechanics stated here are Open Game Content (content_fr/OGL-1.0a.txt).
"""

from fractions import Fraction

SQUARE = Fraction(3, 2)
