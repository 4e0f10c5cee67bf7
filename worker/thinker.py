"""A process that thinks, and can be ended.

It answers pickled calls on its standard streams until they close.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import ceil
from typing import Any, TypeVar

Result = TypeVar("Result")

START_SECONDS = 30


class ThoughtFailed(Exception):
    """It raised, took too long, or its process died."""


class Thinker:
    """Takes one call at a time. Its process is started when needed, and again after it has been ended."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._pipes = ThreadPoolExecutor(1, "thinker")

    async def call(self, seconds: float, function: Callable[..., Result], *args: Any) -> Result:
        try:
            process = self._process if self._process and self._process.poll() is None else await self._start()
            failure, result = await self._ask(process, seconds, function, args)
        except (TimeoutError, EOFError, OSError, pickle.UnpicklingError) as error:
            self.end()
            raise ThoughtFailed(f"no answer within {seconds} s ({type(error).__name__})") from None
        except asyncio.CancelledError:
            self.end()  # or the next call would be given this one's answer
            raise
        if failure:
            raise ThoughtFailed(failure)
        return result  # type: ignore[no-any-return]

    def end(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            self._pipes.submit(_close, process)

    async def _start(self) -> subprocess.Popen[bytes]:
        """Loading the networks takes longer than a move may."""
        self.end()
        environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = process = subprocess.Popen(  # noqa: ASYNC220
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )
        await self._ask(process, START_SECONDS, _load, ())
        return process

    async def _ask(
        self,
        process: subprocess.Popen[bytes],
        seconds: float,
        function: Callable[..., Any],
        args: tuple[Any, ...],
    ) -> Any:
        def exchange() -> Any:
            assert process.stdin and process.stdout
            pickle.dump((seconds, function, args), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)

        return await asyncio.wait_for(
            asyncio.get_running_loop().run_in_executor(self._pipes, exchange), seconds
        )


def _close(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        pass


def _load() -> None:
    from core.ai import roster
    from core.games import GAMES

    for game in GAMES:
        roster(game)


def _serve() -> None:
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # A terminal sends it to us too, but it is the worker's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Ends this process if it hangs after its worker has been killed. Windows has no such timer.
    end_after = getattr(signal, "alarm", lambda seconds: None)
    with suppress(EOFError, BrokenPipeError):
        while True:
            seconds, function, args = pickle.load(calls)
            end_after(ceil(seconds) + 1)
            try:
                answer = pickle.dumps(("", function(*args)))
            except Exception:
                answer = pickle.dumps((traceback.format_exc(), None))
            end_after(0)
            answers.write(answer)
            answers.flush()


if __name__ == "__main__":
    _serve()
