"""Making bare rooms into places: what each was for, and what lives, waits or lies there now."""

from collections import defaultdict
from copy import deepcopy

from msgspec.structs import replace

from crawl_tui.content.atlas import Atlas
from crawl_tui.content.rules import RuleSet
from crawl_tui.content.site import Exit, Feature, Room, Site
from crawl_tui.generator.bestiary import Band, Bestiary
from crawl_tui.generator.random_choices import Deck, RandomChoices
from crawl_tui.generator.setting import Purpose, Secret, setting
from crawl_tui.notation.items import Item, read_item
from crawl_tui.notation.money import Money
from crawl_tui.words import article, capital, fold

# What an importer calls a room that the map gives no name.
_NO_NAME = ("room", "round room", "hall", "chamber")


def stock(site: Site, rules: RuleSet, seed: int) -> Site:
    """A copy of the site, with every room filled that has no text and nothing in it."""
    site = deepcopy(site)
    empty = [
        number
        for number, room in site.rooms.items()
        if not (room.text or room.features or room.traps or room.inhabitants)
    ]
    for number in empty:
        if fold(site.rooms[number].name) in _NO_NAME:
            site.rooms[number].name = ""
    stocker = Stocker(site, rules, RandomChoices(seed))
    stocker.describe_all(empty, {}, keep_size=True)
    stocker.populate(empty)
    return site


