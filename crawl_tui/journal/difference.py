"""The difference between two plain tables, both ways, so that no feature needs its own undo."""

from typing import Any

Plain = dict[str, Any]
KeyPaths = list[list[str]]


def difference(before: Plain, after: Plain) -> Plain:
    """`set` and `removed` lead forwards; `was` and `added` lead back. Empty parts are left out."""
    removed: KeyPaths = []
    added: KeyPaths = []
    now, was = _compare(before, after, [], removed, added)
    parts = {"removed": removed, "added": added, "set": now, "was": was}
    return {name: part for name, part in parts.items() if part}


def forwards(table: Plain, change: Plain) -> Plain:
    """The table after the change. What is unchanged is shared, and nothing is modified."""
    return _applied(table, change.get("set", {}), change.get("removed", []))


def backwards(table: Plain, change: Plain) -> Plain:
    return _applied(table, change.get("was", {}), change.get("added", []))


def _compare(
    before: Plain, after: Plain, path: list[str], removed: KeyPaths, added: KeyPaths
) -> tuple[Plain, Plain]:
    now: Plain = {}
    was: Plain = {}
    for key in sorted(before.keys() - after.keys()):
        removed.append([*path, key])
        was[key] = before[key]
    for key, new in after.items():
        if key not in before:
            added.append([*path, key])
            now[key] = new
        elif (old := before[key]) != new:
            if isinstance(old, dict) and isinstance(new, dict):
                inner_now, inner_was = _compare(old, new, [*path, key], removed, added)
                now |= {key: inner_now} if inner_now else {}
                was |= {key: inner_was} if inner_was else {}
            else:
                now[key], was[key] = new, old
    return now, was


def merged(table: Plain, over: Plain) -> Plain:
    result = dict(table)
    for key, value in over.items():
        old = table.get(key)
        both_tables = isinstance(value, dict) and isinstance(old, dict)
        result[key] = merged(table[key], value) if both_tables else value
    return result


def _without(table: Plain, path: list[str]) -> Plain:
    result = dict(table)
    if len(path) == 1:
        del result[path[0]]
    else:
        result[path[0]] = _without(table[path[0]], path[1:])
    return result


def _applied(table: Plain, over: Plain, remove: KeyPaths) -> Plain:
    for path in remove:
        table = _without(table, path)
    return merged(table, over)
