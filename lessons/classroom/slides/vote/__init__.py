"""A puzzle or a fight that a class plays on the wall, by show of hands."""
