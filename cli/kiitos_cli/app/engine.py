"""The Python side of the app. It runs under Pyodide, where `static/app/python.js` calls it."""

import json
import os
import random

from kiitos import KiitosError, Lexicon, Rules
from kiitos.service import Service
from kiitos.storage.house import HouseWords
from kiitos_cli.web.statuses import refused


class Engine:
    """The builder's words and rules are in `choices`, and the user's own files are in `home`."""

    def __init__(self, choices: str, home: str) -> None:
        random.seed()  # Every start from a snapshot would otherwise draw the same numbers.
        with open(os.path.join(choices, "settings.json"), encoding="utf-8") as file:
            settings = json.load(file)
        self._rules = Rules.from_json(settings["rules"])
        own_words = os.path.join(choices, "words.kiitos")
        words = Lexicon.open(own_words) if os.path.exists(own_words) else Lexicon.default()
        self._lexicon = HouseWords(os.path.join(choices, "house.txt")).over(words)
        self._home = home
        self._service: Service | None = None

    def close(self) -> None:
        """Let go of the files in `home`. The next call reads them afresh."""
        if self._service:
            self._service.close()
        self._service = None

    def answer(self, kind: str, name: str, request: str) -> str:
        """`Service.ask` or `Service.change`, with the `status` and `body` that HTTP would give."""
        try:
            if self._service is None:
                self._service = Service(self._home, rules=self._rules, lexicon=self._lexicon)
            call = self._service.change if kind == "change" else self._service.ask
            status, body = 200, call(name, json.loads(request))
        except KiitosError as error:
            status, body = refused(error)
            body["error"] = body["error"].replace("another phone", "another tab")
        if "meanings_error" in body:  # Here, a dictionary that cannot be read has not arrived yet.
            body["meanings_error"] = "The meanings have not finished downloading."
        return json.dumps({"status": status, "body": body})
