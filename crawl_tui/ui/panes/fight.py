"""The foes in a fight."""

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.scene import Enemy, Melee
from crawl_tui.words import capital


def _foe(foe: Enemy, cells: int) -> Row:
    number = Span(f"{foe.number:>2} ", "key" if foe.standing else "faint")
    if not foe.standing or foe.hp is None:
        return [number, Span(foe.state, "text" if foe.standing else "faint")]
    share = foe.hp / (foe.max_hp or 1)
    return [number, *ink.bar(share, cells, "bad"), Span(f" {foe.hp}/{foe.max_hp}")]


def frame(fight: Melee, keys: list[Row], width: int, height: int) -> Frame:
    head = [[Span(capital(fight.name), "strong")]]
    if fight.first:
        head.append([Span(fight.first, "warn")])
    if fight.morale_due:
        head.append([Span(" MORALE is due ", "alarm")])
    below = ink.flowed(keys, width - 2)
    room = max(1, height - len(head) - len(below))
    foes = fight.foes
    if len(foes) > room * (width // 16):
        foes = [foe for foe in foes if foe.standing]
    columns = max(1, min(width // 16, -(-len(foes) // room)))
    cells = [ink.fit(_foe(foe, 4), (width - 1) // columns) for foe in foes]
    rows = [
        [span for cell in cells[n : n + columns] for span in cell]
        for n in range(0, len(cells), columns)
    ]
    rows = ink.window(rows, room, 0)
    status = [Span(f"round {fight.round}", "strong")] if fight.round else []
    return Frame(
        " FIGHT ", ink.inset(head + rows + [[]] * (room - len(rows)) + below), status, "bad"
    )
