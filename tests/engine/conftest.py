import pytest

CELLAR = """
name = "Cellar"

[sites.cellar.rooms.1]
name = "Hall"
text = "A bare hall."
features = [
    { name = "bench" },
    { name = "loose brick", kind = "hidden", coin = 30 },
    { name = "false panel", kind = "secret", difficulty = "hard", nouns = ["wainscot"] },
]
exits = [
    { to = "2", way = "north" },
    { to = "3", way = "east", door = "stuck" },
    { to = "4", way = "south", door = "locked", key = "brass key" },
    { to = "5", way = "west", door = "sealed", key = "keycard" },
]

[sites.cellar.rooms.2]
name = "Gallery"
text = "A long gallery."
size = "large"
traps = [{ name = "pit", damage = "1d6" }]
exits = [{ to = "6", way = "north", door = "closed" }, { to = "7", way = "east", secret = true }]

[sites.cellar.rooms.3]
name = "Kennel"
inhabitants = "2 dogs"
sound = "panting."

[sites.cellar.rooms.4]
name = "Store"

[sites.cellar.rooms.5]
name = "Vault"

[sites.cellar.rooms.6]
name = "Shrine"
light = "bright"

[sites.cellar.rooms.7]
name = "Closet"
"""


@pytest.fixture
def cellar(table, tmp_path):
    """Starts a game in a small keyed site, by a light that never fails and with checks off."""

    def enter(rules="arden-vul", *lines, text=CELLAR):
        campaign = tmp_path / "cellar.toml"
        campaign.write_text(text)
        game = table(rules, campaign)
        game.do("checks off", "add Oru hp=20", "add Pell hp=20", "light torch Oru unlimited")
        game.do(*lines)
        return game

    return enter
