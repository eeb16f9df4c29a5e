"""The rules that an example can name: what each is given, and what it can be asked."""
