"""What is kept on disk: a user's folder, its house words, and saved games."""
