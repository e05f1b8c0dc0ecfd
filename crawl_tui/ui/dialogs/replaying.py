"""Replay's dialogs: going to a moment, searching, branching and rewinding."""

import re
from itertools import chain

from crawl_tui.engine.core.history import Rewind
from crawl_tui.errors import CrawlError
from crawl_tui.games import library
from crawl_tui.progress import Work
from crawl_tui.ui import actions, ink
from crawl_tui.ui.dialogs import stories
from crawl_tui.ui.dialogs.fields import Text
from crawl_tui.ui.dialogs.form import Ask
from crawl_tui.ui.dialogs.help import Page, key_list
from crawl_tui.ui.dialogs.progress import working
from crawl_tui.ui.ink import Row
from crawl_tui.ui.screens.replay import KEYS, Replay
from crawl_tui.views.audience import allowed
from crawl_tui.words import count, fold

_WHERE = re.compile(r"(t|e|s|#)?[a-z]*\s*([0-9][0-9,]{0,14})")


def press(replay: Replay, key: str) -> None:
    if key in ("n", "N") and replay.sought:
        _next_match(replay, 1 if key == "n" else -1)
    elif key in ("/", "n", "N"):
        replay.open(_search(replay))
    elif key == "g":
        replay.open(_go_to(replay))
    elif key == "b":
        replay.open(_branch(replay))
    elif key == "w":
        _rewind(replay)
    elif key == "S":
        stories.recap(replay, replay.timeline.session_at(replay.place))
    elif key == "X":
        stories.export(replay)
    elif key in ("?", "f1"):
        replay.open(Page(replay, "Replay", _help))
    elif key == "M":
        replay.open(actions.dialog("map", "FullMap", replay))
    elif key == "v":
        replay.open(actions.dialog("site", "look", replay))


def _help(width: int) -> list[Row]:
    legend = (
        "The timeline: ! encounter, F fight, † death, z rest, │ a new session. Click it to jump."
    )
    return [*key_list(list(KEYS.items()), width), [], *ink.paragraph(legend, width, "faint")]


def _go_to(replay: Replay) -> Ask:
    where = Text("", ghost="a turn: 40; or entry 1200; or session 2")

    def go() -> None:
        timeline, found = replay.timeline, _WHERE.fullmatch(fold(where.value).strip())
        if not found:
            raise CrawlError("Type a turn's number, or entry or session and a number.")
        number = int(found[2].replace(",", ""))
        if found[1] in ("e", "#"):
            replay.look_at(replay.save.at(number, replay.moment))
        elif found[1] == "s":
            if not 1 <= number <= len(timeline.sessions):
                raise CrawlError(f"This game has had {count(len(timeline.sessions), 'session')}.")
            replay.seek(timeline.sessions[number - 1])
        else:
            turns = timeline.turns
            place = next((n for n, one in enumerate(timeline.story) if turns[one] >= number), None)
            if place is None:
                raise CrawlError(f"This game never came to turn {number:,}.")
            replay.seek(place)

    return Ask(replay, "Go to", [where], go)


def _search(replay: Replay) -> Ask:
    words = Text("", replay.sought, ghost="words in the log")

    def found(places: list[int]) -> None:
        replay.sought, replay.matches = words.value.strip(), places
        _next_match(replay, 1)

    def search() -> None:
        ask.close()
        if words.value.strip():
            working(replay, "Searching", replay.timeline.mentioning(words.value.strip()), found)

    ask = Ask(replay, "Search the log", [words], search)
    return ask


def _next_match(replay: Replay, step: int) -> None:
    """It goes round the end. A match in a line that this audience can't see is no match."""
    places, wanted = replay.matches[::step], fold(replay.sought)
    onward = replay.onward(step)

    def look() -> Work[tuple[int, str] | None]:
        order = chain((p for p in places if p in onward), (p for p in places if p not in onward))
        for n, place in enumerate(order):
            for line in allowed(replay.save.log(replay.timeline.story[place]), replay.to):
                if wanted in fold(line.text):
                    return place, line.text
            yield n / len(places)
        return None

    def show(match: tuple[int, str] | None) -> None:
        if match is None:
            raise CrawlError(f'Nothing in the log says "{replay.sought}".')
        replay.seek(match[0])
        replay.flash(
            f"{ink.clipped(match[1].partition(chr(10))[0], 52).rstrip()} · n next, N previous"
        )

    working(replay, "Searching", look(), show)


def _branch(replay: Replay) -> Ask:
    name = Text("Name", library.free_name(f"{replay.save.name[:40]}, turn {replay.scene.turn}"))

    def branch() -> None:
        library.copy(replay.save.path, name.value, replay.moment.entry)
        replay.flash(f'"{name.value.strip()}" starts from here; play it from the home screen.')

    return Ask(replay, "Branch into a new game", [name], branch)


def _rewind(replay: Replay) -> None:
    if not replay.table:
        raise CrawlError("Only an open game can be rewound: replay it from the table, or branch.")
    replay.table.run(Rewind(replay.moment.entry), "rewind")
    replay.leave()
