"""Talking to Redis: connections, scripts, batches, outages, the shared clock and heartbeats."""
