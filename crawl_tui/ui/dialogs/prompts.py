"""One-line questions."""

from typing import TYPE_CHECKING

from crawl_tui.content.row_text import named
from crawl_tui.engine import notes
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.effects import harming
from crawl_tui.engine.party import health, timers
from crawl_tui.ui.dialogs.fields import Choice, Field, Text, switch
from crawl_tui.ui.dialogs.form import Prompt, typed
from crawl_tui.words import fold

if TYPE_CHECKING:
    from crawl_tui.ui.screens.table import Table


def _amount(table: "Table", verb: str, command: type[harming.Hurt | harming.Heal]) -> Prompt:
    one, amount = table.picked_one(), Text("", ghost="a number, or dice such as 1d6")

    def order() -> Order:
        return Order(command(one.id, amount.value), f"{verb} {one.name} {amount.value}")

    return Prompt(table, f"{verb.title()} {one.name} ({health.shown_hp(one)})", [amount], order)


def hurt(table: "Table") -> Prompt:
    return _amount(table, "hurt", harming.Hurt)


def heal(table: "Table") -> Prompt:
    return _amount(table, "heal", harming.Heal)


def _secrecy(table: "Table") -> Choice[bool]:
    secret = switch("For", "everyone", "the referee alone")
    secret.shown = lambda: not table.state.solo
    return secret


def note(table: "Table") -> Prompt:
    text, secret = Text("Note"), _secrecy(table)

    def order() -> Order:
        return Order(
            notes.Note(text.value.strip(), secret.value), "secret" if secret.value else "note"
        )

    return Prompt(table, "Note", [text, secret], order)


def timer(table: "Table") -> Prompt:
    text, secret = Text("Timer", ghost="6 Ward, or 3 rounds Web"), _secrecy(table)
    owners = {"the group": ""} | {
        one.name: one.id for one in table.state.present(table.state.group)
    }
    owner = Choice("Whose", owners, table.picked if table.just_picked else "")
    owner.shown = lambda: len(owners) > 1

    def order() -> Order:
        read = typed(table, f"timer {text.value}")
        assert isinstance(read.command, timers.StartTimer)
        read.command.owner = read.command.owner or owner.value
        read.command.secret |= secret.value
        return read

    return Prompt(table, "Start a timer", [text, owner, secret], order)


def roll(table: "Table") -> Prompt:
    tables = table.game.now.content.tables
    text, secret = Text("Dice", ghost="2d6+1, 2-in-6, or a table's name"), _secrecy(table)
    listed = Choice("Or table", {"none": ""} | {name: name for name in tables})
    fields: list[Field] = [text, secret] if table.state.solo else [text, secret, listed]

    def order() -> Order:
        begun = [name for name in tables if fold(name).startswith(fold(text.value.strip()))]
        wordy = len(text.value) > 2 and len(begun) == 1 and not any(map(str.isdigit, text.value))
        name = named(text.value, tables) or (
            begun[0] if wordy else "" if text.value else listed.value
        )
        if name:
            return Order(notes.RollTable(name), f"table {name}")
        return typed(table, f"roll {'secret ' * secret.value}{text.value}")

    return Prompt(table, "Roll", fields, order)
