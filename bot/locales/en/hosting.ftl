hosting-not-listed = 🔒 Sorry, this bot is private. To start games here, give its owner your id: <code>{ $id }</code>
hosting-group-not-listed = 🔒 Sorry, this bot is private. To play in this group, give its owner the chat's id: <code>{ $id }</code>

hosting-stopped = ⏹ The bot's owner has stopped this game. Nobody's rating changes.
hosting-lobby-closed = ⏹ The bot's owner has closed this lobby.
