"""Drawing and prompts."""
