## Why the advised move is better than another. Each text follows "A strong player builds …".

versus-chances = That wins about { $points } more { $points ->
        [one] game
       *[other] games
    } in 100 than the other move.
