import pytest

from tests.web.serving import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    # Tests send messages faster than anybody's thumbs.
    with Server(
        tmp_path_factory.mktemp("rooms"), messages_per_second=1000, wrong_codes_per_second=100
    ) as server:
        yield server


@pytest.fixture
def server(shared_server):
    yield shared_server
    shared_server.hang_up()
