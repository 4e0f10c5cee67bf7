"""A real redis-server for tests."""

import subprocess
import tempfile
import time
from pathlib import Path

import redis

from bot.running.storage import DURABLE, find_server


class RedisServer:
    """On a Unix socket in a folder of its own, so that tests in parallel never meet."""

    def __init__(self, *options, durable=False):
        program = find_server()
        assert program, "these tests need redis-server or valkey-server on PATH"
        self._temporary = tempfile.TemporaryDirectory(prefix="boardroom-")
        self.folder = Path(self._temporary.name)
        self.url = f"unix://{self.folder}/redis.sock"
        self.command = [program, "--port", "0", "--unixsocket", f"{self.folder}/redis.sock"]
        self.command += ["--dir", str(self.folder), "--save", "", *options]
        for name, value in DURABLE.items() if durable else ():
            self.command += [f"--{name}", value]
        self.process = None

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        with redis.Redis.from_url(self.url) as client:
            while self.process.poll() is None:
                try:
                    client.ping()
                except redis.AuthenticationError:
                    return
                except redis.ConnectionError:
                    time.sleep(0.01)
                else:
                    return
        raise AssertionError("redis-server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._temporary.cleanup()
