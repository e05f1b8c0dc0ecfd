"""A fight, from its first round to the turn that it costs (C6, A27, A29, V16)."""

from collections import Counter

from msgspec.structs import replace

from crawl_tui.content.parts import MOST_CHARACTERS
from crawl_tui.engine import clock
from crawl_tui.engine.combat import attacks
from crawl_tui.engine.core import places, tables
from crawl_tui.engine.core.log import Facts, Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.effects import applying, harming, hazards
from crawl_tui.engine.effects.applying import Source
from crawl_tui.engine.effects.foes import called, with_defaults, wound_foe
from crawl_tui.engine.encounters import cards
from crawl_tui.engine.light import burning
from crawl_tui.engine.party import health, saves, timers
from crawl_tui.engine.party.health import Bind
from crawl_tui.engine.state import Band, Encounter, Fight, Foe, Group, in_order
from crawl_tui.notation.stat_block import StatBlock
from crawl_tui.words import count, listed, singular


def current(group: Group) -> Fight:
    if not group.fight:
        raise Refusal("There is no fight just now.")
    return group.fight


class StartFight(Command):
    """With the card's creatures, or with `foes` such as "6 beastmen". In a fight, more arrive."""

    foes: str = ""
    stats: StatBlock | None = None

    def run(self, play: Play) -> None:
        state, group = play.state, play.group
        room = places.room(play.content, group)
        if room and not (self.foes or group.encounter) and state.room(group.place).at_peace:
            state.change_room(group.place, at_peace=False)
            cards.meet_inhabitants(play, room)
        card = group.encounter
        if self.foes:
            dice, name, creature = tables.read_row(play.content, self.foes)
            number = max(1, play.roll("encounters", "number", dice)) if dice else 1
            typed = Encounter(self.foes, [Band(name, number, creature)], accepted=True)
            if card:
                typed.party_surprised = card.party_surprised
                typed.foes_surprised = card.foes_surprised
            card = typed
        if not card:
            raise Refusal(
                'There is no encounter to fight; name the foes, like "6 beastmen, hp 1d8".'
            )
        cards.restate(card, self.stats)
        begin(play, card)


def begin(play: Play, card: Encounter) -> None:
    group, fresh = play.group, play.group.fight is None
    cards.close(play)
    if card.lair:
        play.state.change_room(card.lair, at_peace=False)
    who = cards.who(play.content, card)
    fight = group.fight = group.fight or Fight(who, lair=card.lair)
    if len(fight.foes) + sum(band.number or 1 for band in card.bands) > MOST_CHARACTERS:
        raise Refusal(f"A fight has {MOST_CHARACTERS} foes at most.")
    for index, band in enumerate(card.bands):
        creature = replace(with_defaults(play.rules, band.creature), text="", omen="")
        for _ in range(band.number or 1):
            hp = max(1, play.roll("foes", "a foe's HP", creature.hp))
            fight.foes.append(Foe(len(fight.foes) + 1, _one_of(band), hp, hp, creature, band=index))
    if not fresh:
        play.tell(Kind.MORE_FOES, f"More foes: {who}.", Facts(who=who))
        return
    play.tell(
        Kind.FIGHT,
        f"A fight with {who}!",
        Facts(who=who, what=card.bands[0].name, number=len(fight.foes)),
    )
    applying.apply(play, card.effects, Source(who, "encounters"))
    if card.party_surprised != card.foes_surprised:
        fight.first, fight.surprise = "foes" if card.party_surprised else "party", True
    if not play.referee.runs_encounters:
        _open_round(play, fight)


def _one_of(band: Band) -> str:
    """A short name for one of them: the row's first few words, in the singular."""
    name = " ".join(band.name.split(",")[0].split(" - ")[0].split("(")[0].split()[:4]) or "foe"
    return name if (band.number or 1) == 1 else singular(name)


def _open_round(play: Play, fight: Fight) -> None:
    fight.round += 1
    if fight.round == 1 and fight.surprise:
        what = f"by surprise, only the {fight.first} can act"
    else:
        dice = play.rules.fight.initiative
        ours = play.roll("fights", "the party's initiative", dice, "player")
        theirs = play.roll("fights", "the foes' initiative", dice, "open")
        fight.first, fight.surprise = "party" if ours >= theirs else "foes", False
        what = f"{fight.first} first ({ours} to {theirs})"
    play.tell(Kind.ROUND, f"Round {fight.round}: {what}.", Facts(what=what, number=fight.round))


class Round(Command):
    """The next round. Outside a fight it just counts, for held breath and the like."""

    def run(self, play: Play) -> None:
        fight = play.group.fight
        if not fight:
            play.tell(Kind.ROUND, "A round passes.")
        elif play.referee.runs_encounters:
            _open_round(play, fight)
            _both_sides(play, fight)
        hazards.choke(play, 1)
        timers.run_round(play)
        if not fight:
            return
        for character in play.state.present(play.group):
            if play.rules.harm.bleed and health.is_bleeding(character):
                applying.hurt(play, character, play.rules.harm.bleed, "bleeding")
        beaten = play.referee.runs_encounters and not play.state.able(play.group)
        if beaten or not fight.standing():
            end(play)
        elif not play.referee.runs_encounters:
            _open_round(play, fight)


