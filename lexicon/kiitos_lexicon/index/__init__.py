"""A compiled set of words: its file, its bitsets and its move tables."""
