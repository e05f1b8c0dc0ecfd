"""A dialog's command has only a verb for its words, and is spelt out to be amended."""

import pytest

from crawl_tui.commands.line import parse
from crawl_tui.commands.spelling import spelt
from crawl_tui.engine.combat.ranks import GiveOrders
from crawl_tui.engine.core.play import Order

LINES = """
move south; flee south; travel 1; escape Brann Oru; leave Tam; enter with Brann; take 1 3
search Pell rifle hard hurried things=2 at the steps + listen south Oru; job 3 Dig
unlock south Pell with picks; rest long secure douse cold Brann; rest brief + search easy
split Oru Pell name=Scouts torches=2; fall Brann 30 wall; light candle Ysolde unlimited new
hand #1 Brann; burn #1 3; douse #1; stock torches=4 oil=none; retime Ward 0; order Oru Pell
add Kit hp=5 class=thief; set Brann,Oru coin+=25 conditions+=held 3 rounds, blind notes=Tall
set Brann items+=Chalk, 20 arrows; set Brann status=trapped hireling=yes share=0.5
hurt Brann,2 1d6; heal 1,2 3; give Brann Oru 2 food; give Brann Oru 5 gp; unbench Tam
save #1,#2 Brann poison +2; test Brann str 12 adv; cast Oru sleep 1,2; use Pell oil 2
cast Oru Ward for 3 turns; attack Brann 2 ranged 60 ft dis; foe 2 Oru; bind Tam; set 1,2 hp=3
orders Brann defend Oru usual; card number=3 distance=0 surprised=both; buy Pell 4 oil for 3
sell Pell rope; share 100 Tam=0.5 dead xp=10 monsters=0; levelup Brann str; bury Tam rollup Fen
restock 2 none; secret Soon.; journal One.\\nTwo.; pin to 2: Damp.; act kick it; ask likely Is it
attempt str 50% 2 turns for water risking harm; anyway move south
"""


@pytest.fixture
def game(table):
    game = table(campaign="salt-stair")
    game.do("timer 6 Ward", "fight 2 orcs")
    return game


def test_the_line_reads_back_as_the_same_command(game):
    state, content = game.state, game.game.now.content
    for line in LINES.strip().replace("\n", "; ").split("; "):
        order = parse(line, state, content)
        written = spelt(Order(order.command, "?", anyway=order.anyway), state, content)
        again = parse(written.line, state, content)
        assert (again.command, again.anyway, written.whole) == (order.command, order.anyway, True)


def test_a_typed_line_is_kept_as_it_was_typed(game):
    state, content = game.state, game.game.now.content
    assert spelt(parse("hit orcs 3", state, content), state, content) == ("hit orcs 3", True)


def test_what_no_line_can_say_is_known_to_be_missing(game):
    orders = Order(GiveOrders({game.sheet("Oru").id: "defend"}, target=2), "orders")
    assert spelt(orders, game.state, game.game.now.content) == ("orders Oru defend", False)
