"""Finding strangers an opponent, as pure functions."""
