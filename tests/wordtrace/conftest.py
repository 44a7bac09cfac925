import pytest
from PIL import Image

from bench.speed.live_inputs import different_screens
from bench.speed.picture_inputs import encoded


@pytest.fixture(scope="session")
def screens():
    """Twenty small screenshots of different 4x4 boards, each with its `data` and `rows`."""
    return different_screens(20, shrink=2)


@pytest.fixture(scope="session")
def boardless():
    """The bytes of a picture that holds no board."""
    return encoded(Image.linear_gradient("L"), "PNG")
