"""What a pace, a job or a rest would come to, in words, before it is chosen."""

from collections import Counter

from crawl_tui.engine.core.play import Play
from crawl_tui.engine.explore import doors, search, tasks
from crawl_tui.engine.explore.resting import TakeRest
from crawl_tui.engine.party import pace
from crawl_tui.engine.rehearsal import Rehearsal
from crawl_tui.engine.rest import recovery
from crawl_tui.engine.state import Character, Task, TaskKind
from crawl_tui.games.states import Moment
from crawl_tui.words import capital, listed

JOB_NAMES: dict[TaskKind, str] = {
    "search": "search",
    "listen": "listen",
    "force": "force",
    "blast": "blast",
    "unlock": "unlock",
    "spike": "spike",
    "unspike": "pull spikes",
    "job": "other",
}


def pace_terms(moment: Moment, name: str) -> str:
    state, rules = moment.state, moment.content.rules
    moving = rules.movement.paces[name]
    terms = [pace.in_words(rules, pace.allowance(state, rules, state.group, moving))]
    if moving.surprise:
        terms.append(f"+{moving.surprise} to be surprised")
    if moving.always_surprised:
        terms.append("always surprised")
    if not moving.can_surprise:
        terms.append("can't surprise")
    if not moving.maps:
        terms.append("no mapping")
    return f"{', '.join(terms)}. {moving.reminder}".strip()


def job_terms(moment: Moment, asked: list[Task]) -> list[str]:
    """Who would do what, with each one's chance where that gives away nothing hidden."""
    play = Rehearsal(moment.state, moment.content, anyway=False)
    return [_job(play, task) for task in tasks.assigned(play, asked)]


def _job(play: Play, task: Task) -> str:
    rules = play.rules
    crew: list[Character | None] = [play.state.party[who] for who in task.who] or [None]
    names = []
    for worker in crew:
        chance = ""
        if task.kind == "search" and task.difficulty:
            chance = "{}-in-{}".format(*search.chance(play, worker, task, task.difficulty))
        elif task.kind == "listen" and rules.listen.method == "rolled":
            chance = rules.listen.chance
        elif task.kind == "force" and rules.doors.method == "rolled":
            chance = f"{doors.chance_to_force(play, task)}-in-{rules.doors.die}"
        names.append(f"{worker.name if worker else 'the party'} {chance}".strip())
    what = task.name if task.kind == "job" else JOB_NAMES[task.kind]
    if task.kind == "search":
        what = f"{task.level} {task.name or 'the room'}"
    return f"{capital(what)}: {listed(names)}"


def rest_terms(moment: Moment, command: TakeRest) -> str:
    state, rules = moment.state, moment.content.rules
    rest, job = rules.rests[command.kind], command.job(state, moment.content)
    meals = recovery.meals(state, rules, job, rest)
    gains = []
    if rest.heal:
        gains.append(
            f"heals {rest.heal}" + (f" + {rest.heal_ability.upper()}" if rest.heal_ability else "")
        )
        if job.settlement and rest.settlement_healing > 1:
            gains[-1] += f", times {rest.settlement_healing}"
    if rest.heal_all:
        gains.append("heals all HP or one wound")
    if rest.fatigue:
        gains.append(f"sheds {rest.fatigue} Fatigue")
    if rest.spell_slots:
        gains.append("restores spell slots")
    parts = [f"{capital(listed(gains) or 'heals nothing')}."]
    takes = [take for meal in meals.values() for take in meal.takes]
    used = Counter(ration for ration, owner in takes if getattr(owner, ration) is not None)
    if used and rest.rations != "at-hand":
        parts.append(f"Uses {listed(f'{n} {ration}' for ration, n in sorted(used.items()))}.")
    lacks = {state.party[who].name: listed(meal.lacks, "or") for who, meal in meals.items()}
    if hungry := [f"{name} has no {lack}" for name, lack in lacks.items() if lack]:
        parts.append(f"{listed(hungry)}.")
    worst = {recovery.adversity(rules, job, rest, meal) for meal in meals.values()} - {0}
    if targets := [str(recovery.target(rules, n)) for n in sorted(worst)]:
        parts.append(
            f"Needs a {rules.resting.ability.upper()} check against {listed(targets, 'or')}."
        )
    return " ".join(parts)
