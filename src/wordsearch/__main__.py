"""The command as a process of its own."""

import gc
import sys


def run() -> int:
    # Collecting garbage among the imports, and again on exit, is a seventh of a short query's time.
    gc.set_threshold(100_000)
    from wordsearch.cli.main import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
