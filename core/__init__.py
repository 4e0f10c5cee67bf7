"""The games, the table and the store. Knows nothing of Telegram."""
