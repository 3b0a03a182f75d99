"""Fuzz the parsers, guided by coverage. Needs atheris; docs/development.md has the steps.

Arguments go to libFuzzer, as in `python -m tools.fuzz corpus/ -max_total_time=600`. An input's
first byte chooses the parser. The corpus folder is seeded with valid inputs.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordsearch"]):
    from tests.safety.parsers import SAMPLES, accepts

PARSERS = list(SAMPLES)


def seed(corpus: Path) -> None:
    corpus.mkdir(exist_ok=True)
    for index, parser in enumerate(PARSERS):
        for number, sample in enumerate(SAMPLES[parser]):
            (corpus / f"{parser.__name__}-{number}").write_bytes(bytes([index]) + sample)


def main() -> None:
    seed(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as folder:

        def try_input(data: bytes) -> None:
            if data:
                accepts(PARSERS[data[0] % len(PARSERS)], data[1:], Path(folder, "input"))

        atheris.Setup(sys.argv, try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
