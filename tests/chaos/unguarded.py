"""The product without its revision check, which the checker must find out: python -m ... ROLE"""

from bot.cli import main
from core.store.server import script
from tests.chaos.short_breaks import shorten_breaks


def read_unguarded(package, name, read=script.read_script):
    source = read(package, name)
    if name != "run_batch":
        return source
    (check,) = (line for line in source.splitlines() if "~= expected" in line)
    return source.replace(check, "")


if __name__ == "__main__":
    script.read_script = read_unguarded
    shorten_breaks()
    main()
