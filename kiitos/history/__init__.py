"""Looking back over saved games."""
