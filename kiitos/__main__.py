"""`python -m kiitos` is the `kiitos` command."""

import runpy

if __name__ == "__main__":
    runpy.run_module("kiitos_cli", run_name="__main__")
