"""How a crawl went. It names only what the players know, until they have won."""

from typing import NamedTuple

from crawl_tui.content.atlas import site_id
from crawl_tui.engine.core import calendar, places
from crawl_tui.engine.party import treasure
from crawl_tui.engine.party.traits import status
from crawl_tui.games.save import Moment
from crawl_tui.words import count, sentence

_FATES = {
    "surface": "got out",
    "active": "is still below",
    "dead": "died below",
    "trapped": "is trapped below",
}


class Ending(NamedTuple):
    title: str
    story: str
    figures: list[str]
    fates: list[str]


def ending(moment: Moment) -> Ending:
    state, content = moment.state, moment.content
    key, group = site_id(state.group.place), state.group
    site = content.atlas.sites.get(key)
    party = [character for character in state.everyone() if character.where != "benched"]
    alive = not party or any(
        character.where == "surface" and character.health != "dead" for character in party
    )
    won = alive and key in state.won
    goal = site.goal if site else None
    story = "Nobody came back to tell it."
    if alive and goal:
        story = (
            (goal.ending or sentence(goal.text)) if won else f"Still to do: {sentence(goal.text)}"
        )
    elif alive:
        story = "The party is back under the sky."
    minutes = group.turn * content.rules.time.turn_minutes
    figures = [f"{count(group.turn, 'turn')} ({calendar.duration(minutes)})"]
    if site:
        rooms = {f"{key}/{number}": room for number, room in site.rooms.items()}
        explored = sum(state.visited.get(place, 0) >= places.EXPLORED for place in rooms)
        secrets = {
            way.key for place in rooms for way in content.atlas.ways(place) if way.exit.secret
        }
        secrets |= {
            places.key_of(p, feature)
            for p, r in rooms.items()
            for feature in r.features
            if feature.kind == "secret"
        }
        found = len(secrets & state.found.keys())
        figures.append(
            f"{count(explored, 'room')} explored" + (f" of {len(rooms):,}" if won else "")
        )
        figures.append(f"{count(found, 'secret')} found" + (f" of {len(secrets):,}" if won else ""))
    coin = treasure.carried(state) + sum(character.coin for character in party)
    if coin and alive:
        figures.append(f"{coin:,} {content.rules.treasure.coin}")
    fates = []
    for one in party:
        scars = ", ".join(wound.name for wound in one.wounds if one.health != "dead")
        fate = _FATES.get(status(one), f"lies {status(one)} in the dark")
        if one.where == "surface" and one.health in ("unconscious", "dying"):
            fate = f"was carried out, {one.health}"
        fates.append(f"{one.name} {fate}" + (f" ({scars})" if scars else "") + ".")
    title = "Victory" if won else "Out, for now" if alive else "Lost in the dark"
    return Ending(title, story, figures, fates)
