"""Dictionaries that are installed apart from Kiitos."""
