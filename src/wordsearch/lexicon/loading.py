"""Opens a lexicon file: maps a compiled one, and compiles a text list through the cache."""

import mmap
import os
from contextlib import suppress
from typing import BinaryIO

from wordsearch import __version__
from wordsearch._errors import InputError, LimitError, WordsearchError
from wordsearch._files import MIB, read_limited, write_atomically
from wordsearch.lexicon.compiled import MAGIC, Compiled, pack, unpack
from wordsearch.lexicon.language import Language

LARGEST_WORD_LIST = 256 * MIB
LARGEST_COMPILED = 3072 * MIB
CACHED_LISTS = 32
READER_REVISION = 1  # raise it whenever the same text would compile to something else


def load_stream(file: BinaryIO, language: Language | None, encoding: str | None) -> Compiled:
    start = file.read(len(MAGIC))
    if not _is_compiled(start):
        data = read_limited(file, LARGEST_WORD_LIST, start)
        if not _is_compiled(data):
            return _compile_once(data, language or Language.named("english"), encoding)
        compiled = unpack(data)
    else:
        compiled = unpack(_mapped(file, start))
    if language and language.name != compiled.language.name:
        raise InputError(f"it was compiled as {compiled.language.name}, not {language.name}")
    return compiled._replace(warning="")


def _is_compiled(data: bytes) -> bool:
    """Allows for one damaged byte, lest a damaged file be read as a text list."""
    return sum(a == b for a, b in zip(data, MAGIC, strict=False)) >= len(MAGIC) - 1 or (
        0 < len(data) < len(MAGIC) and MAGIC.startswith(data)
    )


def _mapped(file: BinaryIO, start: bytes) -> bytes | mmap.mmap:
    try:
        if os.fstat(file.fileno()).st_size > LARGEST_COMPILED:
            raise LimitError(f"it holds more than the limit of {LARGEST_COMPILED // MIB} MiB")
        if hasattr(mmap, "MAP_POPULATE"):  # validation reads every page, so fault them in at once
            flags = mmap.MAP_SHARED | mmap.MAP_POPULATE
            return mmap.mmap(file.fileno(), 0, flags=flags, prot=mmap.PROT_READ)
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except LimitError:
        raise
    except (OSError, ValueError):  # a pipe, or a file system that cannot map
        return read_limited(file, LARGEST_COMPILED, start)


def cache_folder() -> str:
    if folder := os.environ.get("WORDSEARCH_CACHE"):
        return folder
    from platformdirs import user_cache_dir

    return user_cache_dir("wordsearch", appauthor=False)


def _compile_once(data: bytes, language: Language, encoding: str | None) -> Compiled:
    from hashlib import blake2b

    key = blake2b(repr((__version__, READER_REVISION, language._key(), encoding)).encode())
    key.update(data)
    folder = cache_folder()
    path = os.path.join(folder, f"{key.hexdigest()[:32]}.lexicon")
    with suppress(OSError, WordsearchError), open(path, "rb") as file:
        cached = unpack(_mapped(file, b""))
        with suppress(OSError):
            os.utime(path)
        return cached

    from wordsearch.lexicon.word_list import compile_text

    compiled = compile_text(data, language, encoding)
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
        write_atomically(path, pack(compiled))
        _evict(folder)
    return compiled


def _evict(folder: str) -> None:
    """Drop the least recently used lists. Only names that the cache makes are touched."""
    import re

    with os.scandir(folder) as entries:
        ours = [entry for entry in entries if re.fullmatch(r"[0-9a-f]{32}\.lexicon", entry.name)]
    for entry in sorted(ours, key=lambda entry: entry.stat().st_mtime)[:-CACHED_LISTS]:
        os.unlink(entry.path)
