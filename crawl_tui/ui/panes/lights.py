"""The light pane: lights, timers and stock."""

from msgspec.structs import replace
from rich.cells import cell_len

from crawl_tui.ui import ink
from crawl_tui.ui.ink import Frame, Row, Span
from crawl_tui.views.scene import Countdown, Flame, Scene
from crawl_tui.words import capital


def _tidied(scene: Scene) -> Scene:
    """Of one bearer's doused stubs, only the longest has a row here, with their number."""
    kept = [light for light in scene.lights if light.lit or light.lying]
    stubs: dict[tuple[str, str | None], list[Flame]] = {}
    for light in scene.lights:
        if light not in kept:
            stubs.setdefault((light.kind, light.holder), []).append(light)
    for alike in stubs.values():
        kept.append(replace(max(alike, key=lambda x: x.turns_left or 0), alike=len(alike)))
    return replace(scene, lights=kept)


def height(scene: Scene) -> int:
    dark = scene.light == "darkness"
    return len(_tidied(scene).lights) + len(scene.timers) + bool(scene.stock) + 2 * dark


def frame(scene: Scene, width: int, height: int, relight: str = "") -> Frame:
    dark, scene = scene.light == "darkness", _tidied(scene)
    rows = [ink.clickable(row, "do:lights") for row in burning(scene, width)]
    # What is burning comes before what is not, where there isn't room for all.
    lit = [x.lit and x.lying != "elsewhere" for x in scene.lights] + [True] * len(scene.timers)
    rows = [row for _, row in sorted(zip(lit, rows, strict=True), key=lambda pair: not pair[0])]
    if dark:
        banner = [[Span("D A R K N E S S".center(width), "alarm")]]
        if relight and height > len(rows) + 1:
            banner.append(ink.centred(ink.hint(relight, "lights one"), width))
        rows = banner + rows
    stock = [Span(f"{n} {name}", "faint" if n else "bad") for name, n in scene.stock.items()]
    stock_rows = ink.inset(ink.flowed([[span] for span in stock], width - 1, ", "))
    stock_rows = stock_rows[: max(0, height - len(rows))]
    gap: list[Row] = [[]] * (height - len(rows) - len(stock_rows))
    return Frame("Light", ink.window(rows, height, 0) + gap + stock_rows, _status(scene))


def _status(scene: Scene) -> Row:
    bright, dim = scene.reach
    feet = {"bright": bright, "dim": dim}.get(scene.light)
    text = f"{scene.light} {feet} ft" if feet else scene.light
    return [Span(text, "bad" if scene.light == "darkness" else "faint")]


def burning(scene: Scene, width: int) -> list[Row]:
    """A row for each light, then for each timer."""
    labels = [(_short(x, width), x.holder or _lying(x)) for x in scene.lights]
    labels += [(timer.name, timer.owner or "") for timer in scene.timers]
    if not labels:
        return []
    room = max(6, width - 17)
    names = min(max(cell_len(name) for name, _ in labels), max(8, room // 2))
    holders = max(0, min(max(cell_len(holder) for _, holder in labels), room - names))
    cells = max(3, min(12, width - names - holders - 11))
    gauges = [_flame(x, cells) for x in scene.lights] + [_timer(x, cells) for x in scene.timers]
    rows = []
    for (name, holder), gauge in zip(labels, gauges, strict=True):
        label = f"{ink.clipped(name, names)} {ink.clipped(holder, holders)}"
        if not holder:
            label = ink.clipped(name, names + holders + 1)
        rows.append([Span(f" {label} "), *gauge])
    return rows


def _short(light: Flame, width: int) -> str:
    return capital(
        light.name if width >= 48 else light.kind if light.kind != "hooded" else "lantern"
    )


def _lying(light: Flame) -> str:
    return {"here": "floor", "elsewhere": "away"}.get(light.lying, "")


def _flame(light: Flame, cells: int) -> Row:
    left = "" if light.turns_left is None else str(light.turns_left)
    if not light.lit:
        word = "dry" if light.turns_left == 0 else "doused"
        word = f"{light.alike} stubs" if light.alike > 1 else word
        return [Span(f"{word:<{cells}} {left:>2}", "faint")]
    tone = "bad" if light.low else "accent"
    row = [*ink.bar(light.share, cells, tone), Span(f" {left or '·':>2}", "strong")]
    if light.low:
        return [*row, Span(" "), Span("LOW", "alarm")]
    return [*row, Span(" shut" if light.shielded else "", "faint")]


def _timer(timer: Countdown, cells: int) -> Row:
    left = Span(f" {'·' if timer.left is None else timer.left:>2}", "strong")
    return [
        *ink.bar(timer.share, cells, "magic"),
        left,
        Span(" rds" if timer.unit == "round" else "", "faint"),
    ]
