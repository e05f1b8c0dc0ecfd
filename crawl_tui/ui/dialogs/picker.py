"""Choosing a file."""

import os
from collections.abc import Callable
from functools import partial
from os import scandir
from pathlib import Path

from crawl_tui.content import files
from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.menu import Menu, Option
from crawl_tui.ui.ink import Row
from crawl_tui.ui.stage import Stage
from crawl_tui.words import fold


class Picker(Menu):
    """It stays open under whatever it opens, so a wrong file costs one Esc."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        chosen: Callable[[Path], object],
        pasted: Callable[[str], object],
    ) -> None:
        super().__init__(stage, title, [], search=True)
        self.chosen = chosen
        self.pasted = pasted
        self.folder = Path()
        self.visit(Path())

    def visit(self, path: Path) -> None:
        self.close()
        self.stage.open(self)
        if not os.path.isdir(path):  # noqa: PTH112 - False for any name that can't be a path
            self.chosen(path)
            return
        try:
            listed = [(not e.is_dir(), e.name) for e in scandir(path) if e.name[0] != "."]
        except OSError as error:
            raise CrawlError(f"Can't read {path}: {error.strerror}.") from None
        self.folder, self.at = path.resolve(), 0
        listed.sort(key=lambda entry: (entry[0], fold(entry[1])))
        self.options = [
            Option("", name + ("" if is_file else "/"), partial(self.visit, self.folder / name))
            for is_file, name in [(False, ".."), *listed]
        ]
        assert self.search
        self.search.set("")
        self.search.ghost = "type to narrow the list, or a path; or paste a table"

    def matching(self) -> list[Option]:
        typed = self.search.value.strip() if self.search else ""
        if not any(mark in typed for mark in "/\\~"):
            return super().matching()
        return [Option("", typed, partial(self.visit, self.folder / files.typed_path(typed)))]

    def paste(self, text: str) -> None:
        if any(end in text.strip() for end in "\r\n"):
            self.pasted(text)
        else:
            super().paste(text)

    def below(self, width: int) -> list[Row]:
        return ink.paragraph(f"In {self.folder}", width, "faint")[-1:]
