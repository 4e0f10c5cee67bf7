hosting-not-listed = 🔒 Sorry, this bot is private. To start games here, give its owner your id: <code>{ $id }</code>
hosting-guest = 🎲 This bot is private, and you are its guest. You can play wherever its members invite you. To start games yourself, give its owner your id: <code>{ $id }</code>
hosting-group-not-listed = 🔒 Sorry, this bot is private. To play in this group, give its owner the chat's id: <code>{ $id }</code>

hosting-stopped = ⏹ The bot's owner has stopped this game. Nobody's rating changes.
hosting-lobby-closed = ⏹ The bot's owner has closed this lobby.

hosting-banned = ⛔ The owner has banned you from this bot. To delete your data, send me /forgetme in private.
