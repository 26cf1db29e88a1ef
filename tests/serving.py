import threading
from contextlib import contextmanager

from casino_tutor import server as servers
from casino_tutor.server.mailbox import Mailbox


@contextmanager
def serving(folder, port=0, classroom_host=None, data=None):
    """With a `classroom_host`, it is a class server, but still listens on loopback alone."""
    with servers.listen(port) as server:
        if classroom_host:
            server.classroom_address = f"http://{classroom_host}:{server.port}/"
            server.mailbox = Mailbox(data)
        thread = threading.Thread(target=server.serve, args=[folder.resolve()], daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.stop()
            thread.join()
