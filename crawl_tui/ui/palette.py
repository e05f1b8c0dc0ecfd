"""Torchlight on stone, going cold when the last light dies."""

from functools import cache

from rich.style import Style

#          ground     text       faint      border     accent     track      field
_STONE = {
    ("dark", False): ("#17130f", "#ead9bf", "#ab9a82", "#74583a", "#ffb347", "#54452f", "#382c1f"),
    ("dark", True): ("#0b0f17", "#c3cfe2", "#8897b0", "#3f5273", "#8fb8ff", "#2f3d55", "#1f2b40"),
    ("light", False): ("#f8efdd", "#33261a", "#6b5842", "#a9814f", "#9a4a00", "#c9b48f", "#e9d8b5"),
    ("light", True): ("#e3e9f2", "#1b2536", "#4c5b74", "#7588a8", "#1f4fa3", "#aab7cc", "#c8d3e5"),
}
#          good       warn       bad        magic
_SIGNALS = {
    "dark": ("#9ccc7a", "#ffd75f", "#ff7a66", "#86c9d9"),
    "light": ("#2c6b1f", "#7d5a00", "#b3261e", "#0f6070"),
}


@cache
def tones(theme: str, cold: bool) -> dict[str, Style]:
    if theme == "terminal":
        ground = text = faint = field = "default"
        border = track = accent = "blue" if cold else "yellow"
        good, warn, bad, magic = "green", "yellow", "red", "cyan"
    else:
        ground, text, faint, border, accent, track, field = _STONE[theme, cold]
        good, warn, bad, magic = _SIGNALS[theme]

    def on_ground(colour: str, bold: bool = False, reverse: bool = False) -> Style:
        return Style(color=colour, bgcolor=ground, bold=bold, reverse=reverse)

    return {
        "text": on_ground(text),
        "strong": on_ground(text, bold=True),
        "faint": on_ground(faint),
        "border": on_ground(border),
        "track": on_ground(track),
        "accent": on_ground(accent),
        "title": on_ground(accent, bold=True),
        "key": on_ground(accent, bold=True),
        "good": on_ground(good),
        "warn": on_ground(warn, bold=True),
        "bad": on_ground(bad, bold=True),
        "magic": on_ground(magic),
        "alarm": on_ground(bad, bold=True, reverse=True),
        "picked": on_ground(accent, bold=True, reverse=True),
        "field": Style(color=text, bgcolor=field, underline=theme == "terminal"),
        "ghost": Style(color=faint, bgcolor=field, italic=True, underline=theme == "terminal"),
    }
