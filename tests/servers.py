"""Real redis-servers for tests."""

import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import redis

from bot.runtime.storage import DURABLE, find_server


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


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


class ManagedRedis:
    """One address that leads to whichever server is the master, as a hosting service's does."""

    def __init__(self, durable=False):
        self._stack, self._durable, self._replica = ExitStack(), durable, None
        self.folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="boardroom-")))
        self.url = f"unix://{self.folder}/master.sock"

    def fail_over(self):
        """Loses no write. Open connections stay with the old master, a replica until the next time."""
        old, old_port = self._master, self._port
        if self._replica:
            self._replica.kill()
        self._replica = old
        new, new_port = self._launch()
        with redis.Redis.from_url(old.url) as was, redis.Redis.from_url(new.url) as will_be:
            will_be.replicaof("127.0.0.1", old_port)
            _wait_for(will_be, lambda info: info["master_link_status"] == "up")
            _wait_for(
                will_be, lambda info: not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"])
            )
            _wait_for(
                was,
                lambda info: all(
                    info[f"slave{n}"]["state"] == "online" for n in range(info["connected_slaves"])
                ),
            )
            was.execute_command("FAILOVER", "TO", "127.0.0.1", new_port)
            _wait_for(will_be, lambda info: info["role"] == "master")
        self._lead_to(new, new_port)

    def start(self):
        self._master.start()

    def kill(self):
        self._master.kill()

    def _launch(self):
        (port,) = free_ports(1)
        options = ("--bind", "127.0.0.1", "--port", str(port), "--repl-diskless-sync-delay", "0")
        return self._stack.enter_context(RedisServer(*options, durable=self._durable)), port

    def _lead_to(self, server, port):
        self._master, self._port = server, port
        (self.folder / "next.sock").symlink_to(server.folder / "redis.sock")
        (self.folder / "next.sock").replace(self.folder / "master.sock")

    def __enter__(self):
        self._lead_to(*self._launch())
        return self

    def __exit__(self, *_):
        self._stack.close()


def _wait_for(client, condition):
    deadline = time.monotonic() + 60
    while not condition(client.info()):
        assert time.monotonic() < deadline, "the failover does not go on"
        time.sleep(0.01)
