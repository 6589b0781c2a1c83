import pytest
from hypothesis import settings

from companion.catalog import files

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a config and data folder of its own, and colour."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MODERATI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield folder
    if (folder / "tables").exists() or (folder / "terminals").exists():
        files.forget()
