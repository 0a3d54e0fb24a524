"""What models, imports and annotators must satisfy."""

from respondiff.config.consistency.faults import Faults, under
from respondiff.config.messages import sentence
from respondiff.config.models import Model
from respondiff.config.profile import Outcome
from respondiff.config.sources import Import
from respondiff.config.spelling import code_text, fold, listing, suggest
from respondiff.config.study import StudyConfig

RESERVED_ARMS = ("human", "ensemble")


def arm_faults(config: StudyConfig) -> Faults:
    for section in ("models", "imports", "annotators"):
        for key in getattr(config, section):
            if "/" in key or fold(key) in RESERVED_ARMS:
                yield (section, key), f"Rename it: no `/`, and none of {listing(RESERVED_ARMS)}."
    formats = []
    try:
        formats = [layout.format for layout in config.layouts]
    except ValueError as error:
        yield ("formats",), sentence(str(error))
    for key, source in config.imports.items():
        if source.ensemble and ("/" in source.ensemble or source.ensemble in formats):
            yield ("imports", key, "ensemble"), "Rename it: no `/`, and not the name of a format."
        yield from under(("imports", key), import_faults(source, config))
    for key, annotator in config.annotators.items():
        for name in annotator.model_fields_set & {"replicates", "answered_only"}:
            if getattr(annotator, name) != Model.model_fields[name].default:
                yield ("annotators", key, name), "It has no effect on an annotator. Remove it."


def import_faults(source: Import, config: StudyConfig) -> Faults:
    columns = {name: key for key in config.outcomes for name in config.answer_names(key).values()}
    outcomes = {fold(name): config.outcomes[key] for name, key in columns.items()}
    for key, names in ("columns", source.columns), ("probabilities", source.probabilities):
        for name in names:
            if fold(name) not in outcomes:
                yield (key, name), f"`{name}` is no outcome's column. {suggest(name, columns)}"
            elif config.is_pilot(outcomes[fold(name)]):
                yield (key, name), "Its treatment has no `column`, so only a model can answer it."
    if len(set(map(fold, source.columns.values()))) < len(source.columns):
        yield ("columns",), "Two questions have the same column. Mend one."
    if source.probabilities and source.long:
        yield ("probabilities",), "It needs a column for each code, so it cannot go with `long`."
    for name, by_code in source.probabilities.items():
        if fold(name) in map(fold, source.columns):
            yield ("probabilities", name), "It is in `columns` too. Keep one."
        if fold(name) in outcomes:
            yield from under(("probabilities", name), code_faults(by_code, outcomes[fold(name)]))


def code_faults(by_code: dict[float, str], outcome: Outcome) -> Faults:
    if outcome.decimals:
        yield (), "An outcome with `decimals` has no options to give probabilities for."
        return
    low, high = outcome.range or (1, 0)
    legal = {*outcome.values, *range(int(low), int(high) + 1)}
    if unknown := listing(code_text(code) for code in by_code if code not in legal):
        yield (), f"{unknown} is not on the outcome's scale."
    elif absent := listing(code_text(code) for code in sorted(legal) if code not in by_code):
        yield (), f"Add the column for {absent}. `derive` can make one, such as `1 - p` or `0`."
    elif len(set(map(fold, by_code.values()))) < len(by_code):
        yield (), "Two codes have the same column. Mend one."
