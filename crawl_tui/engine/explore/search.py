"""Searching and listening (A11–A15, V5, V7)."""

from crawl_tui.content.atlas import Way
from crawl_tui.content.rules import Searching, Sight
from crawl_tui.engine.core import places, tables
from crawl_tui.engine.core.play import Play, Refusal
from crawl_tui.engine.encounters import checks
from crawl_tui.engine.explore import discovery, doors
from crawl_tui.engine.light import sight
from crawl_tui.engine.state import Character, Task
from crawl_tui.words import fold, listed


def rating(rules: Searching, character: Character | None) -> int:
    return rules.unskilled if character is None or character.search is None else character.search


def die_for(rules: Searching, difficulty: str, harder: bool) -> int:
    sides = rules.difficulty.get(difficulty) or rules.difficulty[rules.usual_difficulty]
    return min((step for step in rules.ladder if step > sides), default=sides) if harder else sides


def _workers(play: Play, task: Task) -> list[Character | None]:
    """A game with no party still searches, as one nameless, unskilled searcher."""
    found: list[Character | None] = [
        character for character in play.state.able(play.group) if character.id in task.who
    ]
    return found if found or task.who else [None]


def _seeing(play: Play, character: Character | None) -> Sight:
    return sight.effects(play.state, play.content, play.group, character)


def _name(character: Character | None) -> str:
    return character.name if character else "The party"


def _doing(workers: list[Character | None], verb: str, verbs: str) -> str:
    return f"{listed(map(_name, workers))} {verbs if len(workers) == 1 else verb}"


def turns_for(play: Play, task: Task) -> int:
    rules = play.rules.search
    level = rules.levels[task.level]
    seeing = [_seeing(play, character) for character in _workers(play, task)]
    for effects in seeing:
        if effects.search == "impossible":
            play.forbid(effects.rule, "There is no searching without sight.")
            break
    if play.state.solo and (task.targeted or task.difficulty or task.things > 1):
        raise Refusal("Alone, say what you try in your own words (act); the app knows the rest.")
    if task.targeted and not rules.difficulty:
        raise Refusal(
            f"A search takes a turn; reveal what a described action finds ({rules.rule})."
        )
    if task.targeted:
        return 0
    room = places.room(play.state, play.content, play.group)
    large = task.large or bool(room and room.size == "large" and not task.name)
    hampered = any(effects.search == "hampered" for effects in seeing) and not task.hurried
    return (
        level.turns
        * (rules.large_times if large else 1)
        * (rules.hampered_times if hampered else 1)
    )


def finish(play: Play, task: Task) -> None:
    rules = play.rules.search
    level = rules.levels.get(task.level) or rules.levels[rules.usual]
    workers = _workers(play, task)
    how = (
        ["targeted"] * task.targeted
        + [task.level] * (len(rules.levels) > 1)
        + ["hurried"] * task.hurried
    )
    what = (task.name or "the room") + (f" ({', '.join(how)})" if how else "")
    if workers:
        play.tell("search", f"{_doing(workers, 'search', 'searches')} {what}.")
    workers = [
        character
        for character in workers
        if task.anyway or _seeing(play, character).search != "impossible"
    ]
    if play.plan:
        pass
    elif not workers:
        play.tell("search", "Without sight, the search finds nothing.")
    elif places.room(play.state, play.content, play.group):
        _search_room(play, task, workers)
    elif not rules.difficulty:
        play.note("search", f"What is hidden is found; what is secret is not ({rules.rule}).")
    else:
        things = [f"thing {n}" if task.things > 1 else "" for n in range(1, task.things + 1)]
        rolls = [
            [_looks(play, character, task, task.difficulty, x) for x in things]
            for character in workers
        ]
        if not all(map(any, zip(*rolls, strict=True))):
            missed = f"whatever is secret in {task.name or 'the room'}"
            play.note("missed", f"Missed: {missed}.", what=missed)
    checks.make_extra(play, level.extra_checks)


def chance(play: Play, character: Character | None, task: Task, difficulty: str) -> tuple[int, int]:
    """A searcher's chance of finding one thing: the highest face that does, and the die (A13)."""
    rules = play.rules.search
    level = rules.levels.get(task.level)
    quick = task.hurried or task.targeted or not (level and level.turns)
    sides = die_for(rules, difficulty, quick and _seeing(play, character).search == "hampered")
    return max(0, min(sides, rating(rules, character) + (level.rating if level else 0))), sides


