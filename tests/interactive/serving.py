import threading
from contextlib import contextmanager

from wordsearch.interactive.server import Server


@contextmanager
def serving(view):
    with Server(view) as server:
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01})
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
