"""Finds the columns that belong together: item batteries, and numbered alters with their ties."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, takewhile

from respondiff.config import limits
from respondiff.drafting.questions import Question, describe, split_wording, wording_of
from respondiff.drafting.screening import words
from respondiff.survey.cells import Cells

ITEM_MARK = re.compile(r"\d+|(?<=_)[a-zA-Z]$|(?<=\d)[a-z]$")
ALTER_WORD = re.compile(r"\b(alter|contact|friend|discussant|confidant|person|named|alt)\b")


@dataclass(frozen=True)
class Slots:
    count: int
    attributes: list[Question]
    """Each is named by its column with {i}."""
    ties: Question | None


def families(names: list[str], mark: re.Pattern[str], blank: str) -> dict[str, list[str]]:
    """The names that are alike but for one mark, under their common pattern."""
    found = defaultdict(list)
    for name in names:
        for match in mark.finditer(name):
            found[name[: match.start()] + blank + name[match.end() :]].append(name)
    return found


def find_questions(columns: dict[str, Cells]) -> list[Question]:
    """Every column once, in a battery or alone, in the file's order."""
    singles = {name: describe(name, {name: cells}) for name, cells in columns.items()}
    candidates = defaultdict(list)
    for pattern, names in families(list(columns), ITEM_MARK, "").items():
        for name in names:
            if singles[name].is_rating:
                stem = re.sub(r"\d+", "", split_wording(wording_of(columns[name]))[0])
                candidates[pattern, stem, tuple(columns[name].labels.items())].append(name)
    battery_of: dict[str, Question] = {}
    for (pattern, stem, _), names in sorted(candidates.items(), key=lambda each: -len(each[1])):
        free = {name: columns[name] for name in names if name not in battery_of}
        if len(free) >= (2 if stem else 3):
            battery = describe(pattern.strip("_") or names[0], free)
            if battery.is_rating:
                battery_of |= dict.fromkeys(free, battery)
    questions = (battery_of.get(name, single) for name, single in singles.items())
    return list({id(question): question for question in questions}.values())


def find_ties(names: set[str]) -> tuple[str, int] | None:
    """The pattern of columns such as close12, close13 and close23, and the slots that it covers."""
    found = []
    for name in sorted(names):
        if match := re.fullmatch(r"(.*?)(?<!\d)1(\D*)2(?!\d)(.*)", name):
            pattern = f"{match[1]}{{i}}{match[2]}{{j}}{match[3]}"
            count = 2
            while count < limits.ALTERS and names.issuperset(tie_names(pattern, count + 1)):
                count += 1
            # A grid of items, unlike a set of pairs, also has a (2, 1) and a (2, 2).
            if count > 2 and pattern.replace("{i}", "2").replace("{j}", "2") not in names:
                found.append((pattern, count))
    return max(found, key=lambda each: each[1], default=None)


def tie_names(pattern: str, count: int) -> list[str]:
    pairs = combinations(range(1, count + 1), 2)
    return [pattern.replace("{i}", str(i)).replace("{j}", str(j)) for i, j in pairs]


def find_slots(columns: dict[str, Cells], kept: set[str]) -> Slots | None:
    """`columns` has the empty ones too: few people fill the last slot."""
    ties = find_ties(set(columns))
    by_count = defaultdict(list)
    for pattern, names in families(list(columns), re.compile(r"\d+"), "{i}").items():
        numbered = (pattern.replace("{i}", str(i)) for i in range(1, limits.ALTERS + 1))
        slots = list(takewhile(names.__contains__, numbered))
        if len(slots) < 2 or slots[0] not in kept:
            continue
        # Household rosters speak of persons too, so without ties only the name counts.
        text = f"{slots[0]} {wording_of(columns[slots[0]]) if ties else ''}"
        is_bare = ties and re.fullmatch(r"(sex|gender|age|race|educ\w*) 1", words(text))
        if is_bare or ALTER_WORD.search(words(text)):
            by_count[len(slots)].append(describe(pattern, {name: columns[name] for name in slots}))
    if not by_count:
        return None
    if not ties or ties[1] not in by_count:
        count = max(by_count, key=lambda n: len(by_count[n]))
        named = [each for each in by_count[count] if ALTER_WORD.search(words(each.name))]
        return Slots(count, named, None) if named else None
    tie_columns = {name: columns[name] for name in tie_names(*ties)}
    return Slots(ties[1], by_count[ties[1]], describe(ties[0], tie_columns))
