"""The story as a Markdown journal."""

import re
from collections.abc import Iterator
from itertools import groupby

from crawl_tui.engine.core.log import Kind, Line
from crawl_tui.notation.money import shown_money
from crawl_tui.views import ledger, recap
from crawl_tui.views.chronicle import Chapter, Chronicle
from crawl_tui.views.ending import ending
from crawl_tui.views.exports.scenes import Episode, episodes
from crawl_tui.views.ledger import Trip
from crawl_tui.views.map import text as map_text
from crawl_tui.views.scene import Member
from crawl_tui.words import listed, one_line, printable

# The blow-by-blow and the dice are in the Lonelog export; a journal keeps what came of them.
_LEFT_OUT = {
    Kind.CHECK,
    Kind.ENCOUNTER,
    Kind.REROLL,
    Kind.CARD,
    Kind.ROUND,
    Kind.BLOW,
    Kind.MORALE,
    Kind.SEARCH_ROLL,
    Kind.ROLL,
    Kind.PACE,
    Kind.LIGHT_LOW,
    Kind.REST_BEGUN,
    Kind.EXPEDITION,
    Kind.AWARD,
    Kind.REVEALED,
    Kind.REST_RESULT,
    Kind.JOB,
    Kind.STOCK,
    Kind.LIGHT,
    Kind.GROUP,
    Kind.TIMER,
}
_LOUD = {Kind.MEETING, Kind.FIGHT, Kind.TRAP, Kind.DEATH, Kind.DARK, Kind.GOAL, Kind.TRAPPED}
_OPENERS = {Kind.MEETING, Kind.REST, Kind.ACT}
_OWN_PARAGRAPH = {Kind.JOURNAL, Kind.NOTE, Kind.ORACLE, Kind.ROOM, Kind.START, Kind.TABLE}
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """One line that every Markdown reader shows as it was typed."""
    text = re.sub(r"[\\`*_\[\]<>#|~&$^]|(?<==)=|(?<=%)%|^[-+=]", r"\\\g<0>", one_line(text))
    return _LIST_NUMBER.sub(r"\1\\\2", text)


def lines(story: Chronicle) -> Iterator[str]:
    scene = story.scene
    names = listed(member.name for member in scene.party)
    players = f", by {names}" if names else ""
    blocks = [
        f"# {escaped(scene.title)}",
        f"*{escaped(f'Played with the {scene.rules} rules{players}')}.*",
    ]
    for chapter in story.chapters:
        blocks += _session(chapter)
    if scene.solo and scene.outside:
        end = ending(story.end)
        blocks += [f"## {end.title}", escaped(end.story), escaped(" · ".join(end.figures))]
    blocks += ["## Where things stand", escaped(f"{recap.standing(scene)} {recap.to_do(scene)}")]
    if scene.party:
        rows = ["| Who | HP | State | Carrying |", "|---|---|---|---|", *map(_member, scene.party)]
        blocks.append("\n".join(rows))
    if any(trip.ended for trip in scene.expeditions):
        head = "| | When | Where | Who | Depth | Turns | Dead | Treasure | XP |"
        rows = [head, "|---" * 9 + "|", *(_trip(story, trip) for trip in scene.expeditions)]
        blocks += ["## The ledger", "\n".join(rows)]
    if fallen := ledger.fallen(story.end.state, story.end.content):
        blocks += ["## The fallen", "\n".join(f"- {escaped(line)}" for line in fallen)]
    if not story.to.players:
        secrets = [
            section
            for section in recap.recap(story)
            if section.secret and section.title != "Secret notes"
        ]
        if secrets:
            blocks.append("## For the referee")
        blocks += [f"**{section.title}.** {escaped(section.text)}" for section in secrets]
    if drawn := printable("\n".join(map_text.lines(story.end, story.to))):
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", drawn))])
        blocks += ["## The map", f"{fence}text\n{drawn}\n{fence}"]
    yield from "\n\n".join(blocks).split("\n")


def _trip(story: Chronicle, trip: Trip) -> str:
    coin = shown_money(trip.treasure, story.end.content.rules.treasure.coin)
    cells = [trip.number, trip.days, trip.site, ", ".join(trip.who), trip.depth or "", trip.turns]
    cells += [", ".join(trip.dead), coin, f"{trip.xp:,}"]
    return f"| {' | '.join(escaped(str(cell)) for cell in cells)} |"


def _member(member: Member) -> str:
    hp = "" if member.hp is None else f"{member.hp}/{member.max_hp}"
    state = ", ".join(
        [member.status.replace("surface", "outside"), *member.wounds, *member.conditions]
    )
    name = member.name + (f", {member.role}" if member.role else "")
    return f"| {' | '.join(map(escaped, (name, hp, state, ', '.join(member.items))))} |"


def _session(chapter: Chapter) -> Iterator[str]:
    yield f"## Session {chapter.number}, {chapter.played.day} {chapter.played:%B %Y}"
    seen: set[str] = set()

    def passing(episode: Episode) -> bool:
        """Rooms that are only walked through again make one sentence, and no headings."""
        known = episode.place in seen or not episode.place
        seen.add(episode.place)
        return known and all(line.kind in (Kind.MOVE, Kind.DOOR) for line in _kept(episode))

    for passed, run in groupby(episodes(chapter), passing):
        if passed:
            names = listed(episode.place for episode in run if episode.place)
            if names:
                yield escaped(f"On through {names}.")
        for episode in () if passed else run:
            kept = _kept(episode)
            if kept and kept[0].kind != Kind.START:
                yield f"### {escaped(episode.title)}"
            yield from _paragraphs(
                [line for line in kept if line.kind != Kind.MOVE or not episode.place]
            )


def _kept(episode: Episode) -> list[Line]:
    """An action in the player's own words that came to nothing is left out too."""
    steps = [step for step in episode.steps if step.lines[-1].kind != Kind.NOTHING]
    return [line for step in steps for line in step.lines if line.kind not in _LEFT_OUT]


def _paragraphs(told: list[Line]) -> Iterator[str]:
    for apart, run in groupby(told, lambda line: line.kind in _OWN_PARAGRAPH or not line.players):
        if apart:
            yield from map(_apart, run)
            continue
        sentences: list[str] = []
        for line in run:
            if sentences and (line.kind in _OPENERS or len(sentences) >= 10):
                yield " ".join(sentences)
                sentences = []
            text = escaped(line.text.replace(f" ({line.facts.working})", ""))
            text = f"*{text}*" if line.kind == Kind.ACT else text
            head, stop, rest = text.partition(". ")
            sentences.append(
                f"**{head}{stop.strip()}** {rest}".strip() if line.kind in _LOUD else text
            )
        yield " ".join(sentences)


def _apart(line: Line) -> str:
    parts = [escaped(part) for part in line.text.split("\n") if part.strip()]
    if not line.players:
        return f"> *Referee:* {' '.join(parts)}"
    if line.kind == Kind.ORACLE:
        return f"*{escaped(line.facts.what)}* {escaped(line.facts.result)}"
    if line.kind in (Kind.ROOM, Kind.START):
        return "\n\n".join(parts)
    return "\n>\n".join(f"> {part}" for part in parts)
