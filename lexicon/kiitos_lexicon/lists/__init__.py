"""Reading word lists as people publish them."""
