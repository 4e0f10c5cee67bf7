"""`python -m core.ai.machi_koro.train`, a promised name of `core.ai.machi_koro.training`."""

from core.ai.machi_koro.training import Trainer
from core.ai.training import main

if __name__ == "__main__":
    main(Trainer)
