"""One step in the making: the draft state, and the rolls and log lines so far."""

from typing import Literal

from msgspec import Struct

from crawl_tui.content.campaign import Content
from crawl_tui.dice.notation import parse
from crawl_tui.dice.rolling import roll
from crawl_tui.engine.core import places
from crawl_tui.engine.core.dice_source import DiceSource
from crawl_tui.engine.state import Character, Group, Record, State
from crawl_tui.errors import CrawlError

# Whose roll it is: a player's, the referee's in the open, or the referee's behind the screen.
Hand = Literal["player", "open", "secret"]
Fact = str | int


class Refusal(CrawlError):
    """With a `rule`, the command can be given again with `anyway`."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(f"{reason[:-1]} ({rule})." if rule else reason)
        self.rule = rule


class Line(Record):
    turn: int
    kind: str
    text: str
    players: bool = False
    group: str = ""
    place: str = ""
    facts: dict[str, Fact] = {}


class Roll(Record):
    why: str
    dice: str
    faces: list[int]
    players: bool = False


class Plan(Struct):
    """What a rehearsal noted where play would have rolled: see `forecast`."""

    checks: list[int] = []
    camp: bool = False


class Play:
    def __init__(
        self, state: State, content: Content, dice_source: DiceSource, anyway: bool = False
    ) -> None:
        self.state = state
        self.content = content
        self.rules = content.rules
        self.dice_source = dice_source
        self.anyway = anyway
        self.log: list[Line] = []
        self.rolls: list[Roll] = []
        self.plan: Plan | None = None
        # Whether the command has more steps to take now.
        self.going = False

    @property
    def group(self) -> Group:
        return self.state.group

    def tell(self, kind: str, text: str, **facts: Fact) -> None:
        """Log something that the players know."""
        self.log_line(kind, text, True, facts)

    def note(self, kind: str, text: str, **facts: Fact) -> None:
        """Log something for the referee alone."""
        self.log_line(kind, text, False, facts)

    def brief(self, kind: str, text: str) -> None:
        """Log something for whoever runs the game: the referee, or a solo player."""
        self.log_line(kind, text, self.state.solo, {})

    def log_line(self, kind: str, text: str, players: bool, facts: dict[str, Fact]) -> None:
        group = self.group
        place = places.name(self.state, self.content, group.place)
        self.log.append(Line(group.turn, kind, text, players, group.name, place, facts))

    def roll(self, stream: str, why: str, notation: str, hand: Hand = "secret") -> int:
        """Each group has its own streams, so that other rolls in between change nothing."""
        dice = parse(notation)
        stream = f"{self.group.id}-{stream}"

        def face(sides: int) -> int:
            count = self.state.streams.get(stream, 0)
            self.state.streams[stream] = count + 1
            if self.state.solo and hand == "secret":
                return self.dice_source.rolled(stream, count, sides)
            return self.dice_source.face(stream, count, sides, why, hand == "player")

        total, faces = roll(dice, face)
        if faces:
            self.rolls.append(Roll(why, dice.text, faces, hand != "secret"))
        return total

    def pick(self, stream: str, why: str, among: int, hand: Hand = "secret") -> int:
        """A random index below `among`."""
        # "d66" is two dice read as digits.
        dice = "1d66kh1" if among == 66 else f"d{among}"
        return self.roll(stream, why, dice, hand) - 1 if among > 1 else 0

    def forbid(self, rule: str, reason: str) -> None:
        """Refuse, unless the referee has said to do it anyway."""
        if not self.anyway:
            raise Refusal(reason, rule)
        text = f"Done anyway: {Refusal(reason, rule)}"
        self.brief("anyway", text)

    def character(self, who: str) -> Character:
        if who not in self.state.party:
            raise Refusal("That character is no longer in the party.")
        return self.state.party[who]

    def here(self, who: str, on_their_feet: bool = True) -> Character:
        """A character who must be with the active group to take part."""
        character = self.character(who)
        if character.group != self.group.id:
            raise Refusal(f"{character.name} is with another group.")
        state = self.state
        if character not in (state.able if on_their_feet else state.present)(self.group):
            where = {"surface": "outside", "below": "still below"}.get(
                character.where, character.where
            )
            why = (
                character.health
                if character.health == "dead" or character in state.present(self.group)
                else where
            )
            self.forbid("C9", f"{character.name} is {why}, and takes no part.")
        return character


class Command(Struct):
    """Something to do to a game. Characters, lights and timers are named by id."""

    def run(self, play: Play) -> None:
        raise NotImplementedError


class Order(Struct):
    """A command as it was given: `did` is its words, and `faces` are real dice, in order."""

    command: Command
    did: str
    faces: list[int] = []
    anyway: bool = False
