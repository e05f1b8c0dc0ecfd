"""What happened, written to be read aloud."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from crawl_tui.engine.core.play import Line
from crawl_tui.views import loose_ends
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
            _latest(f"{line.facts['who']} died{_where(line)}." for line in _of(known, "death")),
        ),
        Section("Notes", _latest(sentence(line.text) for line in _of(known, "note"))),
        Section("Where things stand", standing(story.scene)),
        Section("Still to do", to_do(story.scene)),
    ]
    if not story.to.players:
        for heading, items in loose_ends.of(story.end, lines).items():
            sections.append(Section(heading, _latest(map(sentence, items)), secret=True))
    return [section for section in sections if section.text]


def _of(lines: list[Line], *kinds: str) -> list[Line]:
    return [line for line in lines if line.kind in kinds]


def _where(line: Line) -> str:
    return f" in {line.place}" if line.place else ""


def _latest(sentences: Iterable[str]) -> str:
    """A long campaign's list would never be read out whole."""
    every = list(sentences)
    earlier = len(every) - _MOST_SENTENCES
    more = [f"There {'was' if earlier == 1 else 'were'} {earlier:,} more before these."]
    return " ".join(every[-_MOST_SENTENCES:] + more * (earlier > 0))


def _route(lines: list[Line]) -> str:
    moves = _of(lines, "move")
    names = [
        name for name, _ in groupby(str(line.facts["to"]) for line in moves if "to" in line.facts)
    ]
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
    parts = [f"{over} {went}."] * bool(moves or turns)
    if rests := [str(line.facts["name"]) for line in _of(lines, "rest") if "name" in line.facts]:
        taken = (count(rests.count(name), name) for name in dict.fromkeys(rests))
        parts.append(f"They took {listed(taken)}.")
    if fled := {line.facts["who"] for line in lines if "effect" in line.facts}:
        parts.append(f"{'They' if len(fled) > 1 else fled.pop()} had to run for the surface.")
    return " ".join(parts)


def _meetings(lines: list[Line]) -> list[str]:
    """A sentence for each, with what came of it."""
    stories: list[tuple[Line, list[str]]] = []
    for line in _of(lines, "meeting", "fight", "fight_end", "flee", "talk"):
        who = line.facts.get("who")
        met, deeds = stories[-1] if stories else (None, [])
        if line.kind == "fight" and met and met.facts["who"] == who and "fought" not in deeds:
            deeds.append("fought")
        elif line.kind in ("meeting", "fight"):
            stories.append((line, ["fought"] * (line.kind == "fight")))
        elif line.kind == "fight_end":
            outcomes = {"slain": "slew {}", "fled": "put {} to flight"}
            deeds += [
                deed.format(n) for key, deed in outcomes.items() if (n := line.facts.get(key))
            ]
        elif (deed := "ran" if line.kind == "flee" else "talked") not in deeds:
            deeds.append(deed)
    return [
        _at(met, f"met {met.facts['who']}")[:-1]
        + (f": they {listed(deeds)}" if deeds else "")
        + "."
        for met, deeds in stories
    ]


def _at(line: Line, deed: str) -> str:
    return f"In {line.place} they {deed}." if line.place else f"They {deed}."


def _finds(lines: list[Line]) -> str:
    """A sentence for each place. What was found and then taken is named once."""
    told = []
    for _, run in groupby(_of(lines, "found", "loot", "goal"), lambda line: line.place):
        here = list(run)
        took = listed(str(line.facts["what"]) for line in _of(here, "loot"))
        found = [
            what for line in _of(here, "found") if (what := str(line.facts["what"])) not in took
        ]
        deeds = [f"found {listed(found)}"] * bool(found) + [f"took {took}"] * bool(took)
        if deeds:
            told.append(_at(here[0], ", and ".join(deeds)))
        told += [
            f"That was the goal: {_goal(str(line.facts['what']))}." for line in _of(here, "goal")
        ]
    return _latest(told + [line.text for line in _of(lines, "share")])


def _goal(text: str) -> str:
    return text[:1].lower() + text[1:].rstrip(".")


def _mishaps(lines: list[Line]) -> Iterator[str]:
    for line in _of(lines, "trap", "wound", "trapped", "rescue"):
        if line.kind == "trap":
            yield _at(line, f"set off a trap: {line.facts['what']}")
        elif line.kind == "wound":
            yield line.text.replace(" is wounded:", " was wounded:", 1)
        else:
            fate = "rescued" if line.kind == "rescue" else "trapped below"
            yield f"{line.facts['who']} was {fate}."


def standing(scene: Scene) -> str:
    where = "outside" if scene.outside else f"in {scene.place.name}" if scene.place else "below"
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
    hurt = member.hp is not None and member.hp < (member.max_hp or 0)
    states = [member.status] * (member.status in ("unconscious", "dying"))
    states += [f"at {member.hp} of {member.max_hp} HP"] * hurt + [
        name.lower() for name in member.conditions
    ]
    return listed(states + [f"wounded ({', '.join(member.wounds)})"] * bool(member.wounds))


def to_do(scene: Scene) -> str:
    jobs = [f"rescue {member.name}" for member in scene.party if member.status == "trapped"]
    if jobs:
        jobs[-1] += ", who are trapped below" if jobs[1:] else ", who is trapped below"
        jobs = [" and to ".join(jobs)]
    if scene.unfinished:
        jobs.append(f"finish {scene.unfinished}")
    if any(value and name != "left over" for name, value in scene.loot):
        jobs.append("share out the loot")
    if scene.goal and not scene.goal.endswith("(done)"):
        jobs.append(_goal(scene.goal))
    if jobs[1:]:
        return f"They have yet to {'; to '.join(jobs[:-1])}; and to {jobs[-1]}."
    return f"They have yet to {jobs[0]}." if jobs else ""


def as_text(story: Chronicle) -> list[str]:
    lines = [title(story)]
    for section in recap(story):
        lines += ["", section.title + (" (referee)" if section.secret else ""), section.text]
    return lines
