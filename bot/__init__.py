"""Everything that knows Telegram: handlers in, painter out."""
