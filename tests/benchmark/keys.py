"""A long room key against a short one. Alone: python -m tests.benchmark.keys"""

import time
from statistics import median

from crawl_tui.content import reader
from crawl_tui.importers.reading import read_text

SHORT, LONG, BUDGET = 200, 2_000, 15
CONTENTS = [
    "{few} goblins (AC 6 [13], HD 1-1, Dmg 1d6, ML 7) guard the door.",
    "A chest holds {n} sp and a silver cup worth {few}0 gp.",
    "{few} bog hounds sleep by the stairs.",
    "- A **lever** juts from the wall.\n- The floor is wet.",
]


def key(rooms):
    """With stat lines, treasure, links, and creatures that only the appendix has figures for."""
    parts = ["# The Long Halls"]
    for n in range(1, rooms + 1):
        parts.append(f"## {n}. Hall {n}")
        parts.append(f"> A vaulted chamber, {n} paces long. A door leads to room {n % rooms + 1}.")
        parts.append(CONTENTS[n % len(CONTENTS)].format(n=n, few=n % 7 + 2))
    parts += ["## Monsters", "**Bog Hound**: AC 7 [12], HD 2, Dmg 1d6, ML 8"]
    return "\n\n".join(parts)


def import_time(rooms, rules):
    """Inside the process, since the launch would hide how the time grows."""
    text = key(rooms)
    began = time.perf_counter()
    found = read_text(text, "Halls", rules)
    took = time.perf_counter() - began
    assert found.rooms == rooms
    return took


def row(runs):
    rules = reader.load_rules("arden-vul")
    import_time(SHORT, rules)  # The first also loads the Markdown parser.
    pairs = [(import_time(SHORT, rules), import_time(LONG, rules)) for _ in range(runs)]
    short, long = map(median, zip(*pairs, strict=True))
    name = f"import a key of {LONG:,} rooms, against {SHORT} (budget {BUDGET}×)"
    return f"| {name} | {long / short:.2f}× ({long * 1000:.0f} ms, {short * 1000:.0f} ms) |"


if __name__ == "__main__":
    print(row(5))
