"""Where each die's face comes from: the game's seed, or a hand at the table."""

from collections.abc import Iterable
from typing import Literal

from crawl_tui.dice.notation import DiceError
from crawl_tui.dice.rolling import seeded_face
from crawl_tui.engine.core.refusal import Refusal

RealDice = Literal["none", "players", "all"]


class Ask(Exception):
    """The step needs a face that it wasn't given. Run it again with the answer added."""

    def __init__(self, why: str, sides: int) -> None:
        self.why = why
        self.sides = sides


class DiceSource:
    """`typed` faces are used in order; None among them lets the app roll that one.

    With `real` dice they go only to the table's own rolls, and when they run out it asks
    for more, unless `asks` is off.
    """

    def __init__(
        self,
        seed: int,
        typed: Iterable[int | None] = (),
        real: RealDice = "none",
        asks: bool = True,
    ) -> None:
        self.asks = asks
        self.seed = seed
        self.typed = list(typed)
        self.real = real
        self.used = 0

    def face(self, stream: str, count: int, sides: int, why: str, players: bool) -> int:
        # Nobody owns a d1, which is what a table of one row rolls.
        if sides == 1:
            return 1
        asked = self.real == "all" or (self.real == "players" and players)
        if self.real != "none" and not asked:
            return self.rolled(stream, count, sides)
        if self.used == len(self.typed):
            if asked and self.asks:
                raise Ask(why, sides)
            return self.rolled(stream, count, sides)
        face = self.typed[self.used]
        if face is not None and not 1 <= face <= sides:
            raise DiceError(f"A d{sides} has no {face} ({why}).")
        self.used += 1
        return face or self.rolled(stream, count, sides)

    def rolled(self, stream: str, count: int, sides: int) -> int:
        return seeded_face(self.seed, stream, count, sides)


def refuse_spare(faces: list[int | None]) -> None:
    if spare := [str(face) for face in faces if face is not None]:
        raise Refusal(
            f"You gave more dice than that rolls: {', '.join(spare)} left over. Nothing was done."
        )
