"""Kettii in the terminal."""
