hosting-stopped = ⏹ The bot's host has stopped this game. Nobody's rating changes.
hosting-lobby-closed = ⏹ The bot's host has closed this lobby.
