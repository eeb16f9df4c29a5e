"""The kinds of block that a lesson is made of. `registry` lists them."""
