"""What variables and alters must satisfy."""

from respondiff.config import limits
from respondiff.config.consistency.faults import Faults, scale_faults, under
from respondiff.config.profile import Alters, Variable
from respondiff.config.spelling import fold, listing, suggest
from respondiff.config.study import StudyConfig

KINDS = ("column", "items", "checked", "network", "mean", "share")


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
    yield from scale_faults(variable, config.file_missing(variable.survey_columns))
    given = [kind for kind in KINDS if getattr(variable, kind)]
    if len(given) != 1:
        has = f"It has {listing(given)}. " if given else ""
        yield (), f"{has}Give exactly one of {listing(KINDS)}."
        return
    if variable.nominal and variable.kind not in ("column", "checked"):
        yield ("nominal",), "Only a `column` can be nominal. Remove this key."
    if variable.nominal and len(variable.values) > limits.LEVELS:
        yield ("values",), f"It has more than the limit of {limits.LEVELS} categories. Merge some."
    for item in variable.reverse:
        if item not in variable.items:
            yield ("reverse",), f"`{item}` is not in `items`. {suggest(item, variable.items)}"
    if variable.reverse and not variable.limits:
        yield ("reverse",), "Add `range` or `values`: reversing needs the ends of the scale."
    if variable.checked:
        yield from box_faults(variable)
    if variable.is_from_alters:
        yield from under((given[0],), measure_faults(variable, config.alters))


def box_faults(variable: Variable) -> Faults:
    if len(set(map(fold, variable.checked.values()))) < len(variable.checked):
        yield ("checked",), "Two boxes have the same wording. Give each its own."
    if len(variable.checked) > limits.LEVELS:
        yield ("checked",), f"It has more than the limit of {limits.LEVELS} boxes. Keep fewer."
    if variable.blank:
        yield ("blank",), "An empty box is no tick. Write `blank: 0`, or remove this key."
    if variable.range:
        yield ("range",), "Tick boxes have no range. Remove this key."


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
