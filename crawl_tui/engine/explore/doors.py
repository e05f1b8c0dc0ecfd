"""Doors: going through, forcing, blasting, unlocking and spiking (V6, A26)."""

from crawl_tui.content.atlas import Way
from crawl_tui.content.parts import row_for
from crawl_tui.content.rules import SPIKES
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Play, Refusal
from crawl_tui.engine.encounters import checks
from crawl_tui.engine.light import handling
from crawl_tui.engine.party import saves
from crawl_tui.engine.party.traits import bonus, score
from crawl_tui.engine.state import Character, Task
from crawl_tui.words import capital, fold

_LOCKPICKS = "lockpick"


def way_of(play: Play, task: Task) -> Way | None:
    return next(
        (way for way in play.content.atlas.ways(play.group.place) if way.key == task.exit), None
    )


def called(way: Way | None) -> str:
    return f"the {places.door_name(way)}" if way else "the door"


def progress_key(play: Play, task: Task) -> str:
    return task.exit or f"{play.group.place}>door"


def pass_through(play: Play, way: Way) -> None:
    state, it = play.state, capital(called(way))
    door = places.door(state, way)
    if not places.is_known(state, way):
        play.forbid("", "The party has not found that way.")
        state.found[way.key] = True
    if door in ("locked", "sealed") and places.carries(state, play.group, way.exit.key):
        play.tell("door", f"{it} opens to the {way.exit.key}.")
    elif door not in ("open", "closed"):
        play.forbid(play.rules.doors.rule, f"{it} is {door}.")
    if door != "open":
        state.doors[way.key] = "open"


def turns_for(play: Play, task: Task) -> int:
    """Refuses what this door won't allow."""
    rules, way = play.rules.doors, way_of(play, task)
    it = capital(called(way))
    door = places.door(play.state, way) if way else ""
    if task.kind == "spike":
        if door == "spiked" or (way and way.exit.door == "open"):
            raise Refusal(f"{it} {'is already spiked' if door == 'spiked' else 'has no door'}.")
        return rules.spike_turns
    if task.kind == "unspike":
        if (door or play.state.doors.get(progress_key(play, task))) != "spiked":
            raise Refusal(f"{it} is not spiked.")
        return rules.spike_turns
    if door in ("open", "closed"):
        raise Refusal(f"{it} is neither stuck nor locked.")
    if task.kind == "unlock":
        return _turns_to_unlock(play, task, way, door)
    if way and door == "spiked":
        door = _under_the_spikes(play, way)
    if door == "sealed":
        play.forbid(rules.rule, f"{it} is sealed: only the right tool will open it.")
    if task.kind == "blast":
        if play.state.solo and not _armed(play):
            play.forbid(rules.rule, "Nobody has explosives or a gun.")
        return 0
    if door == "locked" and not rules.forces_locks:
        play.forbid(rules.rule, f"{it} is locked, and only a stuck door can be forced.")
    return rules.turns if rules.chances else turns_to_force(play, task)


def _under_the_spikes(play: Play, way: Way) -> str:
    """Spikes neither free a stuck door nor lock again one that had been opened."""
    return "closed" if f"{way.key}?freed" in play.state.spent else way.exit.door


def turns_to_force(play: Play, task: Task) -> int:
    """What is left of a door that yields to time rather than to a roll (V6)."""
    rules, character = play.rules.doors, _worker(play, task)
    needed = max(1, rules.turns - (bonus(play.rules, character, rules.ability) if character else 0))
    return max(1, needed - play.state.progress.get(progress_key(play, task), 0))


def _turns_to_unlock(play: Play, task: Task, way: Way | None, door: str) -> int:
    state, rules = play.state, play.rules.doors
    if door in ("stuck", "spiked"):
        raise Refusal(f"{capital(called(way))} is {door}, not locked.")
    if way and places.carries(state, play.group, way.exit.key):
        return 0
    if way and door == "locked" and places.carries(state, play.group, _LOCKPICKS):
        return max(1, rules.unlock_turns)
    if way:
        play.forbid(rules.rule, f"Nobody has what opens {called(way)}.")
    return rules.unlock_turns


def _armed(play: Play) -> bool:
    arms = play.rules.solo.blasting
    weapons = fold(" ".join(character.weapon for character in play.state.able(play.group)))
    return any(fold(arm) in weapons or places.carries(play.state, play.group, arm) for arm in arms)


def _worker(play: Play, task: Task) -> Character | None:
    return next((play.state.party[who] for who in task.who if who in play.state.party), None)


def finish(play: Play, task: Task) -> bool:
    """Say whether the door gave way."""
    state, way, character = play.state, way_of(play, task), _worker(play, task)
    key, it, who = (
        progress_key(play, task),
        called(way),
        character.name if character else "The party",
    )
    if task.kind == "spike":
        handling.draw_stock(play, SPIKES)
        if way and places.door(state, way) in ("open", "closed"):
            state.spent[f"{key}?freed"] = True
        state.doors[key] = "spiked"
        play.tell("door", f"{capital(it)} is spiked.")
        return False
    if task.kind == "unspike":
        state.doors.pop(key, None)
        if way:
            state.doors[key] = _under_the_spikes(play, way)
        play.tell("door", f"{who} pulls the spikes from {it}.")
        return not way or state.doors[key] == "closed"
    opened = True
    if task.kind == "force":
        opened, roll = _heave(play, task)
        text = f"{who} {'forces' if opened else 'fails to force'} {it}{roll}"
    elif task.kind == "blast":
        text = f"{capital(it)} is blasted open"
    else:
        keyed = not way or places.carries(state, play.group, way.exit.key) or task.anyway
        tool = task.name or (way.exit.key if way and keyed else "")
        text = f"{who} unlocks {it}" + (f" with the {tool}" if tool else "")
        if not keyed and character and not play.plan:
            opened, roll = saves.attempt(play, character, play.rules.hazards.fall_ability)
            text = f"{who} {'picks' if opened else 'fails to pick'} the lock of {it} ({roll})"
    play.tell("door", f"{text}.")
    if opened:
        state.progress.pop(key, None)
        state.doors.pop(key, None)
        if way:
            state.doors[key] = "open"
    if task.kind == "blast":
        checks.make_extra(play, play.rules.doors.blast_checks)
    return opened


def chance_to_force(play: Play, task: Task) -> int:
    """The highest face that opens it (A26)."""
    rules, character = play.rules.doors, _worker(play, task)
    strength = (
        score(play.rules, character, rules.ability) if character else play.rules.abilities.usual
    )
    return row_for(rules.chances, strength).value


def _heave(play: Play, task: Task) -> tuple[bool, str]:
    rules, character = play.rules.doors, _worker(play, task)
    if not rules.chances:
        return True, ""
    chance = chance_to_force(play, task)
    why = f"{character.name if character else 'the party'} forcing the door"
    face = play.roll("doors", why, f"d{rules.die}", "player")
    return face <= chance, f" (rolls {face}, with {chance}-in-{rules.die})"
