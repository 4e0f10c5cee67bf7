"""Getting boards and messages to Telegram, within its limits and through its errors."""
