## Why the advised move is better than another. Each text follows "A strong player builds …".

versus-chances = Из 100 партий так выигрывают примерно на { $points } больше, чем при другом ходе.
