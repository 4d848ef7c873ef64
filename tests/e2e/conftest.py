import itertools

import pytest
from harness import Server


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
