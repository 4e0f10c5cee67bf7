"""Buttons: their actions, their data and their layout."""
