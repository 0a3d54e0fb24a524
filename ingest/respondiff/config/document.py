"""Reads YAML into plain values, remembering each key's line.

Text stays as it was typed, for the key's own type to convert. YAML itself would make `No` false,
`007` seven, `12:30` 750 and `2024-01-05` a date. ruamel.yaml would keep the lines, but it is
ten times slower and refuses a tab after a colon or at the end of a line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from respondiff.config import limits
from respondiff.config.base import NUMBER

KeyPath = tuple[str | int, ...]

NULLS = ("null", "Null", "NULL", "~")
PROSE_KEYS = ("label", "question", "title", "note")
PROSE_MAPS = ("values", "items", "claims")
QUOTE_IT = 'Put "quotes" around a text that holds any of : , # { } [ ] or starts with a symbol.'


@dataclass(frozen=True, order=True)
class YamlProblem:
    line: int
    key: str
    message: str


class UnreadableError(Exception):
    """The document cannot be read past this problem."""

    def __init__(self, line: int, message: str) -> None:
        self.problem = YamlProblem(line, "", message)


@dataclass
class Node:
    line: int
    text: str | None = None
    is_plain: bool = False
    """Written without quotes."""
    children: dict[Any, Node] = field(default_factory=dict)
    is_list: bool = False
    size: int = 1
    """With every alias written out."""
    depth: int = 0


class Document:
    def __init__(self, text: str) -> None:
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.anchors: dict[str, Node] = {}
        self.problems: list[YamlProblem] = []
        self.root = Node(1)
        # The pure Python parser refuses a question mark inside { }.
        events = yaml.parse(text, Loader=yaml.CSafeLoader)
        try:
            for event in events:
                if isinstance(event, yaml.NodeEvent) and event_text(event) != "":
                    if self.root.children:
                        raise UnreadableError(line_of(event), "Remove the `---` above this line.")
                    self.root = self.read(event, events, ())
        except yaml.MarkedYAMLError as error:
            line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(self.lines))
            opened = error.context_mark.line + 1 if error.context_mark else line
            since = f" in what starts on line {opened}" if opened != line else ""
            mend = f"Indent with spaces, evenly. {QUOTE_IT}"
            raise UnreadableError(
                line, f"This is not YAML ({error.problem}{since}). {mend}"
            ) from None
        except yaml.reader.ReaderError as error:
            line = text.encode().count(b"\n", 0, error.position) + 1
            raise UnreadableError(line, "Remove the control character from this line.") from None

    def read(self, event: Any, events: Iterator[Any], path: KeyPath) -> Node:
        line = line_of(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise UnreadableError(line, f"No `&{event.anchor}` ends above here. {QUOTE_IT}")
            return Node(**{**vars(self.anchors[event.anchor]), "line": line})
        if event.tag:
            raise UnreadableError(line, f"YAML tags are not read. {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            node = self.read_scalar(event, path)
        else:
            node = self.read_collection(event, events, path)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def read_scalar(self, event: Any, path: KeyPath) -> Node:
        line, end = line_of(event), event.end_mark
        if re.search("[\0\ud800-\udfff]", event.value):
            raise UnreadableError(line, "Remove the NUL or half character from this text.")
        is_plain = not event.style
        if is_plain and is_prose(path) and re.match(r" #\w", self.lines[end.line][end.column :]):
            self.report(line, path, 'YAML drops what follows `#`. Put "quotes" around the text.')
        # A long text counts for more: aliases of it would fill the memory just as well.
        return Node(line, event.value, is_plain, size=1 + len(event.value) // 100)

    def read_collection(self, start: Any, events: Iterator[Any], path: KeyPath) -> Node:
        node = Node(line_of(start), is_list=isinstance(start, yaml.SequenceStartEvent))
        merged: dict[Any, Node] = {}
        for event in events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            self.require_size(node, path, line_of(event))
            key = len(node.children) if node.is_list else self.read_key(event, events, path)
            child = self.read(event if node.is_list else next(events), events, (*path, key))
            child.line = line_of(event)
            node.size, node.depth = node.size + child.size, max(node.depth, child.depth + 1)
            if key == "<<":
                for part in child.children.values() if child.is_list else [child]:
                    merged = part.children | merged
            elif key in node.children:
                first = node.children[key].line
                self.report(child.line, (*path, key), f"It is also on line {first}. Keep one.")
            else:
                node.children[key] = child
        self.require_size(node, path, node.line)
        node.children = merged | node.children
        return node

    def read_key(self, event: Any, events: Iterator[Any], path: KeyPath) -> str:
        key = self.read(event, events, (*path, "", "")).text
        if key is None or not key.strip():
            raise UnreadableError(line_of(event), f"A key must be a name. {QUOTE_IT}")
        return key

    def require_size(self, node: Node, path: KeyPath, line: int) -> None:
        if node.size > limits.YAML_NODES or len(path) + node.depth > limits.YAML_DEPTH:
            raise UnreadableError(
                line,
                f"With its aliases written out, this is over the limit of {limits.YAML_NODES:,} "
                f"values or {limits.YAML_DEPTH} levels. Split the study.",
            )

    def report(self, line: int, path: KeyPath, message: str) -> None:
        self.problems.append(YamlProblem(line, ".".join(map(str, path)), message))

    def find(self, path: KeyPath) -> tuple[int, KeyPath]:
        """The line of the deepest key on `path` that is written, and the way to it."""
        node, found = self.root, []
        for key in path:
            if key in node.children:
                node = node.children[key]
                found.append(key)
        return node.line, tuple(found)

    def values(self) -> Any:
        return value_of(self.root, ())


def line_of(event: Any) -> int:
    return event.start_mark.line + 1


def event_text(event: Any) -> str | None:
    return getattr(event, "value", None)


def is_prose(path: KeyPath) -> bool:
    return bool(path) and (path[-1] in PROSE_KEYS or (len(path) > 1 and path[-2] in PROSE_MAPS))


def value_of(node: Node, path: KeyPath) -> Any:
    if node.text is None:
        values = {key: value_of(child, (*path, key)) for key, child in node.children.items()}
        return list(values.values()) if node.is_list else values
    if not node.is_plain:
        return node.text
    is_param = path[2:3] == ("params",) and path[0] in ("models", "annotators")
    is_listed = bool(path) and isinstance(path[-1], int) and not is_param
    if not node.text or (node.text in NULLS and not is_prose(path) and not is_listed):
        return None
    return json_value(node.text) if is_param else node.text


def json_value(text: str) -> Any:
    """A model's `params` have no declared types, so they take JSON's."""
    if NUMBER.fullmatch(text):
        return int(text) if re.fullmatch(r"[+-]?\d{1,30}", text) else float(text)
    return {"true": True, "false": False}.get(text.lower(), text)
