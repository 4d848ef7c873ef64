import itertools
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from harness import Server
from terminals import Piped, Window


@pytest.fixture
def start_server(tmp_path):
    """Starts a navald with the given flags. After the test it must stop cleanly."""
    servers = []
    numbers = itertools.count()

    def start(*flags, data=None, **options):
        servers.append(Server(data or tmp_path / f"data{next(numbers)}", *flags, **options))
        return servers[-1]

    yield start
    try:
        for server in servers:
            server.finish()
    finally:
        for server in servers:
            server.process.kill()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def rigged(start_server):
    return start_server(rigged=True)


@pytest.fixture
def home(tmp_path):
    """The data folder of `naval`."""
    return tmp_path / "home"


@pytest.fixture
def piped(home):
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(closing(Piped(home, *arguments, **options)))


@pytest.fixture
def window(home):
    # pytest's own folders can be too deep for a socket's address.
    with tempfile.TemporaryDirectory() as sockets, ExitStack() as stack:
        numbers = itertools.count()

        def open_window(*arguments, **options):
            tmux_socket = Path(sockets) / str(next(numbers))
            return stack.enter_context(closing(Window(tmux_socket, home, *arguments, **options)))

        yield open_window
