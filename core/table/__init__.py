"""One sitting of any game: lobby, seats, clocks and its outcome. Pure: time and luck are passed in."""
