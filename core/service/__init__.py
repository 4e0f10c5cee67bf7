"""The use cases, for the bot's handlers and the worker alike.

Permissions are checked here, inside the commit.
"""
