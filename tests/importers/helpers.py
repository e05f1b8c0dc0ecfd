"""Importing text, and small dungeons drawn in each tool's JSON."""

import json
from functools import cache

from crawl_tui.content import reader
from crawl_tui.content.campaign import Content
from crawl_tui.content.ranges import shown_range
from crawl_tui.importers.reading import read_text

rules = cache(reader.load_rules)

BITS = {"room": 2, "corridor": 4, "room_id": 65472, "arch": 1 << 16, "door": 1 << 17}
BITS |= {"locked": 1 << 18, "trapped": 1 << 19, "secret": 1 << 20, "portcullis": 1 << 21}
WATABOU_DOORS = {"+": 1, "'": 2, "E": 3, "=": 4, "L": 5, "S": 6, "B": 7, ">": 8}
DONJON_DOORS = {"+": "door", "'": "arch", "=": "portcullis", "L": "locked", "S": "secret"}


def imported(text, rule_set="arden-vul"):
    return read_text(text, "Pasted", rules(rule_set))


def content_of(result, rule_set="arden-vul"):
    return Content(rules(rule_set), result.campaign)


def tables(text):
    """Each table by name, as "1d4 | 1-2 Rats | 3-4 Bats"."""
    return {
        name: " | ".join([t.dice, *(f"{shown_range(r.low, r.high)} {r.text}" for r in t.rows)])
        for name, t in imported(text).campaign.tables.items()
    }


def only_table(text):
    (table,) = tables(text).values()
    return table


def warnings(text):
    return "\n".join(imported(text).warnings)


def _squares(picture):
    rows = picture.strip("\n").split("\n")
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def watabou(picture, notes=None, **more):
    """Digits are rooms and # is corridor. The map lies in negative cells, as real ones do."""
    squares = {(x - 20, y - 20): mark for (x, y), mark in _squares(picture).items()}
    file = {"title": "Test Vault", "story": "A story.", "rects": [], "doors": [], "notes": []}
    for room in sorted({mark for mark in squares.values() if mark.isdigit()}):
        cells = [cell for cell, mark in squares.items() if mark == room]
        (x, y), (right, bottom) = min(cells), max(cells)
        file["rects"].append({"x": x, "y": y, "w": right - x + 1, "h": bottom - y + 1})
        if room in (notes or {}):
            position = {"x": x + 0.5, "y": y + 0.5}
            file["notes"].append({"ref": room, "text": notes[room], "pos": position})
    for (x, y), mark in squares.items():
        if not mark.isdigit():
            file["rects"].append({"x": x, "y": y, "w": 1, "h": 1})
        if mark in WATABOU_DOORS:
            across = (x - 1, y) in squares or (x + 1, y) in squares
            step = {"x": int(across), "y": int(not across)}
            file["doors"].append({"x": x, "y": y, "dir": step, "type": WATABOU_DOORS[mark]})
    return json.dumps(file | more)


def donjon(picture, details=None, doors=None, bleed=0, **more):
    """`details` are by room id, and `doors` gives more keys for the door with that mark."""
    squares = _squares(picture)
    wide, tall = (max(cell[axis] for cell in squares) + 2 + 2 * bleed for axis in (0, 1))
    cells, rooms = [[0] * wide for _ in range(tall)], {}
    for (x, y), mark in squares.items():
        bits = 2 | int(mark) << 6 if mark.isdigit() else 4 | BITS.get(DONJON_DOORS.get(mark), 0)
        cells[y + bleed][x + bleed] = bits
        if not mark.isdigit():
            continue
        contents = {"detail": (details or {}).get(mark, {})}
        room = rooms.setdefault(mark, {"id": mark, "doors": {}, "contents": contents})
        around = {"north": (x, y - 1), "south": (x, y + 1), "west": (x - 1, y), "east": (x + 1, y)}
        for way, (col, row) in around.items():
            if (door := squares.get((col, row))) in DONJON_DOORS:
                entry = {"row": row, "col": col, "type": DONJON_DOORS[door]}
                room["doors"].setdefault(way, []).append(entry | (doors or {}).get(door, {}))
    file = {"cell_bit": BITS, "cells": cells, "rooms": [None, *map(rooms.get, sorted(rooms))]}
    return json.dumps(file | {"settings": {"name": "Test Pit", "bleed": bleed}} | more)
