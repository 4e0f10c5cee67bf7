"""Runs the product from the checkout that $CHECKOUT names: python -m ... ROLE"""

import os
import sys

if __name__ == "__main__":
    environment = {**os.environ, "PYTHONPATH": os.environ["CHECKOUT"]}
    os.execve(sys.executable, [sys.executable, "-m", "bot", *sys.argv[1:]], environment)
