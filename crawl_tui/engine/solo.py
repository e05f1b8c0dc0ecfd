"""Playing with the app as referee: acting in one's own words, hints, and talk (V7, C11)."""

from crawl_tui.content.site import Exit
from crawl_tui.engine import activity, discovery, encounters, phrases, places
from crawl_tui.engine.play import Command, Play, Refusal
from crawl_tui.words import count, sentence

_SPEAKING = ("talk", "ask", "greet", "parley", "bargain", "explain")


class Act(Command):
    """A specific, described action. It takes no time."""

    text: str

    def run(self, play: Play) -> None:
        state, place = play.state, play.group.place
        if not self.text.strip():
            raise Refusal("Say what you do, such as: push the statue.")
        play.tell("act", sentence(self.text))
        card, room = play.group.encounter, places.room(state, play.content, play.group)
        if card and not card.talked and phrases.mentions(self.text, _SPEAKING):
            Talk().run(play)
            return
        activity.require_peace(play)
        if not room:
            return
        if state.solo and state.visited[place] < places.EXPLORED:
            raise Refusal(
                "You have not had a proper look at this place: it takes light, and a turn."
            )
        if opened := [thing for thing in discovery.hidden_here(play) if self._opens(thing)]:
            for thing in opened:
                discovery.find(play, thing)
            return
        if discovery.treasure_here(play) and phrases.mentions(self.text, ["take"]):
            discovery.Take().run(play)
            return
        # Misses count the same in a room with no secret, so that the count gives nothing away.
        misses = state.misses[place] = state.misses.get(place, 0) + 1
        stuck = state.solo and misses >= play.rules.solo.misses
        play.tell("nothing", "Nothing comes of it." + " You can ask for a hint." * stuck)

    def _opens(self, thing: discovery.Hidden) -> bool:
        clues = thing.clues
        own = [clues.way or "wall"] if isinstance(clues, Exit) else [thing.name]
        verbs = clues.verbs or phrases.PROBING
        named = phrases.mentions(self.text, clues.nouns or own)
        return named and phrases.mentions(self.text, verbs if thing.secret else [*verbs, "look"])


class Hint(Command):
    """After enough misses: first a hint, then the answer."""

    def run(self, play: Play) -> None:
        state, place = play.state, play.group.place
        short = play.rules.solo.misses - state.misses.get(place, 0)
        if short > 0:
            raise Refusal(f"A hint comes after {count(short, 'more try', 'more tries')} here.")
        hidden = sorted(discovery.hidden_here(play), key=lambda thing: not thing.secret)
        if not hidden:
            play.tell("hint", "Hint: there is nothing more to find here.")
            return
        thing = hidden[0]
        hinted = f"{thing.key}?hinted"
        if hinted in state.spent:
            play.tell("revealed", "Revealed on request:")
            discovery.find(play, thing)
            return
        state.spent[hinted] = True
        clues = thing.clues
        noun = (
            clues.nouns[0]
            if clues.nouns
            else f"{clues.way} wall"
            if isinstance(clues, Exit)
            else ""
        )
        nudge = f"Think about the {noun.strip()}." if noun else "Look more closely."
        words = f"{clues.hint} {nudge}" if thing.secret else "A search would not be wasted."
        play.tell("hint", f"Hint: {words.strip()} Ask again for the answer.")


class Talk(Command):
    """One try at a better reaction. Those who are not hostile say what they know."""

    def run(self, play: Play) -> None:
        room = places.room(play.state, play.content, play.group)
        at_peace = f"{play.group.place}?peace" in play.state.spent
        if room and room.says and at_peace and not play.group.encounter:
            play.tell("talk", room.says)
            return
        card = encounters.open_card(play)
        if card.talked:
            raise Refusal("Talk has done what it can: fight, or move on.")
        card.talked = True
        speaks = card.creature is None or card.creature.talks
        # Those who attack on sight have to be won over twice.
        for _ in range({"attacks": 2, "hostile": 1}.get(card.stance, 0)):
            encounters.react(play, card)
            if card.stance in ("attacks", "hostile"):
                break
        tried = "The party tries talking" if speaks else "The party tries soft words and slow moves"
        if card.stance in ("attacks", "hostile"):
            play.tell("talk", f"{tried}, and it is no good.")
            return
        play.tell("talk", f"{tried}, and is let be ({card.reaction}).")
        lair = play.content.atlas.rooms.get(card.lair)
        if told := (lair and lair.says) or (speaks and _rumour(play)):
            play.tell("talk", told)


def _rumour(play: Play) -> str:
    """Something true of a neighbouring room that the party has not seen."""
    state, atlas = play.state, play.content.atlas
    for way in places.exits(state, play.content, play.group, secret_too=False).values():
        room = atlas.rooms.get(way.to)
        if room and way.to not in state.visited:
            there = f"beyond the {places.door_name(way)}"
            if room.traps or way.exit.trap:
                return f"They tell you to mind your step {there}."
            if room.inhabitants:
                return f"They tell you that something lives {there}."
            return f"They tell you that nothing lives {there}."
    return ""
