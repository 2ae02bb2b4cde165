"""The `kiitos` command."""
