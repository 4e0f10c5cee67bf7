"""Work that waits: timers, scheduled tasks, and what is to be sent."""
