"""The encounter card: rolling it, and what the referee does with it (A25, V4, V16, C6)."""

from typing import Literal

from msgspec.structs import replace

from crawl_tui.content.atlas import site_id
from crawl_tui.content.campaign import Content
from crawl_tui.content.creatures import Creature
from crawl_tui.content.effects import AnyEffect
from crawl_tui.content.parts import row_for
from crawl_tui.content.site import Room
from crawl_tui.engine.core import places, tables
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import applying
from crawl_tui.engine.effects.applying import Source
from crawl_tui.engine.light import sight
from crawl_tui.engine.party import pace
from crawl_tui.engine.party.traits import bonus
from crawl_tui.engine.rest import recovery
from crawl_tui.engine.state import Band, Encounter, Resting
from crawl_tui.notation.stat_block import StatBlock
from crawl_tui.words import listed, sentence

CardPart = Literal["all", "number", "surprise", "distance", "reaction"]
Surprised = Literal["party", "foes", "both", "neither"]

_SURPRISES = {
    "party": "The party is surprised.",
    "foes": "They are surprised.",
    "both": "Both sides are surprised.",
    "neither": "",
}


def local_table(play: Play) -> str:
    """The referee's choice, or the room's own, its level's, the campaign's or the rule set's."""
    content, group = play.content, play.group
    if play.state.wandering in content.tables:
        return play.state.wandering
    if room := places.room(content, group):
        by_level = content.atlas.sites[site_id(group.place)].encounters
        if room.encounters or by_level:
            return room.encounters or by_level[max(0, min(room.level, len(by_level)) - 1)]
    return content.campaign.encounters or play.rules.encounters.table


def who(content: Content, card: Encounter) -> str:
    return listed(tables.counted(content, band.number, band.name) for band in card.bands).rstrip(
        "."
    )


def summary(content: Content, card: Encounter) -> str:
    parts = [who(content, card), f"{card.distance} ft" if card.distance else "", card.reaction]
    return f"{', '.join(part for part in parts if part)}. {surprise(card)}".strip()


def who_is_surprised(card: Encounter) -> Surprised:
    if card.party_surprised:
        return "both" if card.foes_surprised else "party"
    return "foes" if card.foes_surprised else "neither"


def surprise(card: Encounter) -> str:
    return _SURPRISES[who_is_surprised(card)]


def meet(play: Play, row: str = "", ambush: bool = False) -> None:
    """Roll a card: of `row` if given, or else of what an omen foretold, or else off the table."""
    group = play.group
    close(play)
    effects: list[AnyEffect] = []
    if not row:
        row, group.omen = group.omen, ""
    if not row:
        row, effects = tables.draw(play, local_table(play), "encounters")
    card = Encounter(row, ambush=ambush)
    _roll_card(play, card, "all")
    _deal(play, card)
    card.effects = [effect for effect in effects if effect.target == "foes"]
    others = [effect for effect in effects if effect.target != "foes"]
    applying.apply(play, others, Source(who(play.content, card), "encounters"))


def meet_inhabitants(play: Play, room: Room) -> None:
    """They are as many as were left last time. Those who let the party be go on doing so."""
    place = play.group.place
    record = play.state.room(place)
    if record.at_peace:
        return
    card = Encounter(tables.with_links_rolled(play, room.inhabitants, "encounters"), lair=place)
    _roll_card(play, card, "number")
    _roll_card(play, card, "surprise")
    if room.reaction:
        card.reaction = card.stance = room.reaction
    else:
        _roll_card(play, card, "reaction")
    if record.survivors is None:
        play.state.change_room(place, survivors=[band.number or 1 for band in card.bands])
    for band, left in zip(card.bands, record.survivors or (), strict=False):
        if band.number:
            band.number = left
    _deal(play, card)


def _deal(play: Play, card: Encounter) -> None:
    play.group.encounter = card
    play.brief(Kind.ENCOUNTER, f"Encounter: {summary(play.content, card)}")
    if play.referee.runs_encounters:
        _accept(play, card)


def omen(play: Play) -> None:
    """The next encounter is with whatever left the sign (V4), so a second sign is of the same."""
    row = play.group.omen or tables.draw(play, local_table(play), "encounters").text
    play.group.omen = row
    creature = tables.read_row(play.content, row)[2]
    play.tell(Kind.OMEN, (creature and creature.omen) or play.rules.encounters.omen)
    play.note(Kind.FORETOLD, sentence(f"The omen is of: {row}"))


def close(play: Play) -> None:
    """The party has moved on, so the encounter happened."""
    if card := play.group.encounter:
        if not card.accepted:
            recovery.interrupt(play)
        if card.lair and not card.hostile:
            play.state.change_room(card.lair, at_peace=True)
        play.group.encounter = None


