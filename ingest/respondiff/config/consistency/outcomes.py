"""What outcomes and their treatments must satisfy."""

from respondiff.config import limits
from respondiff.config.consistency.faults import Faults, scale_faults, under
from respondiff.config.profile import Outcome
from respondiff.config.spelling import code_text, listing, suggest
from respondiff.config.study import StudyConfig
from respondiff.config.treatments import Treatment


def outcome_faults(config: StudyConfig) -> Faults:
    for key, outcome in config.outcomes.items():
        yield from under(("outcomes", key), question_faults(outcome, config))
        yield from under(("outcomes", key), answer_faults(outcome, config))
        if outcome.nominal and any(other.startswith(f"{key}=") for other in config.outcomes):
            yield ("outcomes", key), f"Rename it: `{key}=` names its options in the results."
    for key, treatment in config.treatments.items():
        yield from under(("treatments", key), treatment_faults(key, treatment, config))


def question_faults(outcome: Outcome, config: StudyConfig) -> Faults:
    if outcome.treatment and outcome.treatment not in config.treatments:
        hint = suggest(outcome.treatment, config.treatments)
        yield ("treatment",), f"`{outcome.treatment}` is not in `treatments`. {hint}"
    if outcome.column and outcome.columns:
        yield (), "Give either `column`, or `columns` with one column per claim."
    elif outcome.claims and outcome.column_by_claim:
        yield ("claims",), "Only an outcome with no column lists its claims here. Remove this key."
    if len(set(outcome.claims)) < len(outcome.claims):
        yield ("claims",), "A claim is listed twice. Keep one."
    for key, claims in ("columns", outcome.columns), ("claims", outcome.claims):
        for claim in claims:
            if claim not in config.claims:
                yield (key, claim), f"`{claim}` is not in `claims`. {suggest(claim, config.claims)}"


def answer_faults(outcome: Outcome, config: StudyConfig) -> Faults:
    yield from scale_faults(outcome, config.file_missing(outcome.column_by_claim.values()))
    if outcome.blank is not None:
        yield ("blank",), "An empty cell of an outcome is no answer. Remove this key."
    codes = [*outcome.values, *(outcome.range or ())]
    if outcome.nominal and (outcome.range or outcome.decimals or len(codes) < 2):
        yield (), "List its options in `values`, at least two, and give no `range` or `decimals`."
    elif len(set(codes)) < 2 and not outcome.range:
        yield (), "Give its scale: `range: [low, high]`, or `values` with at least two codes."
    elif not outcome.decimals and not all(code.is_integer() for code in codes):
        yield (), "Its scale must be in whole numbers, unless you set `decimals: true`."
    elif outcome.nominal:
        if len(codes) > limits.LEVELS:
            yield ("values",), f"It has more than the limit of {limits.LEVELS} options. Merge some."
    elif not outcome.decimals and max(codes) - min(codes) >= limits.SCALE_POINTS:
        yield (), f"Its scale has over {limits.SCALE_POINTS:,} points. Set `decimals: true`."


def treatment_faults(key: str, treatment: Treatment, config: StudyConfig) -> Faults:
    conditions = treatment.scale.values
    codes = listing(map(code_text, conditions))
    yield from scale_faults(treatment.scale, config.file_missing([treatment.column]))
    if "=" in key:
        yield (), "Rename it: `=` joins a treatment to its conditions in the results."
    if all(outcome.treatment != key for outcome in config.outcomes.values()):
        yield (), f"No outcome follows it. Add `treatment: {key}` to those asked after it."
    if len(conditions) < 2:
        yield ("values",), "List at least two conditions."
    elif treatment.control_code is None:
        yield ("control",), f"It must be one of the codes in `values`: {codes}."
    if unknown := listing(code_text(code) for code in treatment.text if code not in conditions):
        yield ("text",), f"{unknown} is no condition. The codes in `values` are {codes}."
    unwritten = listing(code_text(code) for code in conditions if code not in treatment.text)
    if unwritten and config.models:
        mend = 'Write what each was shown, or "" for one that saw nothing.'
        yield ("text",), f"A model needs the `text` of the conditions {unwritten}. {mend}"
    for name in treatment.adjust:
        if name not in config.variables:
            yield ("adjust",), f"`{name}` is not in `profile`. {suggest(name, config.variables)}"
