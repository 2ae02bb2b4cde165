"""docs/api.md is written from the docstrings, and holds every promised name."""

import re
import runpy

from support.shell import ROOT
from support.surface import python_names

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
UNWRITTEN = {"", "self", "args", "kwargs"}  # Python gives a protocol the last two.


def test_the_page_is_as_the_docstrings_now_give_it():
    fresh = runpy.run_path(str(ROOT / "tools/api_reference.py"))["page"]()
    assert fresh == PAGE, "docs/api.md is stale: run make docs"


def test_the_page_has_every_name_member_and_parameter_of_the_running_library():
    modules = dict(re.findall(r"^## (\S+)\n(.*?)(?=^##)", PAGE, re.M | re.S))
    entries = {
        heading.lower().replace(".", "").replace(" ", "-"): text
        for heading, text in re.findall(r"^### ([\w. ]+)\n(.*?)(?=^##|\Z)", PAGE, re.M | re.S)
    }
    missing = []
    for line in python_names():
        module, name, member, parameter = re.match(
            r"(\S+):(\w+)\.?(\w*)(?: (?:needs|takes) (\w+))?", line
        ).groups("")
        (anchor,) = re.findall(rf"\[`{name}`\]\(#([\w-]+)\)", modules[module])
        if not {member, parameter} - UNWRITTEN <= set(re.findall(r"\w+", entries[anchor])):
            missing.append(line)
    assert not missing, "\n".join(missing)
