"""Drafts the `alters` section and the network block."""

import glob
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from respondiff.config.scale import Scale
from respondiff.config.spelling import Keys, listing
from respondiff.drafting.entries import entry, note
from respondiff.drafting.grouping import Slots
from respondiff.drafting.questions import TOPICS, Question, describe, tidy
from respondiff.drafting.screening import reason_to_leave_out, words
from respondiff.survey.decoding import decode
from respondiff.survey.sheet import Sheet

EGO_ID = "networkCanvasEgoUUID"
ALTER_NAMES = r"(?i)^(alter|contact|friend|discussant|person)_?\{i\}(?=.*\w)"
AMOUNTS = ("age", "education", "income")
NO_TIE = re.compile(r"(?i)\b(no|not|don.?t|never|strangers?|false)\b")


@dataclass
class NetworkDraft:
    alters: list[str] = field(default_factory=list)
    """The lines of the `alters` section."""
    measures: dict[str, dict[str, Any]] = field(default_factory=dict)

    def add_attributes(self, questions: list[Question], has_ties: bool) -> None:
        """Demographics are in force, or else the first attribute, which slots need."""
        self.measures["network_size"] = {"label": "Network size", "network": "size"}
        if has_ties:
            self.measures["density"] = {"label": "Network density", "network": "density"}
        self.alters.append("  attributes:")
        chosen = [each for each in questions if topic_in(each.name)] or questions[:1]
        keys = Keys()
        for question in questions:
            key = keys.make(bare_name(question.name))
            label = key.replace("_", " ").capitalize()
            is_on = any(question is each for each in chosen)
            attribute = {"label": label, "column": question.name, **question.scale_keys()}
            self.alters += entry(key, attribute, 4, is_on=is_on)
            if is_on:
                self.add_measure(key, label, question)

    def add_measure(self, key: str, label: str, question: Question) -> None:
        values = question.scale.values
        if len(values) == 2:
            code = tidy(1.0 if 1 in values else min(values))
            level = values[float(code)]
            name = f"Share of contacts: {label.lower() if level == 'Yes' else level}"
            self.measures[f"alter_{key}"] = {"label": name, "share": {key: [code]}}
        elif not question.scale.nominal and topic_in(question.name) in AMOUNTS:
            name = f"Mean {label.lower()} of contacts"
            self.measures[f"alter_{key}"] = {"label": name, "mean": key}


def bare_name(column: str) -> str:
    """`alter{i}_age` and `age{i}` as `age`."""
    return words(re.sub(ALTER_NAMES, "", column).replace("{i}", " "))


def topic_in(name: str) -> str | None:
    parts = bare_name(name).split()
    if "orient" in parts or not parts:
        return None
    return next(
        (topic for topic, pattern in TOPICS.items() if re.fullmatch(pattern, parts[0])), None
    )


def from_slots(slots: Slots) -> NetworkDraft:
    network = NetworkDraft(
        [
            *note(
                "A respondent with no alters has a network of size 0. If some were never asked "
                "about their network, leave them out with `where` under `survey`."
            ),
            "alters:",
            f"  slots: {slots.count}",
        ]
    )
    if ties := slots.ties:
        labels = [
            label
            for cells in ties.columns.values()
            for label in decode(cells, Scale(nominal=True), ties.scale.missing).label
        ]
        answers = sorted(set(filter(None, labels)))
        tied = [label for label in answers if not NO_TIE.search(label)]
        network.alters += note(f"Check which answers count as a tie. {listing(answers)}", 2)
        missing = {key: value for key, value in ties.scale_keys().items() if key == "missing"}
        network.alters += entry("ties", {"column": ties.name, "tied": tied or [1], **missing}, 2)
    network.add_attributes(slots.attributes, has_ties=bool(ties))
    return network


def canvas_files(folder: Path, kind: str) -> list[str]:
    """A glob for each type of alter or of edge in a Network Canvas export."""
    names = (path.name for path in folder.glob(f"*{kind}*.csv"))
    return sorted({"*" + glob.escape(name[name.rindex(kind) :]) for name in names})


def from_canvas(prefix: str, lists: list[str], edges: list[str], alters: Sheet) -> NetworkDraft:
    network = NetworkDraft(["alters:"])
    source = {"file": prefix + lists[0], "id": EGO_ID, "alter": "networkCanvasUUID"}
    if others := [*lists[1:], *edges[1:]]:
        network.alters += note(f"The export also has {listing(others)}. Check which you mean.", 2)
    network.alters += entry("list", source, 2)
    if edges:
        ends = ["networkCanvasSourceUUID", "networkCanvasTargetUUID"]
        network.alters += entry(
            "edges", {"file": prefix + edges[0], "id": EGO_ID, "between": ends}, 2
        )
    left_out = [name for name in alters.columns if reason_to_leave_out(alters, name)]
    questions = [
        describe(name, {name: cells})
        for name, cells in alters.columns.items()
        if name not in left_out
    ]
    network.add_attributes(questions, has_ties=bool(edges))
    if left_out:
        why = "names, ids, free text or nearly empty"
        network.alters += note(f"Left out ({why}): {listing(left_out, 30)}", 4)
    return network
