"""Serving a site from memory, so that no request can reach a file on disk."""

import re
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import unquote

from ..errors import AdjudicatorError
from .addresses import edition_of
from .offline import TYPES

_FOR_GOOD = "max-age=31536000, immutable"


class SiteServer(ThreadingTCPServer):
    """Not an HTTPServer, which can wait long on a name lookup as it starts."""

    daemon_threads = True

    def __init__(self, host: str, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        # Elsewhere this frees a port that was just given up. On Windows it would share one that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Request)
        except (OSError, TypeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise AdjudicatorError(
                f"Cannot serve on {host}, port {port}: {cause}. Try another --port or --host."
            ) from None
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"


class _Request(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._start())

    def do_HEAD(self) -> None:
        self._start()

    def _start(self) -> bytes:
        path, _, query = self.path.partition("?")
        name = unquote(path).lstrip("/")
        name += "index.html" if not name or name.endswith("/") else ""
        data = self.server.files.get(name, b"")
        if data:
            # Over plain http no service worker runs, so these headers alone spare a phone the downloads.
            tag = f'"{edition_of(data)}"'
            is_held = self.headers["If-None-Match"] == tag
            names_an_edition = re.fullmatch("[0-9a-f]{8}", query) and not name.endswith(".html")
            self.send_response(HTTPStatus.NOT_MODIFIED if is_held else HTTPStatus.OK)
            self.send_header("ETag", tag)
            self.send_header("Cache-Control", _FOR_GOOD if names_an_edition else "no-cache")
            if is_held:
                self.end_headers()
                return b""
            self.send_header("Content-Type", TYPES.get(name.rpartition(".")[2], "application/octet-stream"))
        elif f"{name}/index.html" in self.server.files:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{name}/")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def log_message(self, format: str, *args: object) -> None:
        """A GM has no use for a log of requests."""
