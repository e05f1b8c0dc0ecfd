"""A game open for play: do, undo and redo, each on disk before it returns."""

from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

import msgspec

from crawl_tui.content.campaign import Content
from crawl_tui.engine import runner
from crawl_tui.engine.core import history
from crawl_tui.engine.core.dice_source import Ask, DiceSource, RealDice
from crawl_tui.engine.core.play import Command, Line, Order, Play, Refusal, Roll
from crawl_tui.games import entries
from crawl_tui.games.entries import Cursor
from crawl_tui.games.save import NEAR, Moment, Save
from crawl_tui.journal import writer
from crawl_tui.journal.difference import Plain, backwards, difference
from crawl_tui.journal.layout import SaveError

CHECKPOINT_EVERY = 200


class Doing(msgspec.Struct):
    """A command under way. While it has a `question`, `Game.answer` takes it further."""

    order: Order
    real: RealDice
    # The command itself until its first step is done, and that step's entry afterwards.
    command: Command | None
    faces: list[int | None]
    first: int | None = None
    asks: bool = True
    question: Ask | None = None
    log: list[Line] = []
    rolls: list[Roll] = []


def create(
    path: Path, content: Content, seed: int, solo: bool = False, sources: Plain | None = None
) -> None:
    """`sources` name the files that a reload reads again."""
    play = runner.new_game(content, seed, solo)
    first = entries.of_step(play, "new", {}) | {"state": msgspec.to_builtins(play.state)}
    first |= entries.of_content(content.rules, content.campaign)
    header = {"seed": seed, "rules": content.rules.name, "campaign": content.campaign.name}
    writer.create(path, header | {"solo": solo} | (sources or {}), first)


