"""What a referee decides: left to a person at the table, or ruled by the app (C11)."""

from typing import TYPE_CHECKING

from crawl_tui.content.site import Trap
from crawl_tui.engine.core.log import Kind
from crawl_tui.engine.core.refusal import Refusal
from crawl_tui.engine.state import State

if TYPE_CHECKING:
    from crawl_tui.engine.core.play import Play


class Referee:
    """A person. The app reminds them, and does as they say."""

    # Whether the one at the keyboard is a player, who is briefed but told no secret.
    keeps_secrets = False
    # Whether encounters are announced, and both sides of a fight rolled, without being asked for.
    runs_encounters = False
    gives_hints = False
    # Whether a party with nobody on its feet is lost, and the lost must be found again.
    loses_the_fallen = False

    def insist(self, play: "Play", reason: str) -> None:
        """Hold the party to something that a person would see to for themselves."""

    def reserve(self, reason: str) -> None:
        """Refuse what only a person who referees can do."""

    def out_of_stock(self, play: "Play", name: str) -> None:
        play.tell(Kind.WARNING, f"The stock of {name} was already at 0.")

    def springs(self, play: "Play", trap: Trap, found: bool) -> bool:
        """Whether a trap goes off as the party passes it."""
        if not found:
            play.note(Kind.TRAP, f"They pass a trap that they have not found: {trap.name}.")
        return False


class AppReferee(Referee):
    keeps_secrets = True
    runs_encounters = True
    gives_hints = True
    loses_the_fallen = True

    def insist(self, play: "Play", reason: str) -> None:
        play.forbid("C11", reason)

    def reserve(self, reason: str) -> None:
        raise Refusal(reason)

    def out_of_stock(self, play: "Play", name: str) -> None:
        play.forbid("C5", f"The stock of {name} is used up.")

    def springs(self, play: "Play", trap: Trap, found: bool) -> bool:
        chance = play.rules.choices.known_trap if found else play.rules.solo.trap_springs
        return bool(chance and play.roll("traps", "trap", chance))


def referee_of(state: State) -> Referee:
    return AppReferee() if state.solo else Referee()
