"""Finding stat lines in running text, and whose they are."""

import re
from typing import NamedTuple

from crawl_tui.notation import figures, prose
from crawl_tui.notation.figures import ArmourStyle
from crawl_tui.notation.stat_lines import COUNT, LABEL, has_figure, plain_line
from crawl_tui.notation.stat_pairs import Figure, figure_for

_WIDEST_GAP = 90
# They mark what was bold, once the other markup is gone.
_BOLD, _UNBOLD = "\ue002", "\ue003"
_BOLD_SPAN = re.compile(
    r"(?<![*\w])(\*\*|__)(?=\S)([^*_\n]{1,60}?)\1|<(?:b|strong)>([^<\n]{1,60})</\w+>"
)
_LINK = re.compile(r"!?\[([^\[\]\n]{1,200})\]\([^()\s]{0,500}\)")
_SAME = {Figure.ARMOUR: Figure.ARMOUR_CLASS, Figure.LEVEL: Figure.HIT_DICE}
CORE = {Figure.ARMOUR_CLASS, Figure.HIT_DICE, Figure.HP}
_MORE = {Figure.DAMAGE, Figure.MORALE, Figure.THAC0, Figure.ATTACKS}
_ABILITY = re.compile(r"[0-9] (?:STR|DEX|WIL)\b")
_END_OF_SENTENCE = re.compile(rf"[.!?;](?= +[{_BOLD}A-Z0-9]|\n|$)")
_LAST_BOLD = re.compile(
    rf"(?:({COUNT}) (?:[a-z]+ )?)?{_BOLD}([^{_BOLD}]+){_UNBOLD}[^{_BOLD}]{{0,12}}$"
)
_LAST_COUNTED = re.compile(
    rf"(?<![\w'+-])(?<![Ll]evel )((?:{COUNT})(?: ?x)?(?: [^\W\d][\w'-]*){{1,4}})$"
)
_LAST_NOUN = re.compile(r"\b(?:[Aa]n?|[Tt]he)((?: (?!the |an? )[^\W\d][\w'-]*){1,4})$")
_ARMOUR = re.compile(r"(?i)\b(ac|armou?r class)([ :*|=]{0,8})([-−–]?[0-9]{1,2})\b(?! ?[\[(/])")


class StatLine(NamedTuple):
    """`who` is empty where the line names nobody."""

    who: str
    stats: str
    begins: str


def style_of(text: str) -> ArmourStyle:
    return figures.armour_style(found[3] for found in _ARMOUR.finditer(text))


def settled(stats: str, style: ArmourStyle) -> str:
    """With both armour classes, where only the rest of the file says which one it has."""

    def both(found: re.Match[str]) -> str:
        read = figures.leading_armour(found[3], style)
        if not read or read == figures.leading_armour(found[3]):
            return found[0]
        return f"{found[1]}{found[2]}{figures.ARMOUR_SUM - read[0]} [{read[0]}]"

    return _ARMOUR.sub(both, stats)


def same_figure(label: str) -> Figure | None:
    figure = figure_for(label)
    return _SAME.get(figure, figure) if figure else None


def are_enough(found: set[Figure | None]) -> bool:
    """One figure alone is prose, as in "it attacks as a 2 HD creature"."""
    return bool(found & CORE) and len(found & (CORE | _MORE)) > 1


def stat_lines(paragraph: str) -> list[StatLine]:
    if not re.search(r"(?i)ac|hd|hp|armou?r|hit ", paragraph):
        return []
    text = _LINK.sub(r"\1", prose.WIKI_LINK.sub(prose.link_words, paragraph))
    text = "\n".join(map(plain_line, _BOLD_SPAN.sub(_marked, text).split("\n")))
    found, after = [], 0
    clusters = _clusters(text)
    for cluster, following in zip(clusters, [*clusters[1:], None], strict=False):
        figured = {same_figure(label[1]) for label in cluster if has_figure(label)}
        start, end = _extent(text, cluster, after, following[0].start() if following else len(text))
        stats = _unmarked(text[start:end]).strip(" ([,;.:")
        only_hp = Figure.HP in figured and (
            _ABILITY.search(stats) or re.search(r"\(1?d[0-9]", stats)
        )
        if are_enough(figured) or only_hp:
            before = text[max(after, start - 200) : start]
            found.append(StatLine(_who(before), stats, _unmarked(before.rpartition("\n")[2])))
            after = end + 1
    return found