class Stocker:
    """A room has two sentences of its own, and space in the pane for about one more."""

    def __init__(self, site: Site, rules: RuleSet, choices: RandomChoices, level: int = 1) -> None:
        self.party_level = level
        rare = [name for name, ware in rules.items.items() if ware.exotica or ware.magical]
        self._rarities = Deck(choices, rare) if rare else None
        self.site, self.rooms, self.rules, self.choices = site, site.rooms, rules, choices
        self.words = words = setting(rules.solo.setting)
        self.bestiary = Bestiary(rules, level)
        self.purposes: dict[str, Purpose] = {}
        # What those who talk can tell of each level, with the room that it is about.
        self._facts: dict[int, list[tuple[str, str]]] = defaultdict(list)
        self._clues: dict[str, str] = {}
        self._full: set[str] = set()
        self._housed: set[str] = set()
        self._purposes, self._plain = Deck(choices, words.rooms), Deck(choices, words.plain)
        self._treasures, self._traps = Deck(choices, words.treasures), Deck(choices, words.traps)
        self._notes, self._barred = Deck(choices, words.notes), Deck(choices, words.barred)
        self._blights = Deck(choices, list(words.blights.values()))

    def describe(self, number: str, purpose: Purpose, keep_size: bool = False) -> None:
        room, self.purposes[number] = self.rooms[number], purpose
        room.name, room.sound = room.name or purpose.name, room.sound or purpose.sound
        room.text = f"{purpose.text} {self.choices.pick(purpose.details)}"
        room.light = room.light or purpose.light
        room.size = room.size if keep_size else purpose.size

    def describe_all(self, numbers: list[str], doors: dict[str, Exit], keep_size: bool) -> None:
        """The rooms with secrets choose first. `doors` are the secret exits to be worded."""
        others = [n for n in numbers if n not in doors and not self.rooms[n].name]
        caches = self.choices.shuffled(others)[: (len(others) + 4) // 10]
        for n, number in enumerate([*doors, *caches]):
            prayer = n == 0 and self.choices.chance(0.7)
            purpose = self._purpose(self.rooms[number], keep_size, True, prayer)
            self.describe(number, purpose, keep_size)
            assert purpose.secret
            self._keep_secret(number, purpose.secret, doors.get(number))
        for number in numbers:
            if number not in self.purposes:
                self.describe(number, self._purpose(self.rooms[number], keep_size), keep_size)

    def _purpose(
        self, room: Room, keep_size: bool, secret: bool = False, prayer: bool = False
    ) -> Purpose:
        if room.name:
            known = (
                purpose for purpose in self.words.rooms if fold(purpose.name) == fold(room.name)
            )
            return next(known, None) or self._plain.draw()

        def suits(purpose: Purpose) -> bool:
            if keep_size and {room.size, purpose.size} == {"small", "large"}:
                return False
            return not secret or bool(
                purpose.secret and (not prayer or "pray" in purpose.secret.verbs)
            )

        return self._purposes.draw(suits)

    def _keep_secret(self, number: str, secret: Secret, door: Exit | None) -> None:
        self._clues[number] = secret.clue
        self.rumour(number, secret.clue)
        kept: Exit | Feature
        if door:
            kept = door
            door.found = f"{secret.opens} {self.words.secret_door.format(way=door.way)}"
        else:
            kept, short = self._treasure(number, worth=3)
            kept.kind = "secret"
            kept.text = f"{secret.opens} {self.words.secret_cache.format(it=short)}"
        kept.verbs, kept.nouns, kept.hint = list(secret.verbs), list(secret.nouns), secret.hint

    def _treasure(self, number: str, worth: int) -> tuple[Feature, str]:
        """Gear turns up only among the small finds."""
        room = self.rooms[number]
        there = [feature.name for feature in room.features]
        treasure = self._treasures.draw(
            lambda other: other.name not in there and (worth == 1 or not other.item)
        )
        coin = self.coin(room.level, worth)
        feature = (
            Feature(treasure.name, items=[read_item(treasure.item)])
            if treasure.item
            else Feature(treasure.name, coin=coin)
        )
        room.features.append(feature)
        return feature, treasure.short

    def coin(self, depth: int, worth: int) -> Money:
        """Where gold is XP, two sites hold about enough for a party to gain a level."""
        scale = 20 * 2 ** min(self.party_level - 1, 6) if self.rules.treasure.xp_per_coin else 2
        return Money(scale * worth * (self.choices.between(2, 8) + 2 * max(0, min(depth, 10))))

    def _rarity(self, number: str) -> None:
        if self._rarities:
            name = self._rarities.draw()
            feature = Feature(article(name), items=[Item(name)])
            self.rooms[number].features.append(feature)
            self.hide(number, feature, name)

    def hide(self, number: str, feature: Feature, short: str) -> None:
        """A search finds it, and so does a look at the right spot."""
        purpose = self.purposes[number]
        feature.kind, feature.nouns = "hidden", [purpose.spot]
        feature.text = f"The {short} {purpose.hiding}."

    def hoard(self, number: str) -> None:
        feature, _ = self._treasure(number, worth=4)
        feature.text = f"{capital(feature.name)} {self.purposes[number].hiding}."

    def write_up(self, number: str, clue: str) -> None:
        self._full.add(number)
        features = self.rooms[number].features
        earlier = sum(feature.name.startswith("writing") for feature in features)
        name = f"writing {earlier + 1}" if earlier else "writing"
        features.append(Feature(name, text=f'{self._notes.draw()} "{clue}"'))

    def rumour(self, number: str, fact: str) -> None:
        facts = self._facts[self.rooms[number].level]
        facts.insert(self.choices.between(0, len(facts)), (number, fact))

    def add(self, number: str, words: str) -> None:
        self._full.add(number)
        self.rooms[number].text += f" {words}"

    def populate(self, numbers: list[str]) -> None:
        """Nothing dangerous is put in the entrance."""
        atlas = Atlas({"site": self.site})
        entrance = self.site.entrance or next(iter(self.rooms), "")
        levels: dict[int, list[str]] = defaultdict(list)
        for number in self.choices.shuffled(numbers):
            levels[self.rooms[number].level].append(number)
        for level, here in sorted(levels.items()):
            inner = [number for number in here if number != entrance]
            self._bar_doors(inner, atlas)
            self._leave_clues(here)
            self._set_traps(self._spare(inner)[: (len(here) + 3) // 8])
            self._settle(level, self._spare(inner), (len(here) + 2) // 4)
            bare = [
                n
                for n in here
                if not any(feature.coin or feature.items for feature in self.rooms[n].features)
            ]
            for number in self.choices.shuffled(bare)[: (len(here) + 1) * 2 // 5]:
                self.hide(number, *self._treasure(number, worth=1))
            for number in self.choices.shuffled(inner)[: (len(here) + 2) // 5]:
                self._rarity(number)
            blight = self.choices.shuffled(self._blights.draw())
            for n, number in enumerate(self._spare(inner)[: len(here) // 3]):
                self.add(number, blight[n % len(blight)])

    def _spare(self, numbers: list[str]) -> list[str]:
        return [number for number in numbers if number not in self._full]

    def _bar_doors(self, numbers: list[str], atlas: Atlas) -> None:
        """Only a room with a door in every doorway can be barred, and never a passage."""
        numbers = [n for n in numbers if self.purposes[n] not in self.words.plain]
        doors = {n: [way.exit for way in atlas.ways(f"site/{n}")] for n in numbers}
        shut = [
            n for n in numbers if all(exit_.door != "open" or exit_.secret for exit_ in doors[n])
        ]
        for number in sorted(shut, key=lambda n: n in self._full)[: 1 + len(numbers) // 14]:
            self.rooms[number].barrable = True
            self.add(number, self._barred.draw())

    def _leave_clues(self, numbers: list[str]) -> None:
        for number in numbers:
            if clue := self._clues.get(number):
                elsewhere = [n for n in numbers if n != number]
                if spots := self._spare(elsewhere) or elsewhere:
                    self.write_up(spots[0], clue)

    def _set_traps(self, numbers: list[str]) -> None:
        for number in numbers:
            room, trap = self.rooms[number], self._traps.draw()
            save = trap.save if trap.save in self.rules.abilities.names else ""
            room.traps.append(replace(trap, save=save, damage="1d6" if room.level > 1 else "1d4"))
            self.rumour(number, f"Mind the {trap.name} in the {room.name}.")
            self._full.add(number)

    def _settle(self, level: int, free: list[str], lairs: int) -> None:
        """A level's first lair is of something that will talk, and its second means trouble."""
        fair, talkers = self.bestiary.fair(level), self.bestiary.talkers(level)
        for n in range(min(lairs, len(free))):
            parley = n == 0 and bool(talkers)
            if not fair:
                room = self.rooms[free.pop()]
                room.inhabitants, room.sound = self.bestiary.any_wanderer, ""
                continue
            band, number = self._best_match(talkers if parley else fair, free)
            free.remove(number)
            self._house(number, band)
            if parley or n % 3 == 1:
                self.rooms[number].reaction = "wary" if parley else "hostile"

    def _best_match(self, bands: list[Band], free: list[str]) -> tuple[Band, str]:
        """A creature that has no lair yet, in a room that it likes, as far as can be."""
        fresh = [band for band in bands if band.name not in self._housed]
        bands = self.choices.shuffled(fresh or bands)
        for band in bands:
            lair = self.words.lairs.get(band.name)
            for number in free if lair else ():
                if lair and self.rooms[number].name in lair.likes:
                    return band, number
        return bands[0], free[0]

    def guard(self, number: str) -> None:
        """Only something that could have outlasted a sealed door."""
        room = self.rooms[number]
        if bands := [b for b in self.bestiary.fair(room.level) if b.name in self.words.guardians]:
            band = self.choices.pick(bands)
            room.inhabitants, room.sound = band.row, self.words.lairs[band.name].sound
            room.reaction = "hostile"

    def _house(self, number: str, band: Band) -> None:
        room, lair = self.rooms[number], self.words.lairs.get(band.name)
        # With no sound of its own, a listener hears voices or movement.
        room.inhabitants, room.sound = band.row, lair.sound if lair else ""
        if lair and band.name not in self._housed:
            self.add(number, lair.trace)
        self._full.add(number)
        self._housed.add(band.name)
        facts = self._facts[room.level]
        news = next((fact for fact in facts if fact[0] != number), None)
        if band.creature.talks and news:
            facts.remove(news)
            facts.append(news)
            greeting = f'"{lair.greeting}" Then: ' if lair and lair.greeting else ""
            room.says = f'{greeting}"{news[1]}"'
