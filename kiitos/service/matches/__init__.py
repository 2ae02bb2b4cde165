"""Whole games on phones: `playing` holds the calls for any program, and `screen` the page's."""
