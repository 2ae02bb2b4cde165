"""The referee for real cards, at a prompt."""
