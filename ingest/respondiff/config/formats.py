"""How a profile is laid out in a prompt."""

from dataclasses import dataclass, replace
from typing import Literal

from respondiff.config.base import Section
from respondiff.config.spelling import suggest

REPEAT = "repeat"


class Format(Section):
    detail: Literal["items", "composite"] = "items"
    """Each answer and each alter, or one score per variable."""
    order: list[str] = []
    """Blocks to put first, in this order."""
    omit: str | None = None
    """An experiment: leave this block out of the study's first format."""
    swap: str | None = None
    """An experiment: take this block from another respondent."""


@dataclass(frozen=True)
class Layout:
    format: str
    detail: str
    block_order: list[str]
    experiment: str | None = None
    experiment_block: str | None = None
    base_format: str | None = None


def resolve_formats(
    listed: list[str | dict[str, Format]], blocks: list[str], network_blocks: list[str]
) -> list[Layout]:
    """Spell out each listed format: plain ones first, then experiments and their control."""
    formats = _by_name(listed, _built_in(blocks, network_blocks))
    for name, each in formats.items():
        _check(name, each, blocks)

    layouts = [
        Layout(name, each.detail, list(dict.fromkeys([*each.order, *network_blocks, *blocks])))
        for name, each in formats.items()
        if not (each.omit or each.swap)
    ]
    if not layouts:
        raise ValueError("list a format that omits and swaps nothing, such as `original`")
    base = replace(layouts[0], base_format=layouts[0].format)
    experiments = [
        replace(base, format=name, experiment=experiment, experiment_block=block)
        for name, each in formats.items()
        for experiment, block in [("omit", each.omit), ("swap", each.swap)]
        if block
    ]
    control = [replace(base, format=REPEAT, experiment=REPEAT)] if experiments else []
    return layouts + experiments + control


def _built_in(blocks: list[str], network_blocks: list[str]) -> dict[str, Format]:
    return {
        "original": Format(),
        "alternative_order": Format(order=[b for b in blocks if b not in network_blocks]),
        "composite": Format(detail="composite"),
        **{f"without_{block}": Format(omit=block) for block in blocks},
        **{f"swapped_{block}": Format(swap=block) for block in blocks},
    }


def _by_name(
    listed: list[str | dict[str, Format]], built_in: dict[str, Format]
) -> dict[str, Format]:
    formats: dict[str, Format] = {}
    for entry in listed:
        if isinstance(entry, str) and entry not in built_in:
            raise ValueError(f"there is no format `{entry}`. {suggest(entry, built_in)}")
        for name, each in ({entry: built_in[entry]} if isinstance(entry, str) else entry).items():
            if name in formats:
                raise ValueError(f"format `{name}` is listed twice; remove one")
            formats[name] = each
    return formats


def _check(name: str, each: Format, blocks: list[str]) -> None:
    if name == REPEAT or "/" in name:
        raise ValueError(f"rename format `{name}`: `{REPEAT}` and `/` are reserved")
    for block in filter(None, [*each.order, each.omit, each.swap]):
        if block not in blocks:
            raise ValueError(f"format `{name}` names `{block}`; the blocks are {', '.join(blocks)}")
    if (each.omit or each.swap) and len(each.model_fields_set) > 1:
        raise ValueError(
            f"format `{name}`: an experiment changes one thing in the study's first format, "
            "so `omit` or `swap` must stand alone"
        )
