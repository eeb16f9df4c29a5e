"""The shipped course: its lessons, routes and addresses, and a learner's way through it."""
