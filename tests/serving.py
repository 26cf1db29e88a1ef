import threading
from contextlib import contextmanager

from casino_tutor import server as servers


@contextmanager
def serving(folder, port=0, classroom_host=None):
    with servers.listen(port) as server:
        if classroom_host:
            server.classroom_address = f"http://{classroom_host}:{server.port}/"
        thread = threading.Thread(target=server.serve, args=[folder.resolve()], daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.stop()
            thread.join()
