"""Words: reading lists, compiling them, and answering queries. Knows no game rule.

Programs import what they need from `kiitos`; this package is its inside.
"""
