"""The baseline: the smallest Textual app that paints when a key is pressed."""

from textual.app import App
from textual.widgets import Static


class OneWidget(App):
    presses = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses}")


if __name__ == "__main__":
    OneWidget().run()
