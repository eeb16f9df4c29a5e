"""The « À toi » exercises, as pure state machines that one play drives."""
