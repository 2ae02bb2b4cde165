"""What any program needs, and knows nothing of the game: JSON, messages and typed answers."""
