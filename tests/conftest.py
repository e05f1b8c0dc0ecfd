from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.table")

from crawl_tui.games.starting import start  # noqa: E402
from tests.table import Table  # noqa: E402

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test sees the user's own games."""
    monkeypatch.setenv("CRAWL_TUI_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def table(home: Path) -> Iterator[Callable[..., Table]]:
    """Starts games: blank and `arden-vul`, unless the rules or a campaign say otherwise."""
    opened: list[Table] = []

    def new(
        rules: str = "",
        campaign: str | Path = "",
        seed: int = 1,
        solo: bool = False,
        name: str = "",
    ) -> Table:
        rules = rules or ("" if campaign else "arden-vul")
        path = start(name or f"Game {len(opened) + 1}", rules, str(campaign), seed, solo)
        opened.append(Table(path))
        return opened[-1]

    yield new
    for one in opened:
        one.game.close()


@pytest.fixture
def arden(table: Callable[..., Table]) -> Table:
    return table("arden-vul")


@pytest.fixture
def vaarn(table: Callable[..., Table]) -> Table:
    return table("vaarn")


@pytest.fixture(params=["arden-vul", "vaarn"])
def either(request: pytest.FixtureRequest, table: Callable[..., Table]) -> Table:
    """Runs the test under each rule set."""
    return table(request.param)
