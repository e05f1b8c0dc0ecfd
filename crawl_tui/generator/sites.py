"""A whole site from a seed: its plan, its doors and keys, its goal, and who wanders there."""

from collections.abc import Sequence

from crawl_tui.content.campaign import Campaign
from crawl_tui.content.parts import MOST_ROOMS
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.site import OUTSIDE, Door, Exit, Feature, Goal, Room, Site
from crawl_tui.errors import CrawlError
from crawl_tui.generator.layout import WAY_OUT, Floor, Plot, lay_out
from crawl_tui.generator.random_choices import Deck, RandomChoices
from crawl_tui.generator.stocking import Stocker
from crawl_tui.notation.items import Item
from crawl_tui.words import article

_FEWEST_FOR_A_LOCK = 4


def generate(
    rules: RuleSet, rooms: int, seed: int, level: int = 1, before: Sequence[Site] = ()
) -> Campaign:
    """For a party of that `level`, in a game that has had the sites `before`."""
    if not 1 <= rooms <= MOST_ROOMS:
        raise CrawlError(f"A generated site has from 1 to {MOST_ROOMS:,} rooms, not {rooms:,}.")
    choices = RandomChoices(seed + 1_000_003 * len(before))
    return _Builder(rules, rooms, choices, level, before).campaign()


