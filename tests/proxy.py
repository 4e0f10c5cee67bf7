"""A small proxy on loopback that wants a password, and leads to one port of loopback alone."""

import asyncio
from base64 import b64encode
from contextlib import suppress
from urllib.parse import quote, urlsplit

USER, PASSWORD = "ann", "hunter2/@:# %"


async def pipe(reader, writer, note=lambda chunk: None):
    """Passes on all that one side sends, and then hangs up on the other."""
    with suppress(OSError):
        while chunk := await reader.read(65536):
            note(chunk)
            writer.write(chunk)
    writer.close()


class Proxy:
    """Speaks HTTP CONNECT or SOCKS5, by its `scheme`."""

    def __init__(self, scheme, target):
        self.scheme, self._target = scheme, ("127.0.0.1", urlsplit(target).port)
        self.sent, self.dropped, self.working = b"", 0, True
        self._writers, self._serving = set(), set()

    def url(self, password=PASSWORD):
        return f"{self.scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    def break_down(self):
        """Hangs up on everybody, until `working` is set again."""
        self.working = False
        for writer in self._writers:
            writer.close()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.break_down()
        await asyncio.gather(*self._serving)

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        self._serving.add(asyncio.current_task())
        greet = self._http if self.scheme == "http" else self._socks5
        with suppress(OSError, EOFError):
            if not self.working:
                await reader.read(1024)
                self.dropped += 1
            elif await greet(reader, writer):
                answers, requests = await asyncio.open_connection(*self._target)
                await asyncio.gather(pipe(reader, requests, self._note), pipe(answers, writer))
        writer.close()

    def _note(self, chunk):
        self.sent += chunk

    async def _http(self, reader, writer):
        first, *headers = (await reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")
        assert first == "CONNECT {}:{} HTTP/1.1".format(*self._target)
        given = next((line.split()[-1] for line in headers if line.startswith("Proxy-Authorization")), "")
        right = given == b64encode(f"{USER}:{PASSWORD}".encode()).decode()
        # Indiscreet on purpose.
        writer.write(f"HTTP/1.1 {'200 OK' if right else f'407 Not {given}'}\r\n\r\n".encode())
        return right

    async def _socks5(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        assert await reader.readexactly(1) == b"\5" and 2 in await counted()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (USER.encode(), PASSWORD.encode()):
            writer.write(b"\1\1")
            return False
        writer.write(b"\1\0")
        assert await reader.readexactly(10) == b"\5\1\0\1\x7f\0\0\1" + self._target[1].to_bytes(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return True
