"""A fight, from its first round to the turn that it costs (C6, A27, A29, V16)."""

from msgspec.structs import replace

from crawl_tui.content.parts import MOST_CHARACTERS, Creature
from crawl_tui.engine import clock
from crawl_tui.engine.combat import attacks
from crawl_tui.engine.core import places, tables
from crawl_tui.engine.core.play import Command, Play, Refusal
from crawl_tui.engine.effects import hazards
from crawl_tui.engine.encounters import cards
from crawl_tui.engine.light import burning
from crawl_tui.engine.party import health, saves
from crawl_tui.engine.party.traits import BOUND, has, set_condition
from crawl_tui.engine.state import Encounter, Fight, Foe, Group, in_order
from crawl_tui.words import count, listed


def current(group: Group) -> Fight:
    if not group.fight:
        raise Refusal("There is no fight just now.")
    return group.fight


class StartFight(Command):
    """With the card's creatures, or with `foes` such as "6 beastmen". In a fight, more arrive."""

    foes: str = ""
    stats: dict[str, str | int] = {}

    def run(self, play: Play) -> None:
        state, group = play.state, play.group
        room = places.room(state, play.content, group)
        if room and not (self.foes or group.encounter) and places.at_peace(state, group.place):
            del state.spent[f"{group.place}?peace"]
            cards.meet_inhabitants(play, room)
        card = group.encounter
        if self.foes:
            dice, name, creature = tables.read_row(play.content, self.foes)
            number = max(1, play.roll("encounters", "number", dice)) if dice else 1
            typed = Encounter(self.foes, name, number, creature, accepted=True)
            if card:
                typed.party_surprised, typed.foes_surprised = (
                    card.party_surprised,
                    card.foes_surprised,
                )
            card = typed
        if not card:
            raise Refusal(
                'There is no encounter to fight; name the foes, like "6 beastmen, hp 1d8".'
            )
        begin(play, card, replace(card.foe(), **self.stats))


def begin(play: Play, card: Encounter, creature: Creature) -> None:
    group, fresh = play.group, play.group.fight is None
    cards.close(play)
    play.state.spent.pop(f"{card.lair}?peace", None)
    who = cards.who(play.content, card)
    fight = group.fight = group.fight or Fight(who, lair=card.lair)
    if len(fight.foes) + (card.number or 1) > MOST_CHARACTERS:
        raise Refusal(f"A fight has {MOST_CHARACTERS} foes at most.")
    nerve = play.rules.fight.morale_score if creature.morale is None else creature.morale
    for _ in range(card.number or 1):
        hp = max(1, play.roll("foes", "a foe's HP", creature.hp or "1"))
        stats = creature.armour, creature.attack, creature.damage, nerve
        fight.foes.append(Foe(len(fight.foes) + 1, _one_of(card), hp, hp, *stats))
    play.tell("fight", f"A fight with {who}!" if fresh else f"More foes: {who}.", who=who)
    if fresh:
        if card.party_surprised != card.foes_surprised:
            fight.first = "foes alone" if card.party_surprised else "party alone"
        if not play.state.solo:
            _open_round(play, fight)


def _one_of(card: Encounter) -> str:
    """A short name for one of them: the row's first few words, in the singular if that is plain."""
    name = " ".join(card.name.split(",")[0].split(" - ")[0].split("(")[0].split()[:4]) or "foe"
    if card.creature or (card.number or 1) == 1 or name.endswith("ss"):
        return name
    endings = (("men", "man"), ("ves", "f"), ("ches", "ch"), ("xes", "x"), ("s", ""))
    return next((name.removesuffix(a) + b for a, b in endings if name.endswith(a)), name)


def _open_round(play: Play, fight: Fight) -> None:
    fight.round += 1
    if fight.round == 1 and fight.first:
        side = fight.first.partition(" ")[0]
        play.tell("round", f"Round 1: by surprise, only the {side} can act.")
        return
    dice = play.rules.fight.initiative
    ours = play.roll("fights", "the party's initiative", dice, "player")
    theirs = play.roll("fights", "the foes' initiative", dice, "open")
    fight.first = "party" if ours >= theirs else "foes"
    play.tell("round", f"Round {fight.round}: {fight.first} first ({ours} to {theirs}).")


