"""A whole game, driven by the lines that people type. `kiitos.Match` is its public face."""
