import pytest
from hypothesis import HealthCheck, settings

from visualeyes_judge import Judge

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def judge():
    return Judge()
