"""Reading word lists as people publish them.

`unpacking` turns a file into text, `formats` hands that to the module for its format, `sifting`
tells the words from the other entries, and `reading` joins the lists into one source.
"""
