"""Who is in the party, and what is on their sheets."""

from crawl_tui.content.campaign import Sheet
from crawl_tui.content.parts import MOST_CHARACTERS
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.explore import expedition
from crawl_tui.engine.party import health, sheet
from crawl_tui.engine.party.traits import read_item, shown_item, slots_used
from crawl_tui.engine.state import Character, Ration
from crawl_tui.words import count

# A key of the sheet, its text, and 1 or -1 to add or take away rather than set.
Change = tuple[str, str, int]


class Add(Command):
    name: str
    changes: list[Change] = []

    def run(self, play: Play) -> None:
        character = enlist(play, Sheet(self.name))
        play.tell("party", f"{character.name} joins the party.", joined=character.name)
        _write(play, character, self.changes)


class Edit(Command):
    who: str
    changes: list[Change]

    def run(self, play: Play) -> None:
        character, at = play.character(self.who), len(play.log)
        name = character.name
        _write(play, character, self.changes)
        keys = dict.fromkeys(key for key, _, _ in self.changes)
        values = (f"{key} {sheet.shown(play.rules, character, key) or 'none'}" for key in keys)
        play.tell("sheet", f"{name}: {'; '.join(values)}.")
        play.log.insert(at, play.log.pop())


class Cast(Command):
    """Spend a spell slot. What the spell does is for the table to say."""

    who: str
    spell: str = ""

    def run(self, play: Play) -> None:
        character = play.here(self.who)
        if not character.spell_slots:
            play.forbid("", f"{character.name} has no spell slot left.")
        character.spell_slots = max(0, character.spell_slots - 1)
        left = count(character.spell_slots, "slot")
        yours = " Apply its effect yourself: heal, hit or a timer." if play.state.solo else ""
        play.tell("cast", f"{character.name} casts {self.spell or 'a spell'} ({left} left).{yours}")


class Remove(Command):
    who: str

    def run(self, play: Play) -> None:
        state, character = play.state, play.character(self.who)
        del state.party[character.id]
        state.order.remove(character.id)
        state.lights = {
            key: light for key, light in state.lights.items() if light.holder != character.id
        }
        state.timers = {
            key: timer for key, timer in state.timers.items() if timer.owner != character.id
        }
        play.tell("party", f"{character.name} is removed from the party.")


class Bench(Command):
    who: str
    benched: bool = True

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if (character.where == "benched") == self.benched:
            raise Refusal(f"{character.name} is {'already' if self.benched else 'not'} benched.")
        if character.where == "trapped":
            play.forbid("C9", f"{character.name} is trapped, and must be rescued first.")
        if self.benched:
            character.where = "benched"
            play.tell("party", f"{character.name} sits this one out.")
            expedition.put_out(play, character)
        else:
            character.where = "surface" if play.state.groups[character.group].outside else "below"
            play.tell("party", f"{character.name} is back.")


class March(Command):
    """Those named go to the front, in that order."""

    who: list[str]

    def run(self, play: Play) -> None:
        state = play.state
        state.order = list(dict.fromkeys([*self.who, *state.order]))
        names = ", ".join(character.name for character in state.members(play.group))
        play.tell("party", f"Marching order: {names}.")


class Give(Command):
    """Hand over rations, or an item by its name."""

    giver: str
    taker: str
    thing: str
    number: int = 1

    def run(self, play: Play) -> None:
        giver, taker = play.character(self.giver), play.character(self.taker)
        if giver is taker or giver.group != taker.group:
            raise Refusal("It takes two characters in one group to hand something over.")
        before = slots_used(play.rules, taker)
        if self.thing in ("food", "water"):
            what = self._rations(giver, taker, "food" if self.thing == "food" else "water")
        else:
            item = sheet.part_with(giver, self.thing)
            taker.items.append(item)
            what = shown_item(item)
        _vet_load(play, taker, before)
        play.tell("gear", f"{giver.name} gives {taker.name} {what}.")

    def _rations(self, giver: Character, taker: Character, ration: Ration) -> str:
        carried = getattr(giver, ration)
        if carried is not None:
            if carried < self.number:
                raise Refusal(f"{giver.name} has only {carried} {ration}.")
            setattr(giver, ration, carried - self.number)
        setattr(taker, ration, (getattr(taker, ration) or 0) + self.number)
        return f"{self.number} {ration}"


def enlist(play: Play, given: Sheet) -> Character:
    state = play.state
    if len(state.party) >= MOST_CHARACTERS:
        raise Refusal(f"A party has {MOST_CHARACTERS} characters at most.")
    values = {key: getattr(given, key) for key in given.__struct_fields__}
    hp = given.max_hp if given.hp is None else given.hp
    values |= {
        "name": sheet.valid_name(play, given.name),
        "hp": hp,
        "max_hp": None if hp is None else given.max_hp or max(1, hp),
        "abilities": dict(given.abilities),
        "items": [read_item(item) for item in given.items],
        "max_spell_slots": given.spell_slots,
        "health": "well" if hp is None else health.health_at(play.rules, hp),
        "where": "surface" if play.group.outside else "below",
    }
    character = Character(id=state.new_id("c"), group=state.active, **values)
    state.party[character.id] = character
    state.order.append(character.id)
    return character


def _write(play: Play, character: Character, changes: list[Change]) -> None:
    hp, load, where = character.hp, slots_used(play.rules, character), character.where
    for key, text, change in changes:
        sheet.write(play, character, key, text, change)
    by_hand = any(key == "status" for key, _, _ in changes)
    if (
        character.hp != hp
        and character.hp is not None
        and character.health != "dead"
        and not by_hand
    ):
        now = health.health_at(play.rules, character.hp)
        if now != "well" or hp is None or character.hp > hp:
            health.become(play, character, now)
    if character.where != where and character.where != "below":
        expedition.put_out(play, character)
    if any(key == "items" for key, _, _ in changes):
        _vet_load(play, character, load)


def _vet_load(play: Play, character: Character, before: int) -> None:
    slots, used = play.rules.slots, slots_used(play.rules, character)
    if slots.most and used > max(slots.most, before):
        play.forbid(
            slots.rule, f"{character.name} would fill {used} slots, and {slots.most} is the most."
        )
