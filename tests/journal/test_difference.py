import copy
import tomllib

from hypothesis import example, given
from hypothesis import strategies as st

from crawl_tui.journal.difference import backwards, difference, forwards
from crawl_tui.journal.layout import END, encoded

text = st.text("a .=#[]'\"\\\n\r\t\0\x7f\x85\u2028\ufeffë王🕯", max_size=6)
keys = st.sampled_from(["a", "b", "end", "a.b", ""]) | text
values = st.recursive(
    st.integers(-9, 9) | st.booleans() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)
tables = st.dictionaries(keys, values, max_size=4)


@given(tables, tables)
@example({"a": {"b": 1}}, {"a": {}})
@example({"a": {"b": 1}}, {"a": 2})
@example({}, {"a": "\n[entry.1.end]\n", "b": [{"end": {}}]})
def test_a_difference_leads_both_ways_through_toml(a, b):
    untouched = copy.deepcopy((a, b))
    written = encoded(1, difference(a, b))
    change = tomllib.loads(written.decode())["entry"]["1"]
    assert forwards(a, change) == b
    assert backwards(b, change) == a
    assert (a, b) == untouched
    assert [found.end() for found in END.finditer(written)] == [len(written)]


def test_only_what_changed_is_stored():
    before = {"lights": {"l3": {"left": 3, "lit": True}}, "turn": 4}
    after = {"lights": {"l3": {"left": 2, "lit": True}}, "turn": 4}
    assert difference(before, after) == {
        "set": {"lights": {"l3": {"left": 2}}},
        "was": {"lights": {"l3": {"left": 3}}},
    }
