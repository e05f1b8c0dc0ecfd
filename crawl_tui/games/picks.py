"""Which characters were last picked in each game. It is a convenience, so it never fails."""

from contextlib import suppress
from pathlib import Path

import msgspec

from crawl_tui.content.files import home


def _all() -> dict[str, list[str]]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((home() / "picks.json").read_bytes(), type=dict[str, list[str]])
    return {}


def load(game: Path) -> list[str]:
    return _all().get(game.name, [])


def store(game: Path, picked: list[str]) -> None:
    if picked != load(game):
        with suppress(OSError):
            (home() / "picks.json").write_bytes(msgspec.json.encode(_all() | {game.name: picked}))
