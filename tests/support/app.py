"""One tab of the offline app."""

import json

from playwright.sync_api import expect

from support.hosting import PATIENCE_MS

CALLS = """async (calls) => {
  const transport = await import("./transport.js");
  const replies = [];
  for (const [kind, name, fields] of JSON.parse(calls)) {
    const refused = ({ status, message }) => ({ status, error: message });
    replies.push(await transport[kind](name, fields).catch(refused));
  }
  return JSON.stringify(replies);
}"""


class Tab:
    """It calls the service as the page does."""

    def __init__(self, browser, address, page=None):
        self.page = page or browser.new_page()
        self.page.goto(address, wait_until="commit")
        self.status = self.page.locator("#app-status")

    def calls(self, calls):
        self.page.wait_for_load_state()
        return json.loads(self.page.evaluate(CALLS, json.dumps(calls)))

    def ask(self, name, /, **fields):
        return self.calls([("ask", name, fields)])[0]

    def change(self, name, /, **fields):
        return self.calls([("change", name, fields)])[0]

    def says(self, text):
        expect(self.status).to_contain_text(text, timeout=PATIENCE_MS)
        return self

    def installed(self):
        return self.says("Ready to work offline")

    def judge(self, word):
        self.page.get_by_label("Word to judge").fill(word)
        self.page.keyboard.press("Enter")
        return self

    def shows(self, text):
        expect(self.page.locator("#verdict")).to_contain_text(text, timeout=PATIENCE_MS)
        return self

    def tap(self, name):
        self.status.get_by_role("button", name=name).click()
        return self

    def pick_up(self, cards):
        game = self.ask("game")["game"]
        entry = {"do": "pick-up", "player": 0, "cards": cards}
        booking = {"game": game["id"], "revision": game["revision"], "ticket": f"{cards} cards"}
        return self.change("game/entries", **booking, entry=entry)

    def negative_pile(self):
        return self.ask("game")["game"]["players"][0]["negative"]

    def devtools(self, command, **parameters):
        return self.page.context.new_cdp_session(self.page).send(command, parameters)
