"""What lessons refer to by id: weapons, monsters, heroes, terms and beliefs."""