class Game(Save):
    journal: writer.Writer

    def __init__(self, path: Path) -> None:
        journal = writer.Writer(path)
        try:
            super().__init__(journal)
            side = journal.set_aside_torn_write()
            self._checkpoint = journal.checkpoint_before(journal.last)
        except BaseException:
            journal.close()
            raise
        self.notice = f"An unfinished write was moved to {side}." if side else ""

    def close(self, checkpoint: bool = False) -> None:
        """A checkpoint only makes the next opening quicker, so failing to write one is no loss."""
        if checkpoint and self._checkpoint < self.journal.last:
            with suppress(SaveError):
                self._commit([self._checkpoint_of(self.now)], self.now)
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def do(self, order: Order, real: RealDice = "none") -> Doing:
        """Faces typed with the order are all the real dice it gets."""
        doing = Doing(order, "none" if order.faces else real, order.command, list(order.faces))
        if isinstance(order.command, history.Undo | history.Redo):
            _refuse_spare(doing.faces)
            undo = isinstance(order.command, history.Undo)
            doing.log = [self._undo() if undo else self._redo()]
            return doing
        if isinstance(order.command, history.Rewind):
            _refuse_spare(doing.faces)
            doing.log = [self._rewind(order.command.entry)]
            return doing
        if isinstance(order.command, history.Revision):
            from crawl_tui.games.reloading import resolved

            doing.command = resolved(order.command, self.now, self.journal.header)
        self._work(doing)
        return doing

    def answer(self, doing: Doing, face: int | None, roll_the_rest: bool = False) -> None:
        """None lets the app roll. A face that the die lacks leaves the question as it was."""
        faces = doing.faces
        doing.faces, doing.asks = [*faces, face], not roll_the_rest
        try:
            self._work(doing)
        except BaseException:
            doing.faces = faces
            raise

    def _work(self, doing: Doing) -> None:
        """Take steps until the command ends or must ask, then write them all or none."""
        now, command, faces, first = self.now, doing.command, doing.faces, doing.first
        question = None
        batch: list[Plain] = []
        plays: list[tuple[list[Line], list[Roll]]] = []
        going = True
        while going:
            dice_source = DiceSource(self.seed, faces, doing.real, doing.asks)
            play = Play(runner.draft(now.state), now.content, dice_source, doing.order.anyway)
            try:
                runner.step(play, command)
            except Ask as ask:
                question = ask
                break
            command, faces, going = None, faces[dice_source.used :], play.going
            number = self.journal.last + 1 + len(batch)
            links = {"after": now.cursor.head} | ({} if first is None else {"first": first})
            first = first or number
            links |= entries.of_revision(play, now.content, number)
            plain = msgspec.to_builtins(play.state)
            entry = entries.of_step(play, doing.order.did, links) | difference(now.plain, plain)
            _refuse_overflow(entry)
            batch.append(entry)
            plays.append((play.log, play.rolls))
            now = Moment(number, Cursor(number), play.state, play.content, plain)
            if number % CHECKPOINT_EVERY == 0 and going:
                batch.append(self._checkpoint_of(now))
        if not question:
            _refuse_spare(faces)
        self._commit(batch, now)
        doing.command, doing.faces, doing.first, doing.question = command, faces, first, question
        for log, rolls in plays:
            doing.log += log
            doing.rolls += rolls

    def _undo(self) -> Line:
        head = self.now.cursor.head
        if not head:
            raise Refusal("There is nothing to undo.")
        first = self.journal.entry(head).get("first", head)
        opening = self.journal.entry(first)
        if head - first > NEAR:
            plain = self.journal.state_at(first - 1)
        else:
            plain = self.now.plain
            for entry in reversed(list(self.journal.entries(first, head))):
                plain = backwards(plain, entry)
        number = self.journal.last + 1
        links = {"undone": head}
        if self.now.cursor.redo is not None:
            links["below"] = self.now.cursor.redo
        before = opening["rewound" if "rewound" in opening else "after"]
        return self._go_to(plain, Cursor(before, number), "undo", first, links)

    def _redo(self) -> Line:
        if self.now.cursor.redo is None:
            raise Refusal("There is nothing to redo.")
        undo = self.journal.entry(self.now.cursor.redo)
        head: int = undo["undone"]
        first = self.journal.entry(head).get("first", head)
        plain = backwards(self.now.plain, undo)
        return self._go_to(plain, Cursor(head, undo.get("below")), "redo", first, {})

    def _rewind(self, entry: int) -> Line:
        """An action like any other, but for what it comes `after`; so undo takes it back."""
        then, number = self.at(entry), self.journal.last + 1
        if then.cursor.head == self.now.cursor.head:
            raise Refusal("The game already stands there.")
        play = Play(then.state, then.content, DiceSource(self.seed))
        play.log_line("rewind", f"Rewound to turn {play.group.turn}.", then.state.solo, {})
        links = {"after": then.cursor.head, "rewound": self.now.cursor.head}
        step = entries.of_step(play, "rewind", links) | difference(self.now.plain, then.plain)
        self._commit([step], msgspec.structs.replace(then, cursor=Cursor(number)))
        return play.log[0]

    def _go_to(self, plain: Plain, cursor: Cursor, did: str, first: int, links: Plain) -> Line:
        then = self._moment(self.journal.last, plain)
        state = then.state
        # In a solo game the label is only what the player was told at the time.
        told = [line.text for line in self.log(first) if line.players or not state.solo]
        what = told[0].partition("\n")[0] if told else "the last action."
        words = "" if state.solo else f' "{self.journal.entry(first)["did"]}"'
        text = f"{'Undid' if did == 'undo' else 'Redid'}{words}: {what}"
        if state.group.turn != self.now.state.group.turn:
            text += f" It is turn {state.group.turn}."
        line = Line(state.group.turn, did, text, players=state.solo)
        entry = entries.stamp() | {"pulse": entries.pulse(state, then.content, []), "did": did}
        entry |= cursor.fields() | links | {"log": [msgspec.to_builtins(line)]}
        then.cursor = cursor
        self._commit([entry | difference(self.now.plain, plain)], then)
        return line

    def _checkpoint_of(self, moment: Moment) -> Plain:
        pulse = {"pulse": entries.pulse(moment.state, moment.content, [])}
        return entries.stamp() | pulse | moment.cursor.fields() | {"state": moment.plain}

    def _commit(self, batch: list[Plain], then: Moment) -> None:
        if not batch:
            return
        start = self.journal.last + 1
        marks = [n for n, entry in enumerate(batch, start) if "state" in entry]
        last = start + len(batch) - 1
        overdue = last - max(marks, default=self._checkpoint) >= CHECKPOINT_EVERY
        # A file that has been through an editor is slow to verify until its next checkpoint.
        if overdue or (not self.journal.matched and not marks):
            batch, marks = [*batch, self._checkpoint_of(then)], [last + 1]
        self.journal.append(batch)
        self.journal.matched = True
        self._checkpoint = max(marks, default=self._checkpoint)
        self.now = msgspec.structs.replace(then, entry=self.journal.last)


def _refuse_overflow(entry: Plain) -> None:
    """A state with a number past 64 bits could not be drafted, so no command would run on it."""
    try:
        msgspec.msgpack.encode(entry.get("set"))
    except OverflowError:
        raise Refusal("A game can't keep a number of over 18 digits. Nothing was done.") from None


def _refuse_spare(faces: list[int | None]) -> None:
    if spare := [str(face) for face in faces if face is not None]:
        raise Refusal(
            f"You gave more dice than that rolls: {', '.join(spare)} left over. Nothing was done."
        )
