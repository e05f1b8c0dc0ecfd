"""Choosing an export's format, and its file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from crawl_tui.content import files
from crawl_tui.views.chronicle import Chronicle
from crawl_tui.views.exports import lonelog, markdown

ExportStyle = Literal["markdown", "lonelog"]


def export_lines(story: Chronicle, style: ExportStyle) -> Iterator[str]:
    return markdown.lines(story) if style == "markdown" else lonelog.lines(story)


def into_folder(story: Chronicle, style: ExportStyle, folder: Path, stem: str) -> Path:
    """Beside any earlier ones."""
    stem += "" if story.to.players else " (referee)"
    path = files.unused(folder, stem, ".md" if style == "markdown" else ".txt")
    files.write_text(path, "".join(f"{line}\n" for line in export_lines(story, style)))
    return path