def react(play: Play, card: Encounter, modifier: int = 0) -> None:
    rules = play.rules.encounters
    if card.creature and card.creature.talks:
        able = play.state.able(play.group)
        modifier += max(
            (bonus(play.rules, character, rules.reaction_ability) for character in able), default=0
        )
    row = row_for(rules.reactions, play.roll("encounters", "reaction", rules.reaction) + modifier)
    card.reaction, card.stance = row.text, row.stance


def _roll_card(play: Play, card: Encounter, part: CardPart) -> None:
    rules = play.rules.encounters
    if part in ("all", "number"):
        dice, name, creature = tables.read_row(play.content, card.row)
        number = max(1, play.roll("encounters", "number", dice)) if dice else None
        card.bands = [Band(tables.with_dice_rolled(play, name, "encounters"), number, creature)]
    if part in ("all", "surprise"):
        _roll_surprise(play, card)
    if part in ("all", "distance") and rules.distance:
        card.distance = play.roll("encounters", "distance", rules.distance)
    if part in ("all", "reaction"):
        react(play, card)


def _roll_surprise(play: Play, card: Encounter) -> None:
    rules, moving = play.rules.encounters, pace.of(play.rules, play.group)

    def surprised(side: str, chance: int) -> bool:
        die = f"d{rules.surprise_die}"
        return chance > 0 and play.roll("encounters", f"{side} surprise", die) <= chance

    blind = sight.group_effects(play.state, play.content, play.group).always_surprised
    certain = card.ambush or blind or moving.always_surprised
    card.party_surprised = certain or surprised("party's", rules.surprise + moving.surprise)
    card.foes_surprised = moving.can_surprise and surprised("foes'", rules.surprise)


def _accept(play: Play, card: Encounter) -> None:
    card.accepted = True
    met = who(play.content, card)
    about = card.creature.text if card.creature and play.referee.runs_encounters else ""
    play.tell(Kind.MEETING, f"The party meets {met}. {about}".strip(), Facts(who=met))
    recovery.interrupt(play)


def open_card(play: Play) -> Encounter:
    if not play.group.encounter:
        raise Refusal("There is no encounter just now.")
    return play.group.encounter


def restate(card: Encounter, stats: StatBlock | None) -> None:
    """Lay what the referee typed over the creatures' own figures."""
    for band in card.bands:
        if stats:
            band.creature = replace(band.creature or Creature(), **stats.stated())


class Meet(Command):
    row: str = ""
    stats: StatBlock | None = None

    def run(self, play: Play) -> None:
        meet(play, self.row)
        restate(open_card(play), self.stats)


class UseTable(Command):
    """With no name, back to the usual ones."""

    name: str

    def run(self, play: Play) -> None:
        play.state.wandering = self.name
        chosen = f'the table "{self.name}"' if self.name else "the usual tables"
        play.brief(Kind.SETTING, f"Encounters come from {chosen}.")


class Omen(Command):
    def run(self, play: Play) -> None:
        omen(play)


class Accept(Command):
    def run(self, play: Play) -> None:
        card = open_card(play)
        if card.accepted:
            raise Refusal("That encounter is already accepted.")
        _accept(play, card)


class WaveOff(Command):
    """It never happened, and a rest goes on unharmed. An accepted encounter is just put away."""

    def run(self, play: Play) -> None:
        card = open_card(play)
        play.referee.insist(play, "The app is the referee: talk, fight or flee.")
        play.group.encounter = None
        play.note(Kind.WAVED, "The encounter is over." if card.accepted else "Waved off.")
        # A rest that lacked only a quiet last turn is done.
        job = play.group.job
        play.going = isinstance(job, Resting) and job.done >= job.turns and not play.group.waiting


class Reroll(Command):
    part: CardPart = "all"

    def run(self, play: Play) -> None:
        card = open_card(play)
        play.referee.insist(play, "The app is the referee, and its rolls stand.")
        if self.part == "all":
            card.row = tables.draw(play, local_table(play), "encounters").text
        _roll_card(play, card, self.part)
        play.brief(Kind.REROLL, f"Rerolled: {summary(play.content, card)}")


class EditCard(Command):
    """The referee's word on any part of the card. None leaves a part as it is."""

    number: int | None = None
    distance: int | None = None
    reaction: str | None = None
    surprised: Surprised | None = None

    def run(self, play: Play) -> None:
        card = open_card(play)
        card.bands[0].number = self.number or card.bands[0].number
        card.distance = card.distance if self.distance is None else self.distance
        if self.reaction is not None:
            stances = {row.text: row.stance for row in play.rules.encounters.reactions}
            card.reaction, card.stance = self.reaction, stances.get(self.reaction, "wary")
        if self.surprised:
            card.party_surprised = self.surprised in ("party", "both")
            card.foes_surprised = self.surprised in ("foes", "both")
        play.brief(Kind.CARD, f"Changed: {summary(play.content, card)}")
