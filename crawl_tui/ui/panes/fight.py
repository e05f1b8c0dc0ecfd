"""The encounter card, and the foes in a fight."""

from textual.content import Content as Text

from crawl_tui.ui.actions import Act
from crawl_tui.ui.panes.pane import Drawn, Pane, inset
from crawl_tui.ui.situation import Situation
from crawl_tui.ui.text import bar, clickable, fitted, flowed, joined, styled, wrapped
from crawl_tui.views.scene import Card, Enemy, Melee, Scene
from crawl_tui.words import capital


class FoesPane(Pane):
    def draw(self, now: Situation, width: int, height: int) -> Drawn:
        scene = now.scene
        pinned = inset(flowed(now.hints(offers(scene)), width - 1))
        if fight := scene.fight:
            status = styled(f"round {fight.round}" if fight.round else "", "strong")
            return Drawn(
                inset(_fight(fight, width - 1)), styled(" FIGHT ", "alarm"), status, pinned
            )
        if card := scene.encounter:
            status = styled("accepted" if card.accepted and card.stats else "", "faint")
            return Drawn(
                inset(_card(card, width - 2)), styled(" ENCOUNTER ", "alarm"), status, pinned
            )
        return Drawn([])


def offers(scene: Scene) -> dict[Act, str]:
    """The actions that fit the card or the fight."""
    if fight := scene.fight:
        dying = scene.bleeding()
        if scene.solo:
            binding = {Act.ACCEPT: f"bind {dying.name}"} if dying else {}
            return binding | {Act.TURN: "fight", Act.MOVE: "flee", Act.FIGHT: "more"}
        if not any(foe.standing for foe in fight.foes):
            return {Act.TURN: "end the fight"}
        morale = {Act.ACCEPT: "roll it"} if fight.morale_due else {}
        return morale | {Act.HIT: "hit", Act.FIGHT: "more", Act.WAVE: "end"}
    card = scene.encounter
    if not card:
        return {}
    if scene.solo:
        talk = {} if card.talked else {Act.ACCEPT: "talk"}
        return talk | {Act.FIGHT: "fight", Act.MOVE: "flee" if card.hostile else "move on"}
    if card.accepted:
        return {Act.FIGHT: "fight", Act.WAVE: "put away"}
    return {Act.ACCEPT: "accept", Act.FIGHT: "fight", Act.REROLL: "reroll", Act.WAVE: "wave off"}


def _card(card: Card, width: int) -> list[Text]:
    facts = filter(None, (f"{card.distance} ft" if card.distance else "", card.reaction))
    rows = [
        *wrapped(capital(card.who), width, "strong"),
        *wrapped(" · ".join(facts), width, "warn"),
        *wrapped(card.surprise, width, "bad"),
        *wrapped(card.stats, width, "faint"),
        *wrapped(card.about, width),
    ]
    return [clickable(row, "act", Act.ENCOUNTER) for row in rows]


def _fight(fight: Melee, width: int) -> list[Text]:
    rows = [styled(capital(fight.name), "strong"), *wrapped(fight.first, width, "warn")]
    if fight.morale_due:
        rows.append(styled(" MORALE is due ", "alarm"))
    cells = [clickable(fitted(_foe(foe), 15), "foe", foe.number) for foe in fight.foes]
    return rows + flowed(cells, width, gap=" ")


def _foe(foe: Enemy) -> Text:
    number = styled(f"{foe.number:>2} ", "key" if foe.standing else "faint")
    if not foe.standing or foe.hp is None:
        return number + styled(foe.state, "text" if foe.standing else "faint")
    return joined(number, bar(foe.hp / (foe.max_hp or 1), 4, "bad"), f" {foe.hp}/{foe.max_hp}")
