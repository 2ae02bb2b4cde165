"""The app's index.html: the served page, with the account of the app's start written into it."""

import hashlib
import math
from base64 import b64encode
from collections.abc import Mapping

# Pyodide has static blocks, which Safari cannot parse before 16.4.
_PROBE = 'class Probe { static { document.getElementById("app-status").dataset.probed = ""; } }'
_HEAD = """\
<meta http-equiv="content-security-policy"
    content="default-src 'self'; script-src 'self' {hashes}; base-uri 'none'">
  <meta name="kiitos-version" content="{version}">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="app/icon-192.png">
  <link rel="stylesheet" href="app/account.css">"""
_STATUS = """\
<p id="app-status" role="status" data-scripts="{scripts}"><span>Getting the app ready: \
downloading the judge and its words, up to {megabytes} MB. This happens only once.</span></p>"""
_ABOUT = """\
<footer id="app-about">
        <p>Includes the UK Advanced Cryptics Dictionary.
          Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.</p>
        <p><a href="NOTICES.txt" target="_blank">Notices and licences</a></p>
      </footer>"""


def app_page(files: Mapping[str, bytes], version: str) -> bytes:
    """`files` are the site's, with the served index.html among them."""
    account = files["account.js"].decode().replace("\r\n", "\n")  # As a browser would hash it.
    scripts = [path for path in sorted(files) if path.endswith(".js") and "pyodide" not in path]
    megabytes = math.ceil(sum(map(len, files.values())) / 1e6)
    hashes = " ".join(map(_allowed, [_PROBE, account]))
    status = _STATUS.format(scripts=" ".join([*scripts, "app/release.js"]), megabytes=megabytes)
    page = files["index.html"].decode()
    for mark, text in {
        '<script type="module" src="main.js"></script>': _HEAD.format(
            hashes=hashes, version=version
        ),
        "<!-- The app's notices -->": _ABOUT,
        "<!-- The app's status -->": status,
        "</body>": f'<script>{_PROBE}</script>\n<script type="module">{account}</script>\n</body>',
    }.items():
        before, after = page.split(mark)
        page = before + text + after
    return page.encode()


def _allowed(script: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
