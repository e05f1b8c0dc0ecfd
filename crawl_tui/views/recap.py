"""What happened, written to be read aloud."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from crawl_tui.engine.core.log import Kind, Line
from crawl_tui.engine.party.treasure import LEFT_OVER
from crawl_tui.views import ledger, loose_ends
from crawl_tui.views.chronicle import Chronicle
from crawl_tui.views.scene import Member, Scene
from crawl_tui.words import count, definite, listed, sentence, some

_LONGEST_ROUTE = 15
_MOST_SENTENCES = 20


class Section(NamedTuple):
    title: str
    text: str
    secret: bool = False


def title(story: Chronicle) -> str:
    first, last = story.chapters[0], story.chapters[-1]
    which = f"session {last.number}" if first is last else "the story so far"
    return f"{story.scene.title}: {which}"


def recap(story: Chronicle) -> list[Section]:
    """The referee's is the players', with more after it."""
    lines = [line for chapter in story.chapters for line in chapter.lines()]
    known = [line for line in lines if line.players]
    sections = [
        Section("The route", _route(known)),
        Section("Meetings and fights", _latest(_meetings(known))),
        Section("Finds", _finds(known)),
        Section("Mishaps", _latest(_mishaps(known))),
        Section(
            "The dead",
            _latest(f"{line.facts.who} died{_where(line)}." for line in _of(known, Kind.DEATH)),
        ),
        Section("Notes", _latest(sentence(line.text) for line in _of(known, Kind.NOTE))),
        Section("In town", _latest(line.text for line in _of(known, Kind.LEVEL, Kind.RUMOUR))),
        Section("The ledger", _ledger(story)),
        Section("Where things stand", standing(story.scene)),
        Section("Still to do", to_do(story.scene)),
    ]
    if not story.to.players:
        for heading, items in loose_ends.of(story.end, lines).items():
            sections.append(Section(heading, _latest(map(sentence, items)), secret=True))
    return [section for section in sections if section.text]


def _ledger(story: Chronicle) -> str:
    """Once an expedition has ended."""
    trips, rules = story.scene.expeditions, story.end.content.rules
    if not any(trip.ended for trip in trips):
        return ""
    return "\n".join(ledger.in_words(rules, trip) for trip in trips)


def _of(lines: list[Line], *kinds: Kind) -> list[Line]:
    return [line for line in lines if line.kind in kinds]


def _where(line: Line) -> str:
    return f" in {line.place}" if line.place else ""


def _latest(sentences: Iterable[str]) -> str:
    """A long campaign's list would never be read out whole."""
    every = list(sentences)
    earlier = len(every) - _MOST_SENTENCES
    if earlier <= 0:
        return " ".join(every)
    more = f"There {'was' if earlier == 1 else 'were'} {earlier:,} more before these."
    return " ".join([*every[earlier:], more])


def _route(lines: list[Line]) -> str:
    moves = _of(lines, Kind.MOVE)
    names = [name for name, _ in groupby(line.facts.to for line in moves if line.facts.to)]
    turns = max(line.turn for line in lines) - min(line.turn for line in lines) if lines else 0
    over = f"Over {count(turns, 'turn')}, the party" if turns else "The party"
    if len(names) > 1:
        between = [name for name in dict.fromkeys(names) if name not in (names[0], names[-1])]
        by = f" by way of {some(between, _LONGEST_ROUTE)}" if between else ""
        end = "and came back" if names[0] == names[-1] else f"to {names[-1]}"
        went = f"went from {names[0]}{by} {end}"
    elif names:
        went = f"came to {names[0]}"
    else:
        went = "pressed on" if moves else "stayed where it was"
    parts = [f"{over} {went}."] if moves or turns else []
    if rests := [line.facts.what for line in _of(lines, Kind.REST) if line.facts.what]:
        taken = (count(rests.count(name), name) for name in dict.fromkeys(rests))
        parts.append(f"They took {listed(taken)}.")
    if fled := {
        line.facts.who for line in _of(lines, Kind.ESCAPE, Kind.TRAPPED) if line.facts.result
    }:
        parts.append(f"{'They' if len(fled) > 1 else fled.pop()} had to run for the surface.")
    return " ".join(parts)


def _meetings(lines: list[Line]) -> list[str]:
    """A sentence for each, with what came of it."""
    stories: list[tuple[Line, list[str]]] = []
    for line in _of(
        lines, Kind.MEETING, Kind.FIGHT, Kind.MORE_FOES, Kind.FIGHT_END, Kind.FLEE, Kind.TALK
    ):
        who, fights = line.facts.who, line.kind in (Kind.FIGHT, Kind.MORE_FOES)
        met, deeds = stories[-1] if stories else (None, [])
        if fights and met and met.facts.who == who and "fought" not in deeds:
            deeds.append("fought")
        elif fights or line.kind == Kind.MEETING:
            stories.append((line, ["fought"] if fights else []))
        elif line.kind == Kind.FIGHT_END:
            if line.facts.slain:
                deeds.append(f"slew {line.facts.slain}")
            if line.facts.fled:
                deeds.append(f"put {line.facts.fled} to flight")
        elif (deed := "ran" if line.kind == Kind.FLEE else "talked") not in deeds:
            deeds.append(deed)
    return [
        _at(met, f"met {met.facts.who}")[:-1] + (f": they {listed(deeds)}" if deeds else "") + "."
        for met, deeds in stories
    ]


