"""The least that a Textual app can be: the yardstick for every figure."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    turn = 0

    def compose(self):
        yield Static("Turn 0 ")

    def on_key(self):
        self.turn += 1
        self.query_one(Static).update(f"Turn {self.turn} ", layout=False)


Bare().run()
