"""Kettii, a two-dice race on three rings."""
