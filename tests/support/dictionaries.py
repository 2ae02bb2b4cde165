"""The dictionaries and programs that a system has installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

GCIDE = Path("/usr/share/dictd/gcide")

needs_wordnet = pytest.mark.skipif(not shutil.which("wn"), reason="apt install wordnet")
needs_gcide = pytest.mark.skipif(
    not GCIDE.with_suffix(".index").exists(), reason="apt install dict-gcide"
)


def write_dict(path, articles, *options, zipped=True):
    """A dictionary of headwords and their texts, made by DICT's own programs."""
    if not (shutil.which("dictfmt") and shutil.which("dictzip")):
        pytest.skip("apt install dictfmt dictzip")
    source = "".join(f":{headword}:{text}\n" for headword, text in articles.items())
    path.parent.mkdir(exist_ok=True)
    command = ["dictfmt", "-j", "--utf8", "--quiet", *options, path]
    subprocess.run(command, input=source.encode(), check=True, capture_output=True)
    if zipped:
        subprocess.run(["dictzip", f"{path}.dict"], check=True)
