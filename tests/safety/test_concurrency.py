import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import wordsearch as ws


def solve_everything(lexicon, seed):
    grid = ws.Grid.random(4 + seed % 5, 4, seed=seed, lexicon=lexicon)
    position = ws.Position(lexicon=lexicon).play("8H CAT")
    position = position.with_rack("RETINA?"[seed % 4 :])
    return (
        [word in lexicon for word in ws.Lexicon.default().match("?" * (seed % 2) + "A??")],
        list(grid.find_words()),
        list(position.rack.find_words("3E4")[:20]),
        list(position.moves()[:20]),
        position.best_move(by="equity"),
        ws.BlockPuzzle.generate(seed=seed, lexicon=lexicon).solve()[0],
    )


@pytest.fixture(scope="module")
def expected():
    return [solve_everything(ws.Lexicon.common(), seed) for seed in range(24)]


@pytest.fixture
def lexicon(tmp_path):
    """Mapped from a file, and with nothing derived from it yet."""
    ws.Lexicon.common().save(tmp_path / "common.lexicon")
    return ws.Lexicon.load(tmp_path / "common.lexicon")


def test_many_threads_share_one_lexicon(lexicon, expected):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(12) as pool:
            assert (
                list(pool.map(solve_everything, [lexicon] * 72, [*range(24)] * 3)) == expected * 3
            )
    finally:
        sys.setswitchinterval(interval)


def test_after_spawn(lexicon, expected):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(solve_everything, [lexicon] * 4, range(4))) == expected[:4]


@pytest.mark.skipif(sys.platform != "linux", reason="fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_after_a_fork_in_the_middle_of_a_search(lexicon, expected):
    assert solve_everything(lexicon, 0) == expected[0]
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(ws.Grid.random(300, 300, seed=1, lexicon=lexicon).score)
        if (child := os.fork()) == 0:
            try:
                os._exit([solve_everything(lexicon, seed) for seed in range(6)] != expected[:6])
            finally:
                os._exit(2)
        assert os.waitpid(child, 0)[1] == 0
        assert busy.result()


def test_processes_fill_the_cache_at_once(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(ws.Lexicon.common()))
    code = "import wordsearch as ws; load = ws.Lexicon.load; input(); print(len(load('words.txt')))"
    environment = os.environ | {"WORDSEARCH_CACHE": str(tmp_path / "cache")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [
        subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, env=environment, **pipes)
        for _ in range(6)
    ]
    for process in processes:
        process.stdin.write(b"go\n")
        process.stdin.flush()
    assert {int(process.communicate()[0]) for process in processes} == {len(ws.Lexicon.common())}
    (cached,) = (tmp_path / "cache").iterdir()
    assert ws.Lexicon.load(cached) == ws.Lexicon.common()
