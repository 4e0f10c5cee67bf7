"""Getting boards and letters to Telegram, within its limits and through its errors."""
