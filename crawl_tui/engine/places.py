"""Places. An id is "~n" for one with no name, or "=name" for one that the referee typed."""

from crawl_tui.content.campaign import Content
from crawl_tui.content.parts import Level, Obscured
from crawl_tui.engine.state import Group, Place, State
from crawl_tui.words import fold


def nameless(state: State) -> str:
    return state.new_id("~")


def typed(state: State, text: str) -> str:
    place = f"={fold(text)}"
    state.places.setdefault(place, Place(text))
    return place


def name(state: State, content: Content, place: str) -> str:
    return state.places[place].name if place in state.places else ""


def own_light(state: State, content: Content, group: Group) -> Level:
    """Underground is dark unless the place or the referee says otherwise (C8)."""
    if group.outside:
        return "bright"
    said = state.places.get(group.place)
    return said.light if said and said.light else "darkness"


def obscured(state: State, content: Content, group: Group) -> Obscured:
    said = state.places.get(group.place)
    return said.obscured if said and said.obscured and not group.outside else "none"
