"""What the checks of every section share."""

from collections.abc import Iterator
from math import inf

from respondiff.config.document import KeyPath
from respondiff.config.scale import Scale, named
from respondiff.config.spelling import code_text, listing

Faults = Iterator[tuple[KeyPath, str]]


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
