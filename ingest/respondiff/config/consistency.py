"""What the keys of study.yml must satisfy together."""

from collections.abc import Iterator
from math import inf

from respondiff.config import limits
from respondiff.config.document import KeyPath
from respondiff.config.messages import sentence
from respondiff.config.models import Model
from respondiff.config.profile import Alters, Outcome, Variable
from respondiff.config.scale import Scale, named
from respondiff.config.spelling import code_text, fold, listing, suggest
from respondiff.config.study import StudyConfig

Faults = Iterator[tuple[KeyPath, str]]

KINDS = ("column", "items", "network", "mean", "share")
RESERVED_ARMS = ("human", "ensemble")


def inconsistencies(config: StudyConfig) -> Faults:
    yield from profile_faults(config)
    for key, outcome in config.outcomes.items():
        yield from under(("outcomes", key), outcome_faults(outcome, config))
    if config.alters:
        yield from under(("alters",), alter_faults(config.alters, config))
    yield from leaks(config)
    yield from arm_faults(config)
    for key, annotator in config.annotators.items():
        for name in annotator.model_fields_set & {"replicates", "answered_only"}:
            if getattr(annotator, name) != Model.model_fields[name].default:
                yield ("annotators", key, name), "It has no effect on an annotator. Remove it."


def under(prefix: KeyPath, faults: Faults) -> Faults:
    return (((*prefix, *path), message) for path, message in faults)


def scale_faults(scale: Scale, missing: list[float | str]) -> Faults:
    low, high = scale.range or (-inf, inf)
    if low >= high:
        yield ("range",), "Write the lowest code first, then a higher one."
    elif outside := [code_text(code) for code in scale.values if not low <= code <= high]:
        yield ("values",), f"{listing(outside)} is outside `range`. Add it to `missing`?"
    if both := listing(map(code_text, named(scale.values, missing))):
        mend = "If it is no answer, add it to `missing` here too. If it is one, remove it there."
        yield ("values",), f"{both} is also in the file's `missing`. {mend}"


def profile_faults(config: StudyConfig) -> Faults:
    homes: dict[str, str] = {}
    for block, variables in config.profile.items():
        for key, variable in variables.items():
            path = ("profile", block, key)
            if homes.setdefault(key, block) != block:
                yield path, f"`{homes[key]}` has a variable with this key too. Rename one."
            if "=" in key:
                yield path, "Rename it: `=` joins a variable to its levels in the results."
            yield from under(path, variable_faults(variable, config))


def variable_faults(variable: Variable, config: StudyConfig) -> Faults:
    yield from scale_faults(variable, config.survey.missing)
    given = [kind for kind in KINDS if getattr(variable, kind)]
    if len(given) != 1:
        has = f"It has {listing(given)}. " if given else ""
        yield (), f"{has}Give exactly one of {listing(KINDS)}."
        return
    if variable.nominal and variable.kind != "column":
        yield ("nominal",), "Only a `column` can be nominal. Remove this key."
    if variable.nominal and len(variable.values) > limits.LEVELS:
        yield ("values",), f"It has more than the limit of {limits.LEVELS} categories. Merge some."
    for item in variable.reverse:
        if item not in variable.items:
            yield ("reverse",), f"`{item}` is not in `items`. {suggest(item, variable.items)}"
    if variable.reverse and not variable.limits:
        yield ("reverse",), "Add `range` or `values`: reversing needs the ends of the scale."
    if variable.is_from_alters:
        yield from under((given[0],), measure_faults(variable, config.alters))


def measure_faults(variable: Variable, alters: Alters | None) -> Faults:
    attribute = variable.attribute
    if alters is None:
        yield (), "Add the `alters` section that this is computed from."
    elif attribute and attribute not in alters.attributes:
        yield (
            (),
            f"`{attribute}` is not in `alters.attributes`. {suggest(attribute, alters.attributes)}",
        )
    elif variable.mean and alters.attributes[variable.mean].nominal:
        yield (), f"`{attribute}` is nominal, so it has no mean. Use `share`."
    elif variable.share and (len(variable.share) > 1 or not all(variable.share.values())):
        yield (), "Give one attribute and the codes to count, as in {gender: [1]}."
    elif variable.kind == "density" and not (alters.edges or alters.tie_columns()):
        yield (), "Density needs ties: add `alters.ties`, or `alters.edges`."


