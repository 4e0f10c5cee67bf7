"""The messages that answer a command or ask a question."""
