"""What a released app stored in a browser: tests/formats holds a dump of each format."""

import pytest
from playwright.sync_api import expect

from support.hosting import PATIENCE_MS
from support.phones import Phone
from support.shell import FORMATS

pytestmark = pytest.mark.app

RESTORE = """async (dump) => {
  const stored = JSON.parse(dump);
  Object.assign(sessionStorage, stored.sessionStorage);
  const opening = indexedDB.open(stored.database, stored.version);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore("files", { keyPath: "path" });
    for (const { text, ...file } of stored.files) {
      files.put({ ...file, data: new TextEncoder().encode(text) });
    }
    opening.result.createObjectStore("state").put(stored.revision, "revision");
  };
  await new Promise((opened) => (opening.onsuccess = opened));
  opening.result.close();
}"""


def test_the_games_house_words_and_waiting_entry_of_format_1_are_all_there(browser, host):
    """Release 1.1.0 had booked Ana's 5 cards, and was still saving Väinö's 6."""
    browser.clock.install()
    phone = Phone(browser, host.address + "NOTICES.txt")
    phone.address = host.address
    phone.page.evaluate(RESTORE, (FORMATS / "browser-1.json").read_text(encoding="utf-8"))
    for _ in range(2):  # The waiting entry is booked only once.
        phone.page.goto(host.address)
        expect(phone.button("Rules")).to_be_visible(timeout=PATIENCE_MS)
        phone.open("Score pad")
        phone.sees("Väinö takes 6", "#story")
        phone.is_idle()
        assert phone.totals() == [5, 6]
    phone.judge("sheep", then="NO")
    phone.judge("blarg", then="YES")
    phone.open("Games")
    phone.sees("Dee wins")
