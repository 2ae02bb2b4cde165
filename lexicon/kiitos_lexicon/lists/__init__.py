"""Reading word lists as people publish them, in one pipeline.

`unpacking` gives a file's bytes, `formats` makes their text a table, `columns` finds the words in
it, `cells` cleans each, `sifting` tells words from other entries, and `reading` joins the lists.
"""
