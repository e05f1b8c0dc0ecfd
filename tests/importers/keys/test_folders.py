import pytest

from crawl_tui.errors import CrawlError
from crawl_tui.importers import folders
from crawl_tui.importers.reading import read_file, read_files
from tests.importers.helpers import rules

VAULT = {
    "Rooms/10 Crypt.md": "> [!secret] Lid\n> It slides. Back to [[2 Well|the well]].",
    "Rooms/2 Well.md": "---\ntags: [room]\n---\n# The Well\n3 [[Newt]]s. See [[10 Crypt]].",
    "Monsters/Newt.md": "```statblock\nname: Newt\nac: 7 [12]\nhit_dice: 2\n```",
    "History.md": "It was dug by monks. Nobody knows why.",
    ".obsidian/3 Hidden.md": "Settings.",
    "map.png": "",
}


@pytest.fixture
def vault(tmp_path):
    for name, text in VAULT.items():
        path = tmp_path / "Sump" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return tmp_path / "Sump"


def test_a_vault(vault):
    result = read_file(vault, rules("bx"))
    site = result.campaign.sites["sump"]
    assert [(n, room.title, room.links) for n, room in site.rooms.items()] == [
        ("2", "The Well", ["10"]),
        ("10", "Crypt", ["2"]),
    ]
    assert site.rooms["2"].inhabitants == "3 Newts"
    assert "monks" in site.key
    assert result.warnings == ['Passed over, as links or as no notes: "map.png".']


def test_no_link_is_followed_out(vault, tmp_path):
    (tmp_path / "away").mkdir()
    (tmp_path / "away" / "5 Diary.md").write_text("Private.", "utf-8")
    (vault / "4 Diary.md").symlink_to(tmp_path / "away" / "5 Diary.md")
    (vault / "away").symlink_to(tmp_path / "away")
    result = read_file(vault, rules("bx"))
    assert "Private" not in str(result.campaign)
    assert '"4 Diary.md", "away"' in result.warnings[0]


def test_a_folder_past_its_limit_is_refused(vault, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 3)
    with pytest.raises(CrawlError, match="3 files and 20 MB"):
        read_file(vault, rules("bx"))


def test_several_files_make_one_campaign(tmp_path):
    (tmp_path / "key.md").write_text("## 1. Gate\n2 newts by the door.\n## 2. Hall\nDust.", "utf-8")
    (tmp_path / "beasts.csv").write_text("Name,AC,HD\nNewt,7,2\n", "utf-8")
    campaign = read_files([tmp_path / "key.md", tmp_path / "beasts.csv"], rules("bx")).campaign
    assert campaign.sites["key"].rooms["1"].inhabitants == "2 newts"
