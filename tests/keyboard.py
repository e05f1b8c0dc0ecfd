"""The app's screens driven by key presses, with no terminal and no waiting."""

from crawl_tui.errors import CrawlError
from crawl_tui.ui import ink
from crawl_tui.ui.dialogs.progress import Progress
from crawl_tui.ui.screens.home import table_for
from crawl_tui.ui.settings import Settings
from crawl_tui.views.report import scene_json


class Keyboard:
    patient = True

    def __init__(self, first, size=(80, 24), **settings):
        self.settings = Settings(**settings)
        self.size = size
        self.waiting = []
        self.rung = 0
        self.presses = 0
        self.finished = False
        self.show(first(self))
        self.settle()

    @classmethod
    def at_table(cls, path, **settings):
        return cls(lambda host: table_for(host, path), **settings)

    def show(self, stage):
        self.stage, self.waiting = stage, []
        stage.begin()

    def later(self, seconds, action):
        self.waiting.append(action)

    def bell(self):
        self.rung += 1

    def finish(self):
        self.finished = True

    def tick(self, times=1):
        """Let the timers that are waiting go off."""
        for _ in range(times):
            due, self.waiting = self.waiting, []
            for action in due:
                try:
                    action()
                except CrawlError as error:
                    self.stage.complain(error)
        return self.text

    def press(self, *keys):
        for key in keys:
            self.presses += 1
            self.stage.take(key)
            text = self.settle()
        return text

    def settle(self):
        """On a busy machine, even a short job can get a progress bar."""
        while self.patient and any(isinstance(one, Progress) for one in self.stage.dialogs):
            self.tick()
        return self.text

    def type(self, text):
        return self.press(*("space" if letter == " " else letter for letter in text))

    def command(self, line):
        self.press(":")
        self.stage.take(line, paste=True)
        prompt = self.stage.dialogs[-1]
        text = self.press("enter")
        assert prompt not in self.stage.dialogs, text
        return text

    def click(self, words):
        """Click the last place on the screen that shows these words."""
        spans = [span for row in self.stage.picture(*self.size) for span in row]
        return self.press([span.key for span in spans if words in span.text and span.key][-1])

    @property
    def text(self):
        picture = self.stage.picture(*self.size)
        assert [ink.width_of(row) for row in picture] == [self.size[0]] * self.size[1]
        return "\n".join("".join(span.text for span in row) for row in picture)

    @property
    def prose(self):
        """The open dialog's words, without the line breaks."""
        rows = self.stage.dialogs[-1].box(self.size[0], self.size[1] - 1)
        return " ".join(" ".join("".join(span.text for span in row[1:-1]) for row in rows).split())

    @property
    def game(self):
        return scene_json(self.stage.scene)

    def who(self, name):
        return next(one for one in self.game["party"] if one["name"] == name)
