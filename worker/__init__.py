"""Whatever no person taps: loan ticks, computer moves, reminders, timeouts, results and reviews."""
