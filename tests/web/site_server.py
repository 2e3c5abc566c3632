"""The unpacked package on loopback, as the plainest static host would serve it."""

import functools
import http.server
import tempfile
import threading
import zipfile
from pathlib import Path


def newest_package() -> Path:
    packages = Path(__file__).parents[2] / "build/packages"
    found = sorted(packages.glob("fitlab-*-web.zip"), key=lambda path: path.stat().st_mtime)
    if not found:
        raise SystemExit("Run scripts/package web first.")
    return found[-1]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Site:
    """Serves the package from a subfolder, with no special headers."""

    def __init__(self) -> None:
        self._root = tempfile.TemporaryDirectory()
        course = Path(self._root.name, "my course")
        with zipfile.ZipFile(newest_package()) as package:
            package.extractall(course)
        self.folder = next(course.iterdir()).rename(course / "fitlab")
        handler = functools.partial(QuietHandler, directory=self._root.name)
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}/my%20course/fitlab/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        self._root.cleanup()