def _looks(play: Play, character: Character | None, task: Task, difficulty: str, what: str) -> bool:
    """One Search check, behind the screen."""
    needed, sides = chance(play, character, task, difficulty)
    who = f"{_name(character)}{f', for {what}' if what else ''}"
    if not needed:
        play.note("search_roll", f"{who}: no chance, with a Search of 0 (A13).")
        return False
    face = play.roll("searches", f"{_name(character)}'s search", f"d{sides}")
    verdict = "SUCCESS" if face <= needed else "fails"
    play.note("search_roll", f"{who}: {face} on d{sides}, needing {needed}: {verdict}.")
    return face <= needed


def _search_room(play: Play, task: Task, workers: list[Character | None]) -> None:
    state, place, rules = play.state, play.group.place, play.rules.search
    level = rules.levels.get(task.level) or rules.levels[rules.usual]
    glanced = f"{place}?glanced"
    # A glance takes no time, so alone it could be repeated until it worked.
    again = state.solo and not level.turns and glanced in state.spent
    if state.solo and not level.turns:
        state.spent[glanced] = True
    tries = [] if again or not rules.difficulty else workers * max(1, level.turns)
    news = False
    whole_room = not (rules.difficulty and (task.name or task.targeted))
    things = discovery.hidden_here(play)
    for thing in things if whole_room else _within(task.name, things):
        finders = workers[:1]
        if level.finds == "nothing" or thing.secret:
            difficulty = task.difficulty or thing.clues.difficulty
            rolling = tries if level.finds != "hidden" else []
            finders = [
                character
                for character in rolling
                if _looks(play, character, task, difficulty, thing.name)
            ]
        if finders:
            discovery.find(play, thing, _name(finders[0]))
            news = True
            continue
        play.note("missed", f"Missed: {thing.name}.", key=thing.key)
        if state.solo and thing.clues.hint and level.turns:
            play.tell("hint", thing.clues.hint)
            news = True
    if not news:
        play.tell("search", "Nothing turns up.")
    if level.turns and whole_room:
        state.spent[f"{place}?searched"] = True


def _within(space: str, things: list[discovery.Hidden]) -> list[discovery.Hidden]:
    """What a search of one spot can find: the things that it names, or else only secrets.

    A key doesn't say where in its room a thing is, and only the whole room gives up all it hides.
    """
    said = {word for word in fold(space).split() if len(word) > 2} - {"the"}
    named = [
        thing
        for thing in things
        if said.intersection(fold(" ".join([thing.name, *thing.clues.nouns])).split())
    ]
    return named or [thing for thing in things if thing.secret]


def spot_traps(play: Play) -> None:
    """At a cautious pace the best searcher checks for traps on the way in (A10)."""
    rules = play.rules.search
    able = [
        character
        for character in play.state.able(play.group)
        if _seeing(play, character).search != "impossible"
    ]
    if not able or not rules.difficulty:
        return
    scout = max(able, key=lambda character: rating(rules, character))
    traps = dict(discovery.traps_here(play))
    task = Task("search", level=rules.usual, hurried=True)
    for thing in discovery.hidden_here(play):
        if thing.key in traps and _looks(play, scout, task, thing.clues.difficulty, thing.name):
            discovery.find(play, thing, scout.name)


def listen(play: Play, task: Task) -> None:
    rules, workers, way = play.rules.listen, _workers(play, task), doors.way_of(play, task)
    if not workers:
        return
    where = f" at {doors.called(way)}" if way else ""
    play.tell("listen", f"{_doing(workers, 'listen', 'listens')}{where}.")
    heard = not rules.chance
    for character in workers if rules.chance else ():
        hears = play.roll("searches", f"{_name(character)}'s listening", rules.chance)
        face = play.rolls[-1].faces[0] if play.rolls else hears
        play.note(
            "search_roll",
            f"{_name(character)}: {face}, {'HEARS what there is' if hears else 'hears nothing'}.",
        )
        heard |= bool(hears)
    if places.room(play.state, play.content, play.group):
        ways = [way] if way else places.exits(play.state, play.content, play.group, False).values()
        sounds = [
            f"Beyond {doors.called(way)}: {s}" for way in ways if heard and (s := _sound(play, way))
        ]
        play.tell("heard", " ".join(sounds) or "Nothing can be heard.")
    elif not rules.chance:
        play.note(
            "search",
            f"Tell them something vague, such as whether anything lives there ({rules.rule}).",
        )


def _sound(play: Play, way: Way) -> str:
    room = play.content.atlas.rooms.get(way.to)
    if not room or (room.inhabitants and play.state.lairs.get(way.to) == 0):
        return ""
    if room.sound or not room.inhabitants:
        return room.sound
    creature = tables.read_row(play.content, room.inhabitants)[2]
    return "voices, too low to make out." if creature and creature.talks else "something is moving."