class Round(Command):
    """The next round. Outside a fight it just counts, for held breath and the like."""

    def run(self, play: Play) -> None:
        fight = play.group.fight
        if not fight:
            play.tell("round", "A round passes.")
        elif play.state.solo:
            _open_round(play, fight)
            _both_sides(play, fight)
        hazards.choke(play, 1)
        burning.run_round_timers(play)
        if not fight:
            return
        for character in play.state.present(play.group):
            if character.health == "dying" and play.rules.harm.bleed and not has(character, BOUND):
                health.hurt(play, character, play.rules.harm.bleed, "bleeding")
        if not attacks.standing(fight) or (play.state.solo and not play.state.able(play.group)):
            end(play)
        elif not play.state.solo:
            _open_round(play, fight)


def _both_sides(play: Play, fight: Fight) -> None:
    first, _, alone = fight.first.partition(" ")
    second = "foes" if first == "party" else "party"
    for side in [first] if alone else [first, second]:
        if side == "foes":
            attacks.volley(play, fight)
            continue
        for character in play.state.able(play.group):
            if attacks.standing(fight) and (character.weapon or not character.hireling):
                ranged = cards.shoots(play, character)
                attacks.strike(
                    play, fight, character, attacks.foe_numbered(fight, fight.focus()), ranged, ""
                )
        if fight.morale_due and attacks.standing(fight):
            attacks.morale(play, fight)


def end(play: Play, costs_time: bool = True) -> None:
    fight, group = current(play.group), play.group
    group.fight = None
    slain, fled = sum(not foe.hp for foe in fight.foes), sum(foe.fled for foe in fight.foes)
    if fight.lair:
        play.state.lairs[fight.lair] = len(attacks.standing(fight))
    tally = listed([f"{slain} slain"] * bool(slain) + [f"{fled} fled"] * bool(fled))
    text = f"The fight ends after {count(fight.round, 'round')}{f': {tally}' if tally else ''}."
    play.tell("fight_end", text, who=fight.name, slain=slain, fled=fled)
    if play.state.solo:
        for character in play.state.present(group) if play.state.able(group) else ():
            if character.health == "dying" and not has(character, BOUND):
                Bind(character.id).run(play)
        _snatch_light(play)
    for _ in range(play.rules.fight.turns if costs_time else 0):
        clock.pass_turn(play, check=False)


def _snatch_light(play: Play) -> None:
    """Alone, nobody has to be told to pick up the fallen bearer's torch."""
    state, group = play.state, play.group
    for light in in_order(state.lights):
        if light.lit and light.lying == group.place and (able := state.able(group)):
            burning.put(state, light, group, lying=False, holder=able[0].id)
            play.tell("light", f"{able[0].name} snatches up the {light.kind}.")


def run_from(play: Play) -> None:
    """Where the app referees, fleeing gives the foes one round of attacks (C11)."""
    card = play.group.encounter
    if play.state.solo and card and card.hostile and not card.foes_surprised:
        begin(play, card, card.foe())
    play.tell("flee", "The party flees!")
    cards.close(play)
    if fight := play.group.fight:
        if play.state.solo and not play.plan:
            attacks.volley(play, fight)
        end(play, costs_time=bool(fight.round))


class EndFight(Command):
    def run(self, play: Play) -> None:
        if play.state.solo and attacks.standing(current(play.group)):
            play.forbid("C11", "They are still fighting: fight on, or flee.")
        end(play)


class Attack(Command):
    who: str
    foe: int | None = None
    ranged: bool = False
    edge: saves.Edge = ""

    def run(self, play: Play) -> None:
        fight = current(play.group)
        if play.state.solo:
            play.forbid("C11", "Alone, each round rolls everyone's attacks.")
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
        attacks.wound_foe(play, fight, foe, health.amount(play, "damage", self.dice))


class Target(Command):
    """Whom the party goes for when the app rolls its attacks."""

    foe: int

    def run(self, play: Play) -> None:
        fight = current(play.group)
        fight.target = attacks.foe_numbered(fight, self.foe).number
        play.tell("blow", f"The party goes for {attacks.called(fight, fight.foes[self.foe - 1])}.")


class Morale(Command):
    def run(self, play: Play) -> None:
        if play.state.solo:
            play.forbid("C11", "The app rolls the foes' morale.")
        attacks.morale(play, current(play.group))


class Rout(Command):
    """One foe runs, or all of them."""

    foe: int | None = None

    def run(self, play: Play) -> None:
        fight = current(play.group)
        foe = attacks.foe_numbered(fight, self.foe)
        fight.morale_due = False
        attacks.rout(play, fight, [foe] if self.foe else attacks.standing(fight))


class Bind(Command):
    who: str

    def run(self, play: Play) -> None:
        character = play.character(self.who)
        if character.health != "dying" or has(character, BOUND):
            raise Refusal(f"{character.name} is not bleeding.")
        set_condition(character, BOUND, True)
        play.tell("heal", f"{character.name}'s wounds are bound.")
