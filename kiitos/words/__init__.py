"""Questions about words: what they mean, how they are spelt, and which ones fit."""
