"""Notes, the journal, and rolls that belong to no rule."""

from crawl_tui.dice.notation import Chance, parse
from crawl_tui.engine.core import tables
from crawl_tui.engine.core.play import Command, Hand, Play, Refusal


class Note(Command):
    text: str
    secret: bool = False

    def run(self, play: Play) -> None:
        if not self.text.strip():
            raise Refusal("A note needs some words.")
        play.log_line("secret" if self.secret else "note", self.text, not self.secret, {})


class RollDice(Command):
    dice: str
    secret: bool = False

    def run(self, play: Play) -> None:
        dice = parse(self.dice)
        hand: Hand = "secret" if self.secret else "open"
        total = play.roll("loose", "roll", self.dice, hand)
        faces = play.rolls[-1].faces if play.rolls else []
        result = ("no", "yes")[total] if isinstance(dice.tree, Chance) else f"{total:,}"
        if (faces and faces != [total]) or (faces and isinstance(dice.tree, Chance)):
            result += f" ({', '.join(map(str, faces[:20]))}{', …' * (len(faces) > 20)})"
        play.log_line("roll", f"Roll {dice.text}: {result}.", not self.secret, {})


class RollTable(Command):
    """Where there is a referee, the result is theirs to tell."""

    name: str

    def run(self, play: Play) -> None:
        hand: Hand = "open" if play.state.solo else "secret"
        row = tables.draw(play, self.name, "loose", hand)
        text = tables.with_dice_rolled(play, row, "loose", hand)
        play.brief("table", f"{self.name}: {text}")


class Journal(Command):
    text: str

    def run(self, play: Play) -> None:
        if not self.text.strip():
            raise Refusal("A journal entry needs some words.")
        play.tell("journal", self.text.strip())
