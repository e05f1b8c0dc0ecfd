"""Playing on with other rules, or another campaign."""

from crawl_tui.content.campaign import Content, Sheet
from crawl_tui.engine.core import history
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.play import Command, Play
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.explore import arrival
from crawl_tui.engine.party import roster


class Revise(Command):
    """What follows from new content, once `adopt` has put it in force.

    `given` is the command that called for it, which `games` carried out.
    """

    given: history.Revision
    news: str
    joining: list[Sheet] = []
    enter: str = ""
    wandering: str | None = None

    def run(self, play: Play) -> None:
        if isinstance(self.given, history.SetRule):
            play.state.house[self.given.key] = self.given.value
        play.brief(Kind.REVISION, self.news)
        for sheet in self.joining:
            play.tell(Kind.PARTY, f"{roster.enlist(play, sheet).name} joins the party.")
        if self.wandering is not None:
            play.state.wandering = self.wandering
        if self.enter:
            arrival.Enter(self.enter).run(play)


def adopt(play: Play, content: Content) -> None:
    state, old, new = play.state, play.content, content.with_added(play.state.added)
    for group in state.groups.values():
        if group.place in old.atlas.rooms and group.place not in new.atlas.rooms:
            where = old.atlas.title(group.place)
            raise Refusal(
                f"The party is in {where}, which the file no longer has; move them first."
            )
    has_abilities = any(character.abilities for character in state.party.values())
    if has_abilities and new.rules.abilities.method != old.rules.abilities.method:
        play.forbid(
            "", "One of these rule sets has scores and the other bonuses: the sheets won't fit."
        )
    play.content = new