def _marked(bold: re.Match[str]) -> str:
    words = bold[2] or bold[3]
    return words if LABEL.search(f"{words} 1") else f"{_BOLD}{words}{_UNBOLD}"


def _unmarked(text: str) -> str:
    return " ".join(text.replace(_BOLD, "").replace(_UNBOLD, "").split())


def _clusters(text: str) -> list[list[re.Match[str]]]:
    """Labels that stand close together, with no main figure twice."""
    clusters: list[list[re.Match[str]]] = []
    seen: set[Figure | None] = set()
    for label in LABEL.finditer(text):
        figure = same_figure(label[1])
        numbered = figure in CORE and has_figure(label)
        last = clusters[-1][-1] if clusters else None
        again = numbered and figure in seen and text[label.start() - 1 : label.start()] != "("
        near = last and label.start() - last.end() <= _WIDEST_GAP and not again
        if last and near and not _is_broken(text[last.end() : label.start()]):
            clusters[-1].append(label)
        elif numbered or label[1] in ("SZ", "AL", "MV", "NA"):
            clusters.append([label])
            seen = set()
        else:
            continue
        if numbered:
            seen.add(figure)
    return clusters


def _is_broken(gap: str) -> bool:
    """By the end of the brackets that it is in, or by a sentence."""
    closes = gap.count(")") + gap.count("]") > gap.count("(") + gap.count("[")
    return closes or bool(re.search(rf"\. +[{_BOLD}A-Z][a-z]* [a-z]|{_UNBOLD}:", gap))


def _extent(text: str, cluster: list[re.Match[str]], after: int, limit: int) -> tuple[int, int]:
    start, last = cluster[0].start(), cluster[-1].end()
    opens = re.search(r"[(\[][^()\[\]]{0,30}$", text[max(after, start - 31) : start])
    depth = 0
    for at in range(start, min(limit, last + 300)):
        depth += (text[at] in "([") - (text[at] in ")]")
        if depth < 0 and opens:
            return start - len(opens[0]), at
        if at < last or depth > 0 or opens:
            continue
        wrapped = re.match(r"\n *(?:[a-z(]|[0-9 ]+(?:\n|$))", text[at : at + 40])
        if (text[at] == "\n" and not wrapped and text[at - 1] != ",") or (
            text[at] == "." and _END_OF_SENTENCE.match(text, at)
        ):
            return start, at
    return start, min(limit, last + 300)


def _who(before: str) -> str:
    """The few words before a stat line that name whose it is."""
    lead = before.rstrip(" \n:,;–—-(")
    sentence = _END_OF_SENTENCE.split(re.sub(r"(?m)^\W*[0-9]+[.)] ", "", lead))[-1]
    line = _unmarked(sentence.rpartition("\n")[2]).lstrip("-*+•>| ")
    instructs = re.match(r"(?i)(?:use|treat|as|see|same)\b", line)
    if instructs or (before.endswith("\n") and len(line.split()) > 4):
        return ""
    if bold := _LAST_BOLD.search(sentence):
        return f"{bold[1] or ''} {bold[2].strip(' :.')}".strip()
    starts_a_line = not line[:1].islower() and not re.search(r"\b(?:is|are|by|has|have)\b", line)
    if len(line.split()) <= 5 and starts_a_line and not _LAST_COUNTED.search(line, 1):
        return line
    words = _unmarked(sentence)
    if found := _LAST_COUNTED.search(words) or _LAST_NOUN.search(words):
        return found[1].strip()
    return " ".join(words.split()[-2:])