def outcome_faults(outcome: Outcome, config: StudyConfig) -> Faults:
    yield from scale_faults(outcome, config.survey.missing)
    if bool(outcome.column) == bool(outcome.columns):
        yield (), "Give either `column`, or `columns` with one column per claim."
    for claim in outcome.columns:
        if claim not in config.claims:
            yield (
                ("columns", claim),
                f"`{claim}` is not in `claims`. {suggest(claim, config.claims)}",
            )
    if outcome.blank is not None:
        yield ("blank",), "An empty cell of an outcome is no answer. Remove this key."
    codes = [*outcome.values, *(outcome.range or ())]
    if outcome.nominal:
        yield ("nominal",), "An outcome needs an ordered scale. Remove this key, or recode it."
    elif len(set(codes)) < 2 and not outcome.range:
        yield (), "Give its scale: `range: [low, high]`, or `values` with at least two codes."
    elif not outcome.decimals and not all(code.is_integer() for code in codes):
        yield (), "Its scale must be in whole numbers, unless you set `decimals: true`."
    elif not outcome.decimals and max(codes) - min(codes) >= limits.SCALE_POINTS:
        yield (), f"Its scale has over {limits.SCALE_POINTS:,} points. Set `decimals: true`."


def alter_faults(alters: Alters, config: StudyConfig) -> Faults:
    if bool(alters.slots) == bool(alters.list):
        yield (), "Give either `slots`, for numbered columns, or `list`, for a file of alters."
        return
    if alters.slots and not alters.attributes:
        yield (), "Add `attributes`: a slot holds an alter when it has any of them."
    if alters.slots and alters.edges:
        yield ("edges",), "`edges` goes with `list`. With `slots`, use `ties`."
    for key, attribute in alters.attributes.items():
        path = ("attributes", key)
        yield from under(path, scale_faults(attribute, (alters.list or config.survey).missing))
        if alters.slots and attribute.blank is not None:
            yield (*path, "blank"), "It would put an alter in every slot. Remove this key."
        if alters.slots and "{i}" not in attribute.column:
            yield (*path, "column"), 'Write {i} for the slot\'s number, as in "age{i}".'
    if ties := alters.ties:
        column = ties.column or ""
        if alters.slots and not ("{i}" in column and "{j}" in column):
            yield ("ties", "column"), 'Give a `column` with {i} and {j}, as in "close{i}{j}".'
        elif bool(column) != bool(ties.tied):
            yield ("ties",), "Give both `column` and `tied`, the codes that count as a tie."
        elif alters.list and not alters.edges:
            yield ("ties",), "Add `edges`, the file that lists the ties."


def profile_columns(config: StudyConfig) -> Iterator[tuple[KeyPath, str]]:
    """The survey columns that reach a prompt."""
    for block, variables in config.profile.items():
        for key, variable in variables.items():
            yield from ((("profile", block, key), name) for name in variable.survey_columns)
    if alters := config.alters:
        for key in alters.attributes:
            names = alters.attribute_columns(key).values()
            yield from ((("alters", "attributes", key), name) for name in names)
        yield from ((("alters", "ties"), name) for name in alters.tie_columns().values())


def leaks(config: StudyConfig) -> Faults:
    asked: dict[str, str] = {}
    for key, outcome in config.outcomes.items():
        for name in outcome.column_by_claim.values():
            if fold(name) in asked:
                yield ("outcomes", key), f"`{asked[fold(name)]}` already asks `{name}`. Keep one."
            asked[fold(name)] = key
    for path, name in profile_columns(config):
        if fold(name) in asked:
            yield (
                path,
                (
                    f"`{name}` is a column of the outcome `{asked[fold(name)]}`, so the simulator "
                    "would be told the answer. Remove it here."
                ),
            )
        if fold(name) == fold(config.survey.id):
            yield path, f"`{name}` is the respondent's id, which no prompt may hold. Remove it."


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
    columns = [name for each in config.outcomes.values() for name in each.column_by_claim.values()]
    for key, source in config.imports.items():
        if source.ensemble and ("/" in source.ensemble or source.ensemble in formats):
            yield ("imports", key, "ensemble"), "Rename it: no `/`, and not the name of a format."
        for name in source.columns:
            if fold(name) not in map(fold, columns):
                message = f"`{name}` is no outcome's column. {suggest(name, columns)}"
                yield ("imports", key, "columns", name), message
        if len(set(map(fold, source.columns.values()))) < len(source.columns):
            yield ("imports", key, "columns"), "Two questions have the same column. Mend one."
