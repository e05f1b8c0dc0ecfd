"""The story in Lonelog's plain-text notation, with Partylog's `!` for a referee's events."""

import re
from collections.abc import Iterator

from crawl_tui.engine.core.log import PARTY, Kind, Line
from crawl_tui.views import ledger
from crawl_tui.views.chronicle import Chronicle, Step
from crawl_tui.views.ending import ending
from crawl_tui.views.exports.scenes import episodes
from crawl_tui.views.scene import Scene
from crawl_tui.words import listed, one_line

_EVENTS = {
    Kind.ENCOUNTER,
    Kind.MEETING,
    Kind.OMEN,
    Kind.TRAP,
    Kind.EVENT,
    Kind.LIGHT_OUT,
    Kind.LIGHT_LOW,
    Kind.DARK,
    Kind.TIMER_END,
    Kind.WEARY,
    Kind.REST_BROKEN,
    Kind.AIR_OUT,
    Kind.REROLL,
    Kind.CARD,
}
# These lines state their own dice.
_SELF_TOLD = {
    Kind.BLOW,
    Kind.SLAIN,
    Kind.ROUND,
    Kind.CHECK,
    Kind.ORACLE,
    Kind.TABLE,
    Kind.ROLL,
    Kind.SEARCH_ROLL,
    Kind.TRIAL,
}
_STATUS = {Kind.DEATH: "dead", Kind.TRAPPED: "trapped", Kind.RESCUE: "rescued"}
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

        for episode in episodes(chapter):
            scenes += 1
            where = f"{_field(episode.place)}, " if episode.place else ""
            yield from ("", f"S{scenes} *{where}turn {episode.turn}*")
            if episode.place:
                yield _tag("L", episode.place)
            for step in episode.steps:
                yield from _step(step, scene.solo)
        yield from ("", f"--- End of Session {chapter.number} ---", *_standing(chapter.scene))
    for trip in scene.expeditions if any(trip.ended for trip in scene.expeditions) else ():
        yield f"(note: expedition {_text(ledger.in_words(story.end.content.rules, trip))})"
    if scene.solo and scene.outside:
        end = ending(story.end)
        yield f"=> {end.title}. {_text(end.story)}"


def _step(step: Step, solo: bool) -> Iterator[str]:
    rolls = "; ".join(f"{r.why} {r.dice}={','.join(map(str, r.faces))}" for r in step.rolls)
    if any(line.kind in _SELF_TOLD for line in step.lines):
        rolls = ""
    # Alone, the card and the meeting come together, and say the same.
    both = {Kind.ENCOUNTER, Kind.MEETING} <= {line.kind for line in step.lines}
    for line in (line for line in step.lines if not (both and line.kind == Kind.MEETING)):
        action = _action(line)
        if rolls and not action:
            yield f"d: {_text(rolls)}"
            rolls = ""
        yield from [action] if action else _outcome(line, solo)
    if rolls:
        yield f"d: {_text(rolls)}"


def _action(line: Line) -> str:
    """ "Pell and Dagna listen." is "@(Pell+Dagna) listen.", and the party needs no name."""
    actors = line.facts.actors
    if line.kind == Kind.ACT or actors == [PARTY]:
        return f"@ {_text(line.text)}"
    if not actors:
        return ""
    return f"@({'+'.join(map(_field, actors))}) {_text(line.text[len(listed(actors)) :])}"


def _outcome(line: Line, solo: bool) -> Iterator[str]:
    text, facts = _text(line.text), line.facts
    what, result = _text(facts.what), _text(facts.result)
    match line.kind:
        case Kind.JOURNAL | Kind.ROOM | Kind.START:
            for part in filter(None, map(_text, line.text.split("\n"))):
                yield f"“{part}”" if _MARKED.match(part) else part
        case Kind.ORACLE:
            yield from (f"? {what}", f"-> {result}")
        case Kind.NOTE | Kind.SECRET | Kind.MISSED | Kind.FORETOLD:
            yield f"(note: {'' if line.players else 'referee only. '}{text})"
        case Kind.TABLE:
            yield f"tbl: {what} -> {result}"
        case Kind.CHECK | Kind.ROLL | Kind.SEARCH_ROLL | Kind.TRIAL:
            yield f"d: {what} -> {result}" if result else f"d: {text}"
        case Kind.ROUND if facts.number:
            yield f"R{facts.number} {what}."
        case Kind.FIGHT | Kind.MORE_FOES:
            if line.kind == Kind.FIGHT:
                yield "[COMBAT]"
            foes = f"{facts.what}×{facts.number}" if facts.number else facts.who
            yield f"{'=>' if solo else '!'} {text} {_tag('F', foes)}"
        case Kind.FIGHT_END:
            yield from ("[/COMBAT]", f"=> {text}")
        case kind:
            status = f" {_tag('PC', facts.who, _STATUS[kind])}" if kind in _STATUS else ""
            yield f"{'!' if kind in _EVENTS and not solo else '=>'} {text}{status}"


def _standing(scene: Scene) -> Iterator[str]:
    for member in scene.party:
        hp = "" if member.hp is None else f"HP {member.hp}/{member.max_hp}"
        yield _tag("PC", member.name, hp, member.status, *member.wounds, *member.conditions)
    yield from (_tag("Inv", name, number) for name, number in scene.stock.items())
    burning = [(light.name, light.turns_left) for light in scene.lights if light.lit]
    for name, left in burning + [(timer.name, timer.left) for timer in scene.timers]:
        if left:
            yield _tag("Timer", f"{name} {left}")
    if scene.place and scene.place.keyed:
        yield _tag("R", scene.place.id, "active", scene.place.name)
