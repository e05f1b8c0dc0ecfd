"""What a rest gives when it ends, and what an interruption does to it (A16–A20, V10, V11)."""

from crawl_tui.content.rules import Rest, RuleSet
from crawl_tui.engine import calendar, harm, rations, trials
from crawl_tui.engine.character import DEPRIVED, OUT_OF_AIR, bonus, has, set_condition
from crawl_tui.engine.play import Play
from crawl_tui.engine.state import Character, Resting, State
from crawl_tui.words import count, listed


def resters(state: State, job: Resting) -> list[Character]:
    return [one for one in state.present(state.group) if one.id in job.who]


def meals(state: State, rules: RuleSet, job: Resting, rest: Rest) -> dict[str, rations.Meal]:
    companions = state.present(state.group)
    return rations.meals(rest, resters(state, job), companions, job.ration, rules.resting.must_pay)


def adversity(rules: RuleSet, job: Resting, rest: Rest, meal: rations.Meal) -> int:
    """How many adverse conditions one character rests under (A20)."""
    if not rest.adverse:
        return 0
    resting = rules.resting
    hunger = {"food": resting.no_food, "water": resting.no_water}
    shared = sum(resting.conditions.get(name, 1) for name in job.conditions)
    return shared + sum(hunger[ration] for ration in meal.lacks)


def target(rules: RuleSet, conditions: int) -> int:
    return rules.resting.base + rules.resting.step * conditions


def finish(play: Play, job: Resting, rest: Rest) -> None:
    served = meals(play.state, play.rules, job, rest)
    for one in resters(play.state, job):
        outcome = _outcome(play, one, job, rest, served[one.id])
        play.tell("rest_result", f"{one.name} {listed(outcome) or 'is rested'}.", who=one.name)


def interrupt(play: Play) -> None:
    """An encounter has really happened (C6)."""
    job = play.group.job
    if not isinstance(job, Resting) or job.kind not in play.rules.rests:
        return
    rest = play.rules.rests[job.kind]
    if rest.interruption == "spoil":
        play.group.job = None
        play.tell("rest_broken", f"The {rest.name} is spoiled: nothing is gained or spent.")
    elif rest.interruption == "restart":
        job.done = 0
        play.tell("rest_broken", f"The {rest.name} is interrupted, and must start again.")
    else:
        job.done = min(job.done, job.turns - 1)
        left = count(job.turns - job.done, "turn")
        play.tell("rest_broken", f"The {rest.name} is paused, with {left} to go.")
        lesser = play.rules.rests.get(rest.counts_as)
        if lesser and job.unbroken >= lesser.turns:
            play.tell("rest", f"The sleep so far counts as {lesser.name}.")
            finish(play, job, lesser)
    job.unbroken = 0


def mend_abilities(one: Character, points: int) -> str:
    gains = {name: min(lost, points) for name, lost in sorted(one.drained.items()) if points}
    one.drained = {name: n - points for name, n in one.drained.items() if n > points}
    return f"regains {listed(f'{n} {name.upper()}' for name, n in gains.items())}" if gains else ""


def _outcome(play: Play, one: Character, job: Resting, rest: Rest, meal: rations.Meal) -> list[str]:
    rules = play.rules
    if rules.resting.must_pay and meal.lacks:
        return [f"has no {listed(meal.lacks, 'or')}", "gains nothing"]
    parts = []
    if rest.rations in ("either", "both"):
        rations.spend(meal)
        used = [
            f"1 {ration}" + (f" of {owner.name}'s" if owner is not one else "")
            for ration, owner in meal.takes
            if getattr(owner, ration) is not None
        ]
        if used:
            parts.append(f"uses {' + '.join(used)}")
    if rest.once_in_hours:
        one.rested[job.kind] = job.began
    if conditions := adversity(rules, job, rest, meal):
        check = trials.attempt(play, one, rules.resting.ability, target(rules, conditions))
        lacking = f" (no {listed(meal.lacks, 'or')})" if meal.lacks else ""
        parts.append(f"{'passes' if check.passed else 'fails'} a {check.text}{lacking}")
        if not check.passed:
            return [*parts, "gains nothing"]
    if rules.resting.must_pay and has(one, DEPRIVED):
        set_condition(one, DEPRIVED, not meal.takes)
        return [*parts, "is no longer Deprived" if meal.takes else "is Deprived, so gains nothing"]
    return parts + _benefits(play, one, job, rest)


def _benefits(play: Play, one: Character, job: Resting, rest: Rest) -> list[str]:
    parts = []
    hurt = one.hp is not None and one.hp < (one.max_hp or 0)
    if rest.heal_all and one.wounds and (job.mend or not hurt):
        worst = max(one.wounds, key=lambda wound: wound.slots)
        one.wounds.remove(worst)
        parts.append(f"recovers from {worst.name}")
    elif rest.heal_all and hurt:
        parts.append(harm.heal(play, one, (one.max_hp or 0) - min(one.hp or 0, 0)))
    elif rest.heal and (hurt or one.hp is None):
        amount = play.roll("rests", f"healing for {one.name}", rest.heal, "player")
        amount = max(rest.heal_least, amount + bonus(play.rules, one, rest.heal_ability))
        parts.append(
            harm.heal(play, one, amount * ((job.settlement and rest.settlement_healing) or 1))
        )
    if harm.wake(play, one):
        parts.append("comes round")
    now = calendar.minute(play.state, play.rules, play.group)
    due = one.mended is None or abs(now - one.mended) >= calendar.DAY
    if due and (mended := mend_abilities(one, rest.ability_regain)):
        one.mended = now
        parts.append(mended)
    if shed := 0 if has(one, OUT_OF_AIR) else min(one.fatigue, rest.fatigue):
        one.fatigue -= shed
        parts.append(f"sheds {shed} Fatigue")
    if rest.spell_slots and (spent := one.max_spell_slots - one.spell_slots) > 0:
        one.spell_slots += spent
        parts.append(f"regains {count(spent, 'spell slot')}")
    return parts