class _Builder:
    def __init__(
        self, rules: RuleSet, rooms: int, choices: RandomChoices, level: int, before: Sequence[Site]
    ) -> None:
        self.before = before
        self.choices, self.floors = choices, lay_out(rooms, choices)
        self.site = Site(entrance="1")
        self.rooms = self.site.rooms
        self.stocker = Stocker(self.site, rules, choices, level)
        self.words = self.stocker.words
        self.kind = f"{rules.solo.setting}-{len(before) + 1}" if before else rules.solo.setting
        # The exit by which each room is first reached.
        self.way_in: dict[Plot, Exit] = {}
        self._marks = Deck(choices, self.words.keys.marks)
        self._in_view = Deck(choices, self.words.keys.in_view)
        self._closets = Deck(choices, self.words.closets)

    def campaign(self) -> Campaign:
        site, stocker = self.site, self.stocker
        for floor in self.floors:
            self._dig(floor)
        plain = [plot.number for floor in self.floors for plot in floor.plots]
        stocker.describe("1", self.choices.pick(self.words.entrances))
        stocker.describe_all(plain[1:], self._secret_doors(), keep_size=False)
        for floor, below in zip(self.floors, [*self.floors[1:], None], strict=True):
            self._lock_up(floor, below)
        about = self._set_goal()
        stocker.populate([number for number in plain if number != self._goal().number])
        prefix = f"{self.kind}-" if self.before else ""
        tables = {
            f"{prefix}level-{floor.level}": stocker.bestiary.wanderers(floor.level, self.choices)
            for floor in self.floors
        }
        site.encounters = list(tables)
        return Campaign(site.name, about, tables=tables, sites={self.kind: site})

    def _dig(self, floor: Floor) -> None:
        for plot in (*floor.plots, *floor.annexes):
            room = self.rooms[plot.number] = Room(level=floor.level, at=list(plot.at))
            if plot.parent:
                self.way_in[plot] = self._join(plot.parent, plot.way, plot)
            else:
                room.exits.append(Exit(OUTSIDE, WAY_OUT))
        loops = [self._join(*loop) for loop in floor.loops]
        ways = {plot: [self.way_in[plot]] for plot in floor.plots[1:]}
        for (_, _, far), exit_ in zip(floor.loops, loops, strict=True):
            ways.get(far, []).append(exit_)
        self._make_refuge(ways)
        # A stuck door is never the first thing that the party meets on a level.
        inner = [self.way_in[plot] for plot in floor.plots if plot.depth > 1] + loops
        for exit_ in self.choices.shuffled(inner)[: 1 + len(inner) // 12]:
            self._hang(exit_, "stuck")

    def _join(self, near: Plot, way: str, far: Plot) -> Exit:
        exit_ = Exit(far.number, way)
        if way == "down":
            exit_.name = self.choices.pick(self.words.stairs)
        else:
            self._hang(exit_, "closed" if self.choices.chance(0.45) else "open")
        self.rooms[near.number].exits.append(exit_)
        return exit_

    def _hang(self, exit_: Exit, door: Door) -> None:
        exit_.door, exit_.name = door, self.choices.pick(self.words.doors[door])

    def _make_refuge(self, ways_in: dict[Plot, list[Exit]]) -> None:
        """One room gets a door in every doorway, so that it can be barred."""
        # The stair down starts from the deepest room, and may have no door.
        rooms = sorted(ways_in, key=lambda plot: -plot.depth)[1:]
        for plot in self.choices.shuffled(rooms)[:1]:
            for exit_ in (*ways_in[plot], *self.rooms[plot.number].exits):
                self._hang(exit_, "closed")

    def _secret_doors(self) -> dict[str, Exit]:
        doors = {}
        for floor in self.floors:
            for plot, kind in floor.annexes.items():
                if kind == "secret" and plot.parent:
                    exit_ = doors[plot.parent.number] = self.way_in[plot]
                    exit_.secret, exit_.door, exit_.name = True, "open", ""
        return doors

    def _lock_up(self, floor: Floor, below: Floor | None) -> None:
        """Keys lie in a floor's ordinary rooms, and no lock is between two of those."""
        # Dead ends first, so that a side branch is worth the walk.
        spots = self.choices.shuffled(floor.plots[1:])
        spots.sort(key=lambda plot: bool(self.rooms[plot.number].exits))
        for plot, kind in floor.annexes.items():
            if kind != "goal":
                self.stocker.describe(plot.number, self._closets.draw())
                self.stocker.hoard(plot.number)
            if kind != "secret" and len(floor.plots) >= _FEWEST_FOR_A_LOCK:
                self._lock(floor, plot, "sealed" if kind == "goal" else "locked", spots)
        if below and self.choices.chance(0.6):
            self._lock(floor, below.plots[0], "locked", spots)

    def _lock(self, floor: Floor, beyond: Plot, door: Door, spots: list[Plot]) -> None:
        keys, exit_, mark = self.words.keys, self.way_in[beyond], self._marks.draw()
        exit_.door, exit_.name = door, keys.door.format(mark=mark)
        exit_.key = keys.key.format(mark=mark, make=self.choices.pick(keys.makes))
        spot = next(plot for plot in spots if plot is not beyond.parent)
        spots.remove(spot)
        room, feature = (
            self.rooms[spot.number],
            Feature(article(exit_.key), items=[Item(exit_.key)]),
        )
        room.features.append(feature)
        whereabouts = f"The {mark} {keys.short} is in the {room.name}."
        self.stocker.rumour(spot.number, whereabouts)
        # A key is hidden only where a note by its door can say which room to search.
        namesakes = sum(self.rooms[plot.number].name == room.name for plot in floor.plots)
        if beyond.parent and namesakes == 1 and self.choices.chance(0.5):
            self.stocker.hide(spot.number, feature, keys.short)
            self.stocker.write_up(beyond.parent.number, whereabouts)
        else:
            feature.text = self._in_view.draw().format(key=feature.name)

    def _goal(self) -> Plot:
        """In a site of one room, that room is the goal."""
        last = self.floors[-1]
        return next((p for p, kind in last.annexes.items() if kind == "goal"), last.plots[0])

    def _set_goal(self) -> str:
        """Returns what the party has heard of the place."""
        goals, names = [site.goal.text for site in self.before if site.goal], self.words.names
        quests = [quest for quest in self.words.quests if quest.goal not in goals]
        unused = [name for name in names if not any(name in site.name for site in self.before)]
        quest, name = (
            self.choices.pick(quests or self.words.quests),
            self.choices.pick(unused or names),
        )
        plot = self._goal()
        room = self.rooms[plot.number]
        room.name, room.text, room.sound = quest.room, quest.text, quest.sound
        prize = Item(quest.item, value=self.stocker.coin(room.level, worth=5))
        room.features.append(Feature(quest.item, text=quest.prize, items=[prize]))
        if plot.parent:
            self.stocker.guard(plot.number)
            before = self.rooms[plot.parent.number].name
            fact = f"The {quest.item}? That is {plot.way} of the {before}."
            self.stocker.rumour(plot.parent.number, fact)
        self.site.name = quest.title.format(name=name)
        self.site.goal = Goal(quest.goal, plot.number, quest.item, quest.ending)
        return quest.about.format(name=name)