def _both_sides(play: Play, fight: Fight) -> None:
    second = "foes" if fight.first == "party" else "party"
    for side in [fight.first] if fight.surprise else [fight.first, second]:
        if side == "foes":
            attacks.volley(play, fight)
            continue
        for character in play.state.able(play.group):
            if fight.standing() and (character.weapon or not character.hireling):
                ranged = attacks.shoots(play.state, play.content, character)
                attacks.strike(
                    play, fight, character, attacks.foe_numbered(fight, fight.focus()), ranged, ""
                )
        if fight.morale_due and fight.standing():
            attacks.morale(play, fight)


def end(play: Play, costs_time: bool = True) -> None:
    fight, group = current(play.group), play.group
    group.fight = None
    slain, fled = sum(not foe.hp for foe in fight.foes), sum(foe.fled for foe in fight.foes)
    if fight.lair:
        bands = range(max(foe.band for foe in fight.foes) + 1)
        left = Counter(foe.band for foe in fight.standing())
        play.state.change_room(fight.lair, survivors=[left[band] for band in bands])
    tally = listed(
        f"{number} {fate}" for number, fate in ((slain, "slain"), (fled, "fled")) if number
    )
    text = f"The fight ends after {count(fight.round, 'round')}{f': {tally}' if tally else ''}."
    play.tell(Kind.FIGHT_END, text, Facts(who=fight.name, slain=slain, fled=fled))
    if play.referee.runs_encounters and play.state.able(group):
        _pick_up_the_pieces(play)
    for _ in range(play.rules.fight.turns if costs_time else 0):
        clock.pass_turn(play, check=False)


def _pick_up_the_pieces(play: Play) -> None:
    """Alone, nobody has to be told to bind the dying, or to pick up a fallen bearer's torch."""
    state, group = play.state, play.group
    for character in filter(health.is_bleeding, state.present(group)):
        Bind(character.id).run(play)
    first = state.able(group)[0]
    for light in in_order(state.lights):
        if light.lit and light.lying == group.place:
            burning.put(state, light, group, lying=False, holder=first.id)
            play.tell_deed(Kind.LIGHT, [first.name], f"snatches up the {light.kind}.")


def run_from(play: Play) -> None:
    """Where the app referees, fleeing gives the foes one round of attacks (C11)."""
    card = play.group.encounter
    if play.referee.runs_encounters and card and card.hostile and not card.foes_surprised:
        begin(play, card)
    play.tell_deed(Kind.FLEE, [], "flees!")
    cards.close(play)
    if fight := play.group.fight:
        if play.referee.runs_encounters:
            attacks.volley(play, fight)
        end(play, costs_time=bool(fight.round))


class EndFight(Command):
    def run(self, play: Play) -> None:
        if current(play.group).standing():
            play.referee.insist(play, "They are still fighting: fight on, or flee.")
        end(play)


class Attack(Command):
    who: str
    foe: int | None = None
    ranged: bool = False
    edge: saves.Edge = ""

    def run(self, play: Play) -> None:
        fight = current(play.group)
        play.referee.insist(play, "Alone, each round rolls everyone's attacks.")
        foe = attacks.foe_numbered(fight, self.foe)
        attacks.strike(play, fight, play.here(self.who), foe, self.ranged, self.edge)


class FoeAttack(Command):
    """With no `who`, every foe attacks someone at random."""

    who: str = ""
    foe: int | None = None

    def run(self, play: Play) -> None:
        fight = current(play.group)
        foe = attacks.foe_numbered(fight, self.foe)
        if self.who:
            attacks.maul(play, fight, foe, play.here(self.who, on_their_feet=False))
        elif not play.state.able(play.group):
            raise Refusal("Nobody is standing for them to attack.")
        else:
            attacks.volley(play, fight)


class Hit(Command):
    """Damage to a foe, just tallied."""

    foe: int | None
    dice: str

    def run(self, play: Play) -> None:
        fight = current(play.group)
        foe = attacks.foe_numbered(fight, self.foe)
        wound_foe(play, fight, foe, harming.amount(play, "damage", self.dice))


class Target(Command):
    """Whom the party goes for when the app rolls its attacks."""

    foe: int

    def run(self, play: Play) -> None:
        fight = current(play.group)
        fight.target = attacks.foe_numbered(fight, self.foe).number
        play.tell(Kind.BLOW, f"The party goes for {called(fight, fight.foes[self.foe - 1])}.")


class Morale(Command):
    def run(self, play: Play) -> None:
        play.referee.insist(play, "The app rolls the foes' morale.")
        attacks.morale(play, current(play.group))


class Rout(Command):
    """One foe runs, or all of them."""

    foe: int | None = None

    def run(self, play: Play) -> None:
        fight = current(play.group)
        foe = attacks.foe_numbered(fight, self.foe)
        fight.morale_due = False
        attacks.rout(play, fight, [foe] if self.foe else fight.standing())
