"""What all that is played shares: the protocol, controls, help, shuffling and stored progress."""
