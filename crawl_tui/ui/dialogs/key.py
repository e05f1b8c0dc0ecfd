"""Reading the key: any room whole, a search of its text, and notes pinned to places."""

from functools import partial

from textual.content import Content as Text

from crawl_tui.content.atlas import site_id
from crawl_tui.engine.core.play import Order
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import discovery, keys
from crawl_tui.notation import prose
from crawl_tui.ui.dialogs.dialog import Answer, Page, Shortcut
from crawl_tui.ui.dialogs.fields import TextField, Ticks
from crawl_tui.ui.dialogs.form import Prompt
from crawl_tui.ui.dialogs.menu import Entry, Menu
from crawl_tui.ui.panes import place as place_pane
from crawl_tui.ui.situation import Situation, SituationChanged
from crawl_tui.ui.text import clickable, formatted, joined, lines, styled
from crawl_tui.views import rooms
from crawl_tui.views.keys import Leaf, leaves, matching
from crawl_tui.views.scene import Spot

_MOST_LISTED = 200


def open_for(now: Situation) -> Answer:
    return RoomPage(now) if now.scene.place else Finder(now)


class RoomPage(Page[Answer]):
    """With `only_reads`, as in a replay, it has no commands to give."""

    def __init__(self, now: Situation, place: str = "", only_reads: bool = False) -> None:
        super().__init__("")
        self.now, self.place, self.only_reads = now, place or now.state.group.place, only_reads
        self.paragraphs: list[str] = []
        self._write()

    @property
    def spot(self) -> Spot:
        spot = rooms.spot(self.now.state, self.now.content, self.now.to.players, self.place)
        if not spot:
            raise Refusal("There is no room here to read.")
        return spot

    @property
    def is_here(self) -> bool:
        return self.place == self.now.state.group.place and not self.now.scene.outside

    def _write(self) -> None:
        spot, scene = self.spot, self.now.scene
        self.heading = spot.name if self.is_here else f"{spot.name} · the party is not here"
        margin = max((len(way.way) for way in spot.exits), default=0)
        exits = [styled(f"{w.id} ", "key") + place_pane.exit_words(w, margin) for w in spot.exits]
        links = [
            clickable(styled(name, "accent"), "turn_to", to) for to, name in spot.links.items()
        ]
        goal = f"Goal: {scene.goal}{' (done)' if scene.goal_met else ''}" if scene.goal else ""
        parts = [
            self._key(spot),
            lines(*place_pane.reading(spot, key_too=False)),
            lines(*exits),
            joined(styled("See", "faint"), *links, gap="  ") if links else "",
            styled(goal, "faint"),
        ]
        self.words.show(joined(*parts, gap="\n\n") or styled("Nothing is noted here.", "faint"))

    def _key(self, spot: Spot) -> Text:
        """Where the party is, each paragraph has a number, or a tick once it has been shown."""
        paragraphs = prose.paragraphs(spot.key)
        rows: list[Text | str] = []
        self.paragraphs = [paragraph.text for paragraph in paragraphs]
        shown = self.now.state.room(self.place).shown
        for n, paragraph in enumerate(paragraphs, 1):
            mark = styled("")
            if self.is_here and not self.only_reads:
                mark = styled("✓ ", "good") if paragraph.text in shown else styled(f"{n} ", "key")
            rows += [" "] if rows and not (paragraph.lead and paragraphs[n - 2].lead) else []
            rows.append(clickable(mark, "show", n) + formatted(paragraph))
        return lines(*rows)

    def on_situation_changed(self, message: SituationChanged) -> None:
        self.now = message.now
        self._write()
        self.update()

    def action_turn_to(self, place: str) -> None:
        self.place = place
        self._write()
        self.card.scroll_home(animate=False)
        self.update()

    def action_show(self, number: int) -> None:
        if self.is_here and not self.only_reads and number <= len(self.paragraphs):
            self.answer(Order(keys.ShowParagraph(self.paragraphs[number - 1]), "show"), stay=True)

    def step(self, step: int) -> None:
        places = [leaf.place for leaf in _leaves(self.now) if leaf.place]
        at = places.index(self.place) if self.place in places else 0
        self.action_turn_to(places[(at + step) % len(places)] if places else self.place)

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = super().shortcuts()
        shortcuts += [Shortcut("left", "", partial(self.step, -1))]
        shortcuts += [Shortcut("right", "next room", partial(self.step, 1))]
        if self.only_reads:
            return shortcuts
        room = self.now.content.atlas.rooms.get(self.place)
        shortcuts += [Shortcut("/", "find", partial(self.answer, Finder))]
        staying: list[tuple[str, str, Answer]] = [("p", "pin", partial(_pin, place=self.place))]
        if self.now.state.room(self.place).pins:
            staying.append(("u", "unpin", Order(keys.Unpin(place=self.place), "unpin")))
        if self.is_here and room and room.key:
            staying.append(("s", "show the next", lambda now: now.typed("show")))
        if self.is_here:
            staying.append(("n", "name it", _name))
        elif room and site_id(self.place) == site_id(self.now.state.group.place):
            from_here = f"move {self.place.partition('/')[2]}"
            shortcuts.append(
                Shortcut("m", "move there", lambda: self.answer(self.now.typed(from_here)))
            )
        return shortcuts + [
            Shortcut(k, w, partial(self.answer, a, stay=True)) for k, w, a in staying
        ]

    def other_key(self, key: str) -> bool:
        if len(key) == 1 and "1" <= key <= "9":
            self.action_show(int(key))
            return True
        return super().other_key(key)


def _leaves(now: Situation) -> list[Leaf]:
    return list(leaves(now.state, now.content, now.to.players))


class Finder(Menu):
    verb = "read it"

    def __init__(self, now: Situation) -> None:
        self.leaves = _leaves(now)
        if not self.leaves:
            raise Refusal(
                "There is no room to read yet: name a place as you move, or import a key."
            )
        super().__init__(now, "Find in the key", self.matching(""), search="a number, or any words")

    def matching(self, typed: str) -> list[Entry[Answer]]:
        found = zip(range(_MOST_LISTED), matching(self.leaves, typed), strict=False)
        return [
            Entry("", leaf.title, partial(_page, leaf=leaf), words) for _, (leaf, words) in found
        ]


def _page(now: Situation, leaf: Leaf) -> Answer:
    if leaf.place:
        return RoomPage(now, leaf.place)
    return Page(leaf.title, joined(*map(formatted, prose.paragraphs(leaf.text)), gap="\n\n"))


def _pin(now: Situation, place: str) -> Prompt:
    note = TextField("", ghost="shown whenever the party comes here")

    def order() -> Order:
        if not note.text:
            raise Refusal("A note needs some words.")
        return Order(keys.Pin(note.text[:1000], place), "pin")

    return Prompt(now, "Pin a note", [note], order)


def _name(now: Situation) -> Prompt:
    room = now.content.atlas.rooms.get(now.state.group.place)
    name = TextField("", room.title if room and not now.to.players else "")
    return Prompt(now, "The players call it", [name], lambda: now.typed(f"name {name.text}"))


def take(now: Situation) -> Answer:
    """Of what a key prices, the referee says what is found."""
    priced = now.scene.place.priced if now.scene.place else []
    if not priced:
        return Order(discovery.Take(), "take")
    options = {words + " " * n: n for n, words in enumerate(priced, 1)}
    which = Ticks("Take", options, options.values())
    return Prompt(now, "Treasure", [which], lambda: Order(discovery.Take(which.ticked), "take"))
