"""The product without its revision check, which the checker must find out: python -m ... ROLE"""

from bot.cli import main
from core.store import batch

if __name__ == "__main__":
    (check,) = (line for line in batch._GUARDED.splitlines() if "~= ARGV[1]" in line)
    batch._GUARDED = batch._GUARDED.replace(check, "")
    main()
