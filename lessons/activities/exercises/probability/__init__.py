"""The exercises of the maths class, each small enough for a projector's slide."""
