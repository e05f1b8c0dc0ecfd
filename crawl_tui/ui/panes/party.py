"""The party pane."""

from rich.cells import cell_len

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.scene import Member, Scene
from crawl_tui.words import count


def frame(scene: Scene, picked: str, width: int, height: int) -> Frame:
    party = scene.party
    if not party:
        rows = [[Span(" No party.", "faint")]]
        return Frame("Party", rows if scene.players and not scene.solo else [*rows, _ADD])
    numbers = max(len(_hp(one)) for one in party)
    fed = any(one.food is not None or one.water is not None for one in party) and width >= 34
    # A penalty that everyone shares is said once, on the border.
    active = [one.penalties for one in party if one.status == "active"]
    shared = max(active, key=active.count, default=[])
    shared = shared if 2 * active.count(shared) > len(active) else []
    notes = {one.id: _notes(one, shared, scene.outside) for one in party}
    longest = max((cell_len(mine[0].text) for mine in notes.values() if mine), default=0)
    names, cells = _columns(party, width, taken=6 + numbers + 8 * fed + longest)
    rows = []
    for number, one in enumerate(party, 1):
        mine = one.id == picked
        row = [
            Span("▸" if mine else " ", "key"),
            Span(f"{number if number < 10 else ' '} ", "key" if mine else "faint"),
            Span(ink.clipped(one.name, names), _name_tone(one, mine)),
            Span(" "),
            *_health(one, cells, numbers),
            Span(" "),
        ]
        stock = [*_ration(one.food), *_ration(one.water)] if fed and one.status != "dead" else []
        room = width - ink.width_of(row + stock)
        pressing = ink.as_many_as_fit(([note] for note in notes[one.id]), room)
        pieces = [pressing, *(_facts(one) if width >= 56 else ())]
        row += next(iter(ink.flowed(filter(None, pieces), room)), [])
        rows.append(ink.clickable(ink.spread(row, stock, width), f"pick:{one.id}"))
    at = next((n for n, one in enumerate(party) if one.id == picked), 0)
    status = [Span("food water", "faint")] if fed else []
    foot = [Span(", ".join(shared), "warn")] if shared else []
    return Frame("Party", ink.window(rows, height, at), status, foot=foot)


_ADD = [Span(" "), *ink.hint("p", "adds a character")]


def _columns(party: list[Member], width: int, taken: int) -> tuple[int, int]:
    """The cells for a name and for its bar. Both give way to a word such as "unconscious"."""
    names = min(max(4, *(cell_len(one.name) for one in party)), max(6, width // 4 + 2))
    cells = max(3, min(10 if width >= 56 else 6, width - taken - names))
    return min(names, max(8, width - taken - cells)), cells


def _name_tone(one: Member, picked: bool) -> str:
    return "title" if picked else "text" if one.status in ("active", "surface") else "faint"


def _hp(one: Member) -> str:
    return "" if one.hp is None or one.status == "dead" else f"{one.hp}/{one.max_hp}"


def _health(one: Member, cells: int, numbers: int) -> Row:
    if one.hp is None:
        return [Span(" " * (cells + numbers + 1))] if numbers else []
    share = 0 if one.status == "dead" else max(0, one.hp) / (one.max_hp or 1)
    tone = "good" if share > 0.5 else "warn" if share > 0.25 else "bad"
    return [*ink.bar(share, cells, tone), Span(f" {_hp(one):>{numbers}}")]


def _notes(one: Member, shared: list[str], outside: bool) -> list[Span]:
    """The most pressing first."""
    notes = []
    if one.status != ("surface" if outside else "active"):
        notes.append(Span(one.status, "faint" if one.status in ("surface", "benched") else "bad"))
    if one.status == "dead":
        return notes
    if one.status == "active" and one.penalties != shared:
        notes += [Span(text, "warn") for text in one.penalties] or [Span("sees", "good")]
    notes += [Span(name.lower(), "warn") for name in one.conditions]
    if one.wounds:
        notes.append(Span(count(len(one.wounds), "wound"), "bad"))
    if one.fatigue:
        notes.append(Span(f"tired {one.fatigue}", "warn"))
    if one.max_spell_slots:
        notes.append(Span(f"slots {one.spell_slots}", "magic"))
    return notes


def _facts(one: Member) -> list[Row]:
    """What a wide pane adds, as far as there is room."""
    facts = [
        f"AC {one.armour}" if one.armour is not None else "",
        f"load {one.slots_used}/{one.slots}" if one.slots is not None else "",
        one.role or ("hireling" if one.hireling else ""),
    ]
    return [[Span(text, "faint")] for text in facts if text and one.status != "dead"]


def _ration(number: int | None) -> Row:
    if number == 0:
        return [Span("  0!", "bad")]
    return [Span(f"{'·' if number is None else number:>3} ", "faint" if number is None else "text")]
