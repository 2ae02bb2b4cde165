"""Telling people where the page is."""

import segno

from kiitos.plumbing.messages import printable
from kiitos_cli.terminal.output import paint, say, writes_unicode
from kiitos_cli.web.addresses import addresses

LOOPBACK = "127.0.0.1"


def invite_this_computer(port: int) -> None:
    say(f"Kiitos is at http://{LOOPBACK}:{port}/ on this computer. For phones, add --lan.")


def invite_phones(port: int, key: str, chosen_host: str | None) -> None:
    def link(host: str) -> str:
        return f"http://{host}:{port}/?key={key}"

    found = addresses()
    host = chosen_host or next((each.host for each in found if each.is_likely), None)
    if host:
        say(_qr_code(link(host)))
        say(f"Scan the code on this network, or open {link(host)}")
    else:
        say("This computer is on no network, so no phone can reach it.")
        say("Join a Wi-Fi network or a phone's hotspot, then start Kiitos again.")
        say(f"On this computer, open {link(LOOPBACK)}")
    if others := [each for each in found if each.host != host]:
        say(f"It has other addresses. For a code to one of them, add --address {others[0].host}")
        for other in others:
            say(f"  {link(other.host)}  ({printable(other.adapter)})")


def _qr_code(address: str) -> str:
    """Light on dark, with two rows to a line so that the code is square."""
    rows = [[not dark for dark in row] for row in segno.make_qr(address).matrix_iter(border=2)]
    if not writes_unicode():
        return "\n".join("".join("##" if light else "  " for light in row) for row in rows)
    rows.append([False] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )
    return "\n".join(paint(line, fg="bright_white", bg="black") for line in lines)
