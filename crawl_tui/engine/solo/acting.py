"""Playing with the app as referee: acting in one's own words, hints, and talk (V7, C11)."""

from crawl_tui.content.rules import RuleSet
from crawl_tui.content.site import Exit
from crawl_tui.engine.core import places
from crawl_tui.engine.core.hidden import Hidden, hidden_here
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.encounters import cards
from crawl_tui.engine.explore import activity, discovery, doors
from crawl_tui.engine.solo import phrases
from crawl_tui.engine.state import Known, State
from crawl_tui.words import count, sentence

_SPEAKING = "talk speak say tell ask greet hail parley bargain explain show offer"


class Act(Command):
    """A specific, described action. It takes no time."""

    text: str

    def run(self, play: Play) -> None:
        state, place = play.state, play.group.place
        if not self.text.strip():
            raise Refusal("Say what you do, such as: push the statue.")
        if phrases.stems(self.text) in (["hint"], ["help"]):
            Hint().run(play)
            return
        play.tell(Kind.ACT, sentence(self.text))
        card, room = play.group.encounter, places.room(play.content, play.group)
        speaking = phrases.has(self.text, _SPEAKING)
        if card and not card.talked and speaking:
            Talk().run(play)
            return
        activity.require_peace(play)
        if not room:
            return
        if play.referee.keeps_secrets and state.room(place).known < Known.EXPLORED:
            raise Refusal(
                "You have not had a proper look at this place: it takes light, and a turn."
            )
        opened = [thing for thing in hidden_here(play.state, play.content) if self._opens(thing)]
        for thing in opened:
            discovery.find(play, thing)
        if opened or self._unlocks(play):
            return
        if discovery.treasure_here(play) and phrases.mentions(self.text, ["take"]):
            discovery.Take().run(play)
        elif speaking and room.says and state.room(place).at_peace:
            play.tell(Kind.TALK, room.says)
        else:
            _miss(play)

    def _unlocks(self, play: Play) -> bool:
        """Using the right key on a door does what walking up to it would."""
        state, group = play.state, play.group
        for way in places.exits(state, play.content, group, secret_too=False).values():
            shut = places.door(state, way) in ("locked", "sealed")
            named = phrases.mentions(self.text, [way.exit.key, "unlock"])
            if shut and named and places.carries(state, group, way.exit.key):
                doors.pass_through(play, way)
                return True
        return False

    def _opens(self, thing: Hidden) -> bool:
        clues = thing.clues
        own = [clues.way or "wall"] if isinstance(clues, Exit) else [thing.name]
        verbs = clues.verbs or (phrases.DISARMING if thing.is_trap else phrases.PROBING)
        named = phrases.mentions(self.text, clues.nouns or own)
        return named and phrases.mentions(self.text, verbs if thing.secret else [*verbs, "look"])


def _miss(play: Play) -> None:
    """Misses count the same in a room with no secret, so that the count gives nothing away."""
    state, place = play.state, play.group.place
    misses = state.room(place).misses + 1
    state.change_room(place, misses=misses)
    text = "That uncovers nothing."
    if play.referee.gives_hints and misses >= play.rules.solo.misses:
        text += ' Try "hint", if you are stuck.'
    elif play.referee.gives_hints and misses == 1:
        text += " The oracle can say what else comes of it."
    play.tell(Kind.NOTHING, text)


def tries_before_a_hint(state: State, rules: RuleSet) -> int:
    return max(0, rules.solo.misses - state.room(state.group.place).misses)


class Hint(Command):
    """After enough misses: first a hint, then the answer."""

    def run(self, play: Play) -> None:
        state = play.state
        if short := tries_before_a_hint(state, play.rules):
            raise Refusal(f"A hint comes after {count(short, 'more try', 'more tries')} here.")
        hidden = sorted(hidden_here(play.state, play.content), key=lambda thing: not thing.secret)
        if not hidden:
            play.tell(Kind.HINT, "Hint: there is nothing more to find here.")
            return
        thing = hidden[0]
        if state.mark_on(thing.thing).hinted:
            how = " the ".join(thing.clues.verbs[:1] + thing.clues.nouns[:1])
            play.tell(Kind.REVEALED, f"Revealed on request: {how or 'look closer'}.")
            discovery.find(play, thing)
            return
        state.mark(thing.thing, hinted=True)
        clues = thing.clues
        wall = f"{clues.way} wall" if isinstance(clues, Exit) else ""
        noun = clues.nouns[0] if clues.nouns else wall
        nudge = f"Think about the {noun.strip()}." if noun else "Look more closely."
        words = f"{clues.hint} {nudge}" if thing.secret else "A search would not be wasted."
        play.tell(Kind.HINT, f"Hint: {words.strip()} Ask again for the answer.")


class Talk(Command):
    """One try at a better reaction. Those who are not hostile say what they know."""

    def run(self, play: Play) -> None:
        room = places.room(play.content, play.group)
        at_peace = play.state.room(play.group.place).at_peace
        if room and room.says and at_peace and not play.group.encounter:
            play.tell(Kind.TALK, room.says)
            return
        card = cards.open_card(play)
        if card.talked:
            raise Refusal("Talk has done what it can: fight, or move on.")
        card.talked, card.party_surprised, card.foes_surprised = True, False, False
        speaks = card.creature is None or card.creature.talks
        # Those who attack on sight have to be won over twice.
        for _ in range({"attacks": 2, "hostile": 1}.get(card.stance, 0)):
            cards.react(play, card)
            if card.hostile:
                break
        tried = "The party tries talking" if speaks else "The party tries soft words and slow moves"
        if card.hostile:
            play.tell(Kind.TALK, f"{tried}, and it is no good.")
            return
        play.tell(
            Kind.TALK, f"{tried}, and {'is welcome' if card.stance == 'friendly' else 'is let be'}."
        )
        lair = play.content.atlas.rooms.get(card.lair)
        if told := (lair and lair.says) or (speaks and _rumour(play)):
            play.tell(Kind.TALK, told)
        cards.close(play)


def _rumour(play: Play) -> str:
    """Something true of a neighbouring room that the party has not seen."""
    state, atlas = play.state, play.content.atlas
    for way in places.exits(state, play.content, play.group, secret_too=False).values():
        room = atlas.rooms.get(way.to)
        if room and not state.has_visited(way.to):
            there = f"beyond the {places.door_name(way)}"
            if room.traps or way.exit.trap:
                return f"They tell you to mind your step {there}."
            if places.inhabitants(state, play.content, way.to):
                return f"They tell you that something lives {there}."
            return f"They tell you that nothing lives {there}."
    return ""
