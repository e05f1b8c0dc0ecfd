"""Torchlight on stone, going cold when the last light dies."""

from typing import Any, NamedTuple

from textual.app import App
from textual.theme import Theme


class _Stone(NamedTuple):
    ground: str
    text: str
    faint: str
    border: str
    accent: str
    track: str
    field: str


_DARK = {
    "warm": _Stone("#17130f", "#ead9bf", "#ab9a82", "#74583a", "#ffb347", "#54452f", "#382c1f"),
    "cold": _Stone("#0b0f17", "#c3cfe2", "#8897b0", "#3f5273", "#8fb8ff", "#2f3d55", "#1f2b40"),
    # Of 256 colours, the nearest to a dark brown is a red. These are all in that palette.
    "warm256": _Stone("#121212", "#ffd7af", "#af875f", "#875f00", "#ffaf5f", "#444444", "#303030"),
    "cold256": _Stone("#080808", "#afd7ff", "#8787af", "#5f5f87", "#87afff", "#3a3a3a", "#262626"),
}
_LIGHT = {
    "warm": _Stone("#f8efdd", "#33261a", "#6b5842", "#a9814f", "#9a4a00", "#c9b48f", "#e9d8b5"),
    "cold": _Stone("#e3e9f2", "#1b2536", "#4c5b74", "#7588a8", "#1f4fa3", "#aab7cc", "#c8d3e5"),
    "warm256": _Stone("#ffffd7", "#262626", "#875f00", "#af875f", "#af5f00", "#d7af87", "#d7d7af"),
    "cold256": _Stone("#eeeeee", "#262626", "#5f5f87", "#8787af", "#005faf", "#afafd7", "#d0d0d0"),
}
_OWN, _YELLOW, _BLUE = "ansi_default", "ansi_yellow", "ansi_blue"
_TERMINAL = {
    "warm": _Stone(_OWN, _OWN, _OWN, _YELLOW, _YELLOW, _YELLOW, _OWN),
    "cold": _Stone(_OWN, _OWN, _OWN, _BLUE, _BLUE, _BLUE, _OWN),
}
_STONES = {"dark": _DARK, "light": _LIGHT, "terminal": _TERMINAL}
# Good, warning, bad and magic.
_SIGNALS = {
    "dark": ("#9ccc7a", "#ffd75f", "#ff7a66", "#86c9d9"),
    "light": ("#2c6b1f", "#7d5a00", "#b3261e", "#0f6070"),
    "terminal": ("ansi_green", "ansi_yellow", "ansi_red", "ansi_cyan"),
}


def apply(app: App[Any], setting: str, cold: bool) -> None:
    family = "terminal" if app.no_color else setting
    shade = "cold" if cold else "warm"
    if family != "terminal" and app.console.color_system != "truecolor":
        shade += "256"
    name = f"{family}-{shade}"
    if name not in app.available_themes:
        app.register_theme(_theme(name, family, _STONES[family][shade]))
    app.theme = name


def _theme(name: str, family: str, stone: _Stone) -> Theme:
    good, warning, bad, magic = _SIGNALS[family]
    variables = {"faint": stone.faint, "track": stone.track, "field": stone.field}
    variables |= {"border": stone.border, "ansi-background": "ansi_black"}
    variables["ansi-foreground"] = "ansi_white"
    return Theme(
        name,
        primary=stone.accent,
        accent=stone.accent,
        secondary=magic,
        success=good,
        warning=warning,
        error=bad,
        foreground=stone.text,
        background=stone.ground,
        surface=stone.ground,
        panel=stone.field,
        dark=family != "light",
        variables=variables,
        ansi=family == "terminal",
    )
