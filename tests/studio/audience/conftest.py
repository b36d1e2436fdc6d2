import pytest

from tests.studio.audience.viewing import filled


@pytest.fixture(scope="session")
def picture(tmp_path_factory):
    path = tmp_path_factory.mktemp("pictures") / "wide.png"
    assert filled("teal", 30, 20).save(str(path))
    return path
