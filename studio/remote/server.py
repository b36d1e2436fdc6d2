"""The web server: its few files, the picture in play, its one socket, and who is let in."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol

from aiohttp import WSMsgType, web
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from resources import resource
from studio.remote.brand import small_logo
from studio.remote.connections import CloseCode, Listener, PhoneConnection
from studio.ui.images import picture_reader

LONGEST_MESSAGE = 1024
MOST_STRANGERS = 32
"""Open pages that have no token. The oldest gives way, so strangers cannot keep a player out."""
MOST_CONNECTIONS = 200
_HEARTBEAT_SECONDS = 10
_LARGEST_PICTURE = QSize(960, 960)
_JPEG_QUALITY = 80
_FILES = {
    "/": (("web", "phone.html"), "text/html; charset=utf-8"),
    "/host": (("web", "phone.html"), "text/html; charset=utf-8"),
    "/phone.css": (("web", "phone.css"), "text/css; charset=utf-8"),
    "/phone.js": (("web", "phone.js"), "text/javascript; charset=utf-8"),
    "/logo.svg": (("icons", "logo.svg"), "image/svg+xml"),
    "/font.ttf": (("fonts", "Montserrat.ttf"), "font/ttf"),
}


class MessageHandler(Protocol):
    """What the server passes the phones' messages to."""

    connections: list[PhoneConnection]

    def receive(self, connection: PhoneConnection, text: str) -> None: ...

    def disconnected(self, connection: PhoneConnection) -> None: ...

    def picture(self, address: str) -> Path | None: ...

    def logo(self, address: str) -> Path | None: ...


class PhoneServer:
    """The web server for the phones, which runs on the window's loop until it is stopped."""

    def __init__(self, address: str, port: int, handler: MessageHandler) -> None:
        """Raises `OSError` if the port is taken or the address is gone."""
        self._listener = Listener(address, port)
        self.port = self._listener.port
        self.authority = address if self.port == 80 else f"{address}:{self.port}"
        self._handler = handler
        self._stopping = asyncio.Event()
        self._encoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="phones")
        self.running = asyncio.ensure_future(self._run())

    def stop(self) -> None:
        """The port is free at once."""
        self._listener.close()
        self._stopping.set()
        for connection in list(self._handler.connections):
            connection.abort()

    async def _run(self) -> None:
        application = web.Application(
            middlewares=[self._check_origin], client_max_size=LONGEST_MESSAGE
        )
        for path, (parts, kind) in _FILES.items():
            application.router.add_get(path, partial(_file, resource(*parts).read_bytes(), kind))
        application.router.add_get("/picture/{ticket}", self._picture)
        application.router.add_get("/logo/{name}", self._logo)
        application.router.add_get("/socket", partial(self._serve_socket, hosting=False))
        application.router.add_get("/host/socket", partial(self._serve_socket, hosting=True))
        runner = web.AppRunner(
            application, access_log=None, keepalive_timeout=5, shutdown_timeout=0.1
        )
        await runner.setup()
        assert runner.server
        listening = asyncio.ensure_future(
            self._listener.accept_forever(partial(self._accept, runner.server))
        )
        try:
            await self._stopping.wait()
        finally:
            listening.cancel()
            await asyncio.wait([listening])
            await runner.cleanup()
            self._encoder.shutdown(wait=False, cancel_futures=True)

    def _accept(self, server: web.Server) -> asyncio.BaseProtocol:
        """Past the limit the oldest connection gives way, unless it is a known phone's."""
        known = {
            connection.transport for connection in self._handler.connections if connection.phone
        }
        others = [
            each for each in server.connections if each.transport and each.transport not in known
        ]
        for each in others[: 1 - MOST_CONNECTIONS]:
            each.force_close()
        return server()

    @web.middleware
    async def _check_origin(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """Another site's page, even under a name that points here, gets nothing."""
        origin = f"http://{self.authority}"
        if request.headers.get("Host") != self.authority:
            raise web.HTTPMisdirectedRequest
        own = None if request.path.endswith("/socket") else origin
        if request.headers.get("Origin", own) != origin:
            raise web.HTTPForbidden
        return await handler(request)

    async def _picture(self, request: web.Request) -> web.Response:
        if path := self._handler.picture(request.path):
            # A missing file raises, and so is not cached as missing.
            with suppress(FileNotFoundError):
                jpeg = await asyncio.wrap_future(self._encoder.submit(_small_jpeg, path))
                # It may have left the display in the meantime.
                if self._handler.picture(request.path):
                    headers = {"Content-Type": "image/jpeg", "Cache-Control": "no-store"}
                    return web.Response(body=jpeg, headers=headers)
        raise web.HTTPNotFound

    async def _logo(self, request: web.Request) -> web.Response:
        if path := self._handler.logo(request.path):
            with suppress(FileNotFoundError):
                png = await asyncio.wrap_future(self._encoder.submit(small_logo, path))
                return await _file(png, "image/png", request)
        raise web.HTTPNotFound

    async def _serve_socket(self, request: web.Request, *, hosting: bool) -> web.WebSocketResponse:
        websocket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, compress=False, timeout=1
        )
        await websocket.prepare(request)
        if request.transport is None:
            return websocket
        connections, connection = (
            self._handler.connections,
            PhoneConnection(websocket, request.transport, hosting=hosting),
        )
        for stranger in [other for other in connections if other.phone is None][
            : 1 - MOST_STRANGERS
        ]:
            stranger.abort()
        connections.append(connection)
        try:
            async for message in websocket:
                if self._stopping.is_set():
                    break
                if not connection.within_rate():
                    await websocket.close(code=CloseCode.TOO_FAST)
                elif message.type is WSMsgType.TEXT and not connection.close_code:
                    self._deliver(connection, message.data)
        finally:
            connections.remove(connection)
            self._handler.disconnected(connection)
        return websocket

    def _deliver(self, connection: PhoneConnection, text: str) -> None:
        try:
            self._handler.receive(connection, text)
        except Exception as error:
            # aiohttp would only log it. The host should hear of it, as of any other fault.
            context = {"message": "A phone's message failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)


@lru_cache(maxsize=1)
def _small_jpeg(path: Path) -> bytes:
    """The pixels alone, since a file's name or tags may give the answer away."""
    reader = picture_reader(path)
    size = reader.size()
    if size.boundedTo(_LARGEST_PICTURE) != size or reader.format() == b"svg":
        size.scale(_LARGEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise FileNotFoundError(path)
    card, buffer = QImage(image.size(), QImage.Format.Format_RGB32), QBuffer()
    card.fill(Qt.GlobalColor.white)
    with QPainter(card) as painter:
        painter.drawImage(card.rect(), image)
    writer = QImageWriter(buffer, b"jpg")
    writer.setQuality(_JPEG_QUALITY)
    writer.write(card)
    return bytes(buffer.data().data())


async def _file(content: bytes, kind: str, request: web.Request) -> web.Response:
    policy = (
        f"default-src 'self'; connect-src ws://{request.host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {
        "Content-Type": kind,
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "max-age=86400" if kind.startswith("font") else "no-cache",
    }
    return web.Response(body=content, headers=headers)
