import threading
from contextlib import contextmanager

from casino_tutor import server as servers


@contextmanager
def serving(folder, port=0, classroom_host=None, data=None, url="", proxies=()):
    """With a `classroom_host`, it is a class server, but still listens on loopback alone."""
    with servers.listen(port) as server:
        if classroom_host:
            server.open_classroom(data, url or f"http://{classroom_host}:{server.port}/", proxies)
        thread = threading.Thread(target=server.serve, args=[folder.resolve()], daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.stop()
            thread.join()
