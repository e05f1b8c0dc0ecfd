"""The settings dialog."""

from msgspec.structs import replace

from crawl_tui.ui import settings
from crawl_tui.ui.dialogs.fields import Choice, switch
from crawl_tui.ui.dialogs.form import Ask
from crawl_tui.ui.stage import Stage


def form(stage: Stage) -> Ask:
    now = stage.host.settings
    rollers = {
        "the app rolls": "none",
        "players roll theirs": "players",
        "the table rolls all": "all",
    }
    dice = Choice[str]("Dice", rollers, now.real_dice)
    theme = Choice[str]("Theme", {name: name for name in ("dark", "light", "terminal")}, now.theme)
    bell = switch("Bell", "silent", "rings for encounters and dying lights", now.bell)
    times = switch("Players see", "only a low light", "burn times", now.players_see_burn_times)

    def store() -> None:
        changes = {"real_dice": dice.value, "theme": theme.value, "bell": bell.value}
        stage.host.settings = replace(now, **changes, players_see_burn_times=times.value)
        settings.store(stage.host.settings)

    return Ask(stage, "Settings", [dice, theme, bell, times], store)
