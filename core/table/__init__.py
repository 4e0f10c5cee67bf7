"""One sitting of any game: lobby, seats, clocks and results. Pure: time and luck are passed in."""
