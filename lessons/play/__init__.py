"""What all that is played shares: controls, help, shuffling and stored progress."""
