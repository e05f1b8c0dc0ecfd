"""What a keyed room gives up: its features, secret exits, treasure and traps (V7, A12, C11)."""

from typing import NamedTuple

from crawl_tui.content.atlas import Way, site_id
from crawl_tui.content.site import Feature, Findable, Room, Trap
from crawl_tui.engine.core import places
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.explore import activity
from crawl_tui.engine.party import health, saves, sheet
from crawl_tui.engine.solo import phrases
from crawl_tui.engine.state import Character, Loot, Place
from crawl_tui.words import article, definite, fold, listed, sentence


class Hidden(NamedTuple):
    """Something in the room that the party has not found."""

    key: str
    name: str
    text: str
    secret: bool
    clues: Findable


def hidden_here(play: Play) -> list[Hidden]:
    state, place = play.state, play.group.place
    room = places.room(state, play.content, play.group)
    if not room:
        return []
    things = [
        Hidden(
            places.key_of(place, feature),
            feature.name,
            feature.text,
            feature.kind == "secret",
            feature,
        )
        for feature in room.features
        if feature.kind != "obvious"
    ]
    for way in play.content.atlas.ways(place):
        if way.exit.secret:
            name = f"a secret {way.exit.name or 'door'} {way.way}".strip()
            things.append(Hidden(way.key, name, way.exit.found, True, way.exit))
    for key, trap in traps_here(play):
        nouns = [trap.name, *(word for word in trap.sign.split() if len(word) > 3)]
        clues = Findable(verbs=list(phrases.DISARMING), nouns=nouns, difficulty=trap.difficulty)
        name = places.trap_name(play.content, place, key, trap)
        things.append(Hidden(key, name, "It can be avoided now.", False, clues))
    return [thing for thing in things if thing.key not in state.found]


def traps_here(play: Play) -> list[tuple[str, Trap]]:
    known = places.room(play.state, play.content, play.group)
    return places.traps(play.state, play.content, play.group.place) if known else []


def find(play: Play, thing: Hidden, who: str = "The party") -> None:
    play.state.found[thing.key] = True
    play.state.misses.pop(play.group.place, None)
    play.tell(
        "found", f"{sentence(f'{who} finds {thing.name}')} {thing.text}".strip(), what=thing.name
    )


def treasure_here(play: Play) -> list[tuple[str, Feature]]:
    state, place = play.state, play.group.place
    room = places.room(state, play.content, play.group)
    if state.solo and state.visited.get(place, 0) < places.EXPLORED:
        return []
    return [
        (places.key_of(place, feature), feature)
        for feature in (room.features if room else ())
        if (feature.coin or feature.items) and places.in_view(state, place, feature)
        if places.key_of(place, feature) not in state.spent
    ]


def risk_traps(play: Play, way: Way | None, room_too: bool, certain: bool = False) -> None:
    """The party passes over a room's traps or an exit's. A referee is only told."""
    for key, trap in [] if play.plan else traps_here(play):
        passed = (
            key == f"{way.key}!"
            if way and key.endswith("!")
            else room_too and not key.endswith("!")
        )
        if not passed or (key in play.state.found and not certain):
            continue
        if certain or (
            play.state.solo and play.roll("traps", "trap", play.rules.solo.trap_springs)
        ):
            spring(play, key, trap, None)
        elif not play.state.solo:
            play.note("trap", f"They pass a trap that they have not found: {trap.name}.")


def spring(play: Play, key: str, trap: Trap, victim: Character | None) -> None:
    play.state.spent[key] = True
    play.tell("trap", f"A trap! {sentence(trap.text or trap.name)}", what=trap.name)
    able = play.state.able(play.group)
    if not able and not victim:
        return
    victim = victim or able[play.pick("traps", "the trap's victim", len(able))]
    ability = trap.save if trap.save in play.rules.abilities.names else "dex"
    saved = saves.attempt(play, victim, ability if play.rules.save.adds_ability else "", save=True)
    play.tell("trial", f"{victim.name} {'passes' if saved.passed else 'fails'} a {saved.text}.")
    if not saved.passed:
        damage = play.roll("traps", "trap's damage", trap.damage or play.rules.fight.damage, "open")
        health.hurt(play, victim, max(0, damage), article(trap.name))


def reach_goal(play: Play, room: Room | None, taken: list[str]) -> None:
    site_key = site_id(play.group.place)
    site = play.content.atlas.sites.get(site_key)
    goal = site.goal if site and room else None
    if not goal or site_key in play.state.won:
        return
    here = play.group.place == f"{site_key}/{goal.room}"
    if fold(goal.item) in map(fold, taken) if goal.item else here:
        play.state.won[site_key] = True
        play.tell("goal", "That is what you came for. Now to get out.", what=goal.text)


class Take(Command):
    """Pick up the treasure in view, and anything that was left here."""

    def run(self, play: Play) -> None:
        state, group = play.state, play.group
        found, left = treasure_here(play), state.places.get(group.place, Place()).things
        activity.require_peace(play)
        if not found and not left:
            raise Refusal("There is nothing here to take.")
        coin, names = play.rules.treasure.coin, []
        for key, feature in found:
            state.spent[key] = True
            group.loot += [Loot(item) for item in feature.items]
            names += feature.items
            if feature.coin:
                group.loot.append(Loot(feature.name, feature.coin))
                names.append(f"{feature.name} ({feature.coin:,} {coin})")
        able = state.able(group)
        for item in left:
            names.append(item.name)
            if able:
                able[0].items.append(item)
            else:
                group.loot.append(Loot(item.name))
        if left:
            state.places[group.place].things = []
        worth = sum(feature.coin for _, feature in found)
        taken = listed(map(definite, names))
        play.tell("loot", f"The party takes {taken}.", what=taken, coin=worth)
        risk_traps(play, None, room_too=bool(found))
        reach_goal(play, places.room(state, play.content, group), names)


class Put(Command):
    """Leave one of a character's items where the party stands."""

    who: str
    thing: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        item = sheet.part_with(character, self.thing)
        play.state.places.setdefault(play.group.place, Place()).things.append(item)
        play.tell("gear", f"{character.name} leaves {item.name} here.")


class Reveal(Command):
    """The referee's word that something is found."""

    key: str

    def run(self, play: Play) -> None:
        thing = next((hidden for hidden in hidden_here(play) if hidden.key == self.key), None)
        if not thing or play.state.solo:
            raise Refusal("There is nothing of that name to reveal here.")
        find(play, thing)


class Spring(Command):
    """The referee sets off the room's trap."""

    who: str = ""

    def run(self, play: Play) -> None:
        if play.state.solo:
            raise Refusal("In a solo game the app runs the traps (C11).")
        if not (traps := traps_here(play)):
            raise Refusal("There is no trap here.")
        spring(play, *traps[0], play.here(self.who) if self.who else None)
