"""No prompt may hold an answer, a condition or an id."""

from collections.abc import Iterator

from respondiff.config.consistency.faults import Faults
from respondiff.config.document import KeyPath
from respondiff.config.spelling import fold
from respondiff.config.study import StudyConfig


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
    if fold(config.survey.weight or "") == fold(config.survey.id):
        yield ("survey", "weight"), "It is the respondent's id. Name the column of weights."
    assigned = {fold(each.column): key for key, each in config.treatments.items() if each.column}
    for name in assigned.keys() & asked:
        message = f"Its column is that of the outcome `{asked[name]}`. Name the conditions' column."
        yield ("treatments", assigned[name], "column"), message
    for path, name in profile_columns(config):
        if fold(name) in assigned:
            mend = "Remove it here: a model is shown its respondent's condition as `text`."
            yield path, f"`{name}` is the treatment `{assigned[fold(name)]}`. {mend}"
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
