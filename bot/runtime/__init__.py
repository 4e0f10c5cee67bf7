"""Running as a service: settings, logs, Redis, updates and health."""
