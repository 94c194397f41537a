import pytest

from tests.web.browsing import PHONE, Person, chromium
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


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def arrive(browser):
    """Brings a person, who must meet no script error."""
    people = []

    def arrive(url, device=PHONE, **options):
        people.append(Person(browser, url, device, **options))
        return people[-1]

    yield arrive
    for person in people:
        person.context.close()
    assert [fault for person in people for fault in person.faults] == []
