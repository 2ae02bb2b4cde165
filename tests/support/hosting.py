"""A static web host on loopback, which a test can stop, stall or change."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

SUB_PATH = "/club/pöytä 1/"
PATIENCE_MS = 90_000  # For the app to start for the first time, on a busy machine.


class Host(ThreadingHTTPServer):
    """It serves `folder` at `address`, and knows no type for WebAssembly."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = Path(folder)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + quote(SUB_PATH)
        self.sent = []  # The names of the files that were asked for.
        self.stalled = {}  # A file's name, and the event that it waits for.
        self.cut = set()  # The names of the files that break off half way.
        self.types = {".wasm": "application/octet-stream"}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stall(self, name):
        """Returns the function that lets the file go."""
        self.stalled[name] = threading.Event()
        return self.stalled[name].set

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that is closed leaves in mid-file."""

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        name = unquote(urlsplit(path).path).removeprefix(SUB_PATH) or "index.html"
        self.server.sent.append(name)
        if name in self.server.stalled:
            self.server.stalled[name].wait(120)
        return str(self.server.folder / name.lstrip("/"))

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # A test writes two versions within a second.
        super().do_GET()

    def copyfile(self, source, outputfile):
        data = source.read()
        is_cut = any(source.name.endswith(name) for name in self.server.cut)
        outputfile.write(data[: len(data) // 2] if is_cut else data)

    def guess_type(self, path):
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, *_):
        pass