def _at(line: Line, deed: str) -> str:
    return f"In {line.place} they {deed}." if line.place else f"They {deed}."


def _finds(lines: list[Line]) -> str:
    """A sentence for each place. What was found and then taken is named once."""
    told = []
    for _, run in groupby(_of(lines, Kind.FOUND, Kind.LOOT, Kind.GOAL), lambda line: line.place):
        here = list(run)
        took = listed(line.facts.what for line in _of(here, Kind.LOOT))
        found = [what for line in _of(here, Kind.FOUND) if (what := line.facts.what) not in took]
        deeds = [
            f"{verb} {what}" for verb, what in (("found", listed(found)), ("took", took)) if what
        ]
        if deeds:
            told.append(_at(here[0], ", and ".join(deeds)))
        told += [f"That was the goal: {_goal(line.facts.what)}." for line in _of(here, Kind.GOAL)]
    return _latest(told + [line.text for line in _of(lines, Kind.SHARE)])


def _goal(text: str) -> str:
    return text[:1].lower() + text[1:].rstrip(".")


def _mishaps(lines: list[Line]) -> Iterator[str]:
    for line in _of(lines, Kind.TRAP, Kind.WOUND, Kind.TRAPPED, Kind.RESCUE):
        if line.kind == Kind.TRAP:
            yield _at(line, f"set off a trap: {line.facts.what}")
        elif line.kind == Kind.WOUND:
            yield f"{line.facts.who} was wounded: {line.facts.what}."
        else:
            fate = "rescued" if line.kind == Kind.RESCUE else "trapped below"
            yield f"{line.facts.who} was {fate}."


def standing(scene: Scene) -> str:
    where = "outside" if scene.outside else "below"
    if scene.place:
        where = f"in {scene.place.name}"
    parts = [f"It is day {scene.day}, {scene.time}, and the party is {where}."]
    if len(scene.groups) > 1:
        parts.append(f"It is split: {'; '.join(listed(band.members) for band in scene.groups)}.")
    if scene.fight:
        parts.append(f"A fight with {scene.fight.name} is under way.")
    parts += [f"{member.name} is {state}." for member in scene.party if (state := _poorly(member))]
    burning = [
        f"{f'{light.holder}’s' if light.holder else 'a'} {light.name}"
        + (f" ({count(light.turns_left or 0, 'turn')} left)" if light.turns_left else "")
        for light in scene.lights
        if light.lit and light.lying != "elsewhere"
    ]
    if not scene.outside:
        parts.append(f"Burning: {listed(burning)}." if burning else f"The light: {scene.light}.")
    if prizes := [name for name, value in scene.loot if name and not value]:
        parts.append(f"They carry {some(list(map(definite, prizes)), _LONGEST_ROUTE)}.")
    if scene.stock:
        parts.append(f"In stock: {listed(f'{n} {name}' for name, n in scene.stock.items())}.")
    return " ".join(parts)


def _poorly(member: Member) -> str:
    if member.status in ("dead", "benched", "trapped"):
        return ""
    states = [member.status] if member.status in ("unconscious", "dying") else []
    if member.hp is not None and member.hp < (member.max_hp or 0):
        states.append(f"at {member.hp} of {member.max_hp} HP")
    states += [name.lower() for name in member.conditions]
    if member.wounds:
        states.append(f"wounded ({', '.join(member.wounds)})")
    return listed(states)


def to_do(scene: Scene) -> str:
    jobs = [f"rescue {member.name}" for member in scene.party if member.status == "trapped"]
    if jobs:
        jobs[-1] += ", who are trapped below" if jobs[1:] else ", who is trapped below"
        jobs = [" and to ".join(jobs)]
    if scene.unfinished:
        jobs.append(f"finish {scene.unfinished}")
    if any(value and name != LEFT_OVER for name, value in scene.loot):
        jobs.append("share out the loot")
    if scene.goal and not scene.goal_met:
        jobs.append(_goal(scene.goal))
    if jobs[1:]:
        return f"They have yet to {'; to '.join(jobs[:-1])}; and to {jobs[-1]}."
    return f"They have yet to {jobs[0]}." if jobs else ""


def as_text(story: Chronicle) -> list[str]:
    lines = [title(story)]
    for section in recap(story):
        lines += ["", section.title + (" (referee)" if section.secret else ""), section.text]
    return lines
