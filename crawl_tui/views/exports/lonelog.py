"""The story in Lonelog's plain-text notation, with Partylog's `!` for a referee's events."""

import re
from collections.abc import Iterator

from crawl_tui.engine.core.play import Line
from crawl_tui.views.chronicle import Chronicle, Step
from crawl_tui.views.ending import ending
from crawl_tui.views.exports.scenes import episodes
from crawl_tui.views.scene import Scene
from crawl_tui.words import one_line

_ACTIONS = {
    *("move", "search", "listen", "door", "light", "gear", "rest_begun", "flee", "leave"),
    *("enter", "talk", "blow", "slain", "loot", "cast"),
}
_EVENTS = {
    *("encounter", "meeting", "omen", "trap", "event", "light_out", "light_low", "dark"),
    *("timer_end", "weary", "rest_broken", "air_out", "reroll", "card"),
}
# These lines state their own dice.
_SELF_TOLD = {"blow", "slain", "round", "check", "oracle", "table", "roll", "search_roll", "trial"}
_STATUS = {"death": "dead", "trapped": "trapped", "rescue": "rescued"}
_TAG = re.compile(r"\[(?=#?\w+:|/?[A-Z ]{3,}\])")
_MARKED = re.compile(r"[@?!(\[#\\=-]|(d|tbl|gen|N|PC)\b[:(]|(T\d+-)?[SR]\d")
_FIELD = str.maketrans("[]|()*", "［］¦（）∗")


def _text(text: str) -> str:
    """Lonelog has no escapes, so what would read as a mark becomes a look-alike."""
    return _TAG.sub("［", one_line(text)).replace("->", "→").replace("=>", "⇒")


def _field(text: object) -> str:
    return _text(str(text)).translate(_FIELD)


def _tag(kind: str, *fields: object) -> str:
    return f"[{kind}:{'|'.join(_field(field) for field in fields if field != '')}]"


def lines(story: Chronicle) -> Iterator[str]:
    scene = story.scene
    yield f"=== Campaign Log: {_text(scene.title)} ==="
    yield f"[Ruleset] {_text(scene.rules)}"
    yield f"[PCs] {_text(', '.join(member.name for member in scene.party))}".strip()
    scenes = 0
    for chapter in story.chapters:
        yield from ("", f"=== Session {chapter.number} ===", f"[Date] {chapter.played:%Y-%m-%d}")
        cast = [member.name for member in chapter.scene.party]
        cast += [name for group in chapter.scene.groups for name in group.members]
        for episode in episodes(chapter):
            scenes += 1
            where = f"{_field(episode.place)}, " if episode.place else ""
            yield from ("", f"S{scenes} *{where}turn {episode.turn}*")
            yield from [_tag("L", episode.place)] * bool(episode.place)
            for step in episode.steps:
                yield from _step(step, cast, scene.solo)
        yield from ("", f"--- End of Session {chapter.number} ---", *_standing(chapter.scene))
    if scene.solo and scene.outside:
        end = ending(story.end)
        yield f"=> {end.title}. {_text(end.story)}"


def _step(step: Step, cast: list[str], solo: bool) -> Iterator[str]:
    rolls = "; ".join(f"{r.why} {r.dice}={','.join(map(str, r.faces))}" for r in step.rolls)
    if any(line.kind in _SELF_TOLD for line in step.lines):
        rolls = ""
    # Alone, the card and the meeting come together, and say the same.
    both = {"encounter", "meeting"} <= {line.kind for line in step.lines}
    for line in (line for line in step.lines if not (both and line.kind == "meeting")):
        action = _action(line, cast)
        if rolls and not action:
            yield f"d: {_text(rolls)}"
            rolls = ""
        yield from [action] if action else _outcome(line, solo)
    yield from [f"d: {_text(rolls)}"] * bool(rolls)


def _action(line: Line, cast: list[str]) -> str:
    """ "Pell and Dagna listen." is "@(Pell+Dagna) listen.", and the party needs no name."""
    if line.kind == "act":
        return f"@ {_text(line.text)}"
    if line.kind not in _ACTIONS or not line.players:
        return ""
    if line.text.startswith("The party "):
        return f"@ {_text(line.text)}"
    actors, rest = [], line.text
    while name := max(
        (n for n in cast if rest.startswith((f"{n} ", f"{n}, "))), key=len, default=""
    ):
        actors.append(_field(name))
        rest = rest[len(name) :].removeprefix(",").removeprefix(" and").strip()
    return f"@({'+'.join(actors)}) {_text(rest)}" if actors else ""


def _outcome(line: Line, solo: bool) -> Iterator[str]:
    text, who = _text(line.text), line.facts.get("who", "")
    match line.kind:
        case "journal" | "room" | "start":
            for part in filter(None, map(_text, line.text.split("\n"))):
                yield f"“{part}”" if _MARKED.match(part) else part
        case "oracle":
            yield f"? {_text(str(line.facts['question']))}"
            yield f"-> {_text(str(line.facts['answer']))}"
        case "note" | "secret" | "missed" | "foretold":
            yield f"(note: {'referee only. ' * (not line.players)}{text})"
        case "table":
            yield "tbl: {} -> {}".format(*text.partition(": ")[::2])
        case "check" | "roll" | "search_roll" | "trial":
            roll, _, result = text.rpartition(": ")
            yield f"d: {roll} -> {result}" if roll else f"d: {text}"
        case "round" if number := re.match(r"Round (\d+): ", text):
            yield f"R{number[1]} {text[number.end() :]}"
        case "fight":
            yield from ["[COMBAT]"] * text.startswith("A fight")
            foes = re.sub(r"^([0-9]+) (.*)", r"\2×\1", str(who))
            yield f"{'=>' if solo else '!'} {text} {_tag('F', foes)}"
        case "fight_end":
            yield from ("[/COMBAT]", f"=> {text}")
        case kind:
            status = f" {_tag('PC', who, _STATUS[kind])}" if kind in _STATUS else ""
            yield f"{'!' if kind in _EVENTS and not solo else '=>'} {text}{status}"


def _standing(scene: Scene) -> Iterator[str]:
    for member in scene.party:
        hp = "" if member.hp is None else f"HP {member.hp}/{member.max_hp}"
        yield _tag("PC", member.name, hp, member.status, *member.wounds, *member.conditions)
    yield from (_tag("Inv", name, number) for name, number in scene.stock.items())
    burning = [(light.name, light.turns_left) for light in scene.lights if light.lit]
    for name, left in burning + [(timer.name, timer.left) for timer in scene.timers]:
        yield from [_tag("Timer", f"{name} {left}")] * bool(left)
    if scene.place and scene.place.keyed:
        yield _tag("R", scene.place.id, "active", scene.place.name)
