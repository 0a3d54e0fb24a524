"""Flattens study.yml into rows."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import pyarrow as pa

from respondiff.config.identity import model_identity, token_limit
from respondiff.config.scale import Scale
from respondiff.config.study import StudyConfig
from respondiff.config.thinking import thinks

Rows = Iterator[dict[str, Any]]
TEXT, WHOLE, NUMBER, FLAG = pa.string(), pa.int32(), pa.float64(), pa.bool_()
TEXTS = pa.list_(TEXT)


def settings_tables(config: StudyConfig) -> dict[str, pa.Table]:
    return {
        "studies": _table(
            _studies(config),
            title=TEXT, note=TEXT, synthetic=FLAG, seed=WHOLE, resamples=WHOLE, ties_label=TEXT,
        ),
        "margins": _table(
            ({"name": name, "margin": margin} for name, margin in config.analysis.margins),
            name=TEXT, margin=NUMBER,
        ),
        "scales": _table(
            _scales(config),
            owner_kind=TEXT, owner=TEXT, label=TEXT, low=NUMBER, high=NUMBER, has_range=FLAG,
            nominal=FLAG, decimals=FLAG,
        ),
        "variables": _table(
            _variables(config),
            variable=TEXT, block=TEXT, label=TEXT, kind=TEXT, nominal=FLAG, attribute=TEXT,
            share_levels=TEXTS, aliases=TEXTS,
        ),
        "items": _table(_items(config), variable=TEXT, item=TEXT, wording=TEXT, reverse=FLAG),
        "questions": _table(
            _questions(config),
            outcome=TEXT, question=TEXT, claim=TEXT, claim_text=TEXT, treatment=TEXT,
            has_column=FLAG,
        ),
        "conditions": _table(
            _conditions(config),
            treatment=TEXT, treatment_label=TEXT, has_column=FLAG, adjust=TEXTS, code=NUMBER,
            label=TEXT, text=TEXT, is_control=FLAG,
        ),
        "models": _table(
            _models(config),
            role=TEXT, key=TEXT, label=TEXT, identity=TEXT, reasoning=TEXT, replicates=WHOLE,
            sample=pa.int64(), answered_only=FLAG, attempts=WHOLE, name=TEXT, thinks=FLAG,
            token_limit=WHOLE, thinking_token_limit=WHOLE, asked=TEXT,
        ),
        "formats": _table(
            map(asdict, config.layouts if config.models else []),
            format=TEXT, detail=TEXT, block_order=TEXTS, experiment=TEXT, experiment_block=TEXT,
            base_format=TEXT,
        ),
        "imports": _table(
            ({**dict(each), "key": key} for key, each in config.imports.items()),
            key=TEXT, label=TEXT, asked=TEXT, ensemble=TEXT, saw_more=FLAG, synthetic=FLAG,
        ),
        "templates": _table(
            ({"template": name, "text": text} for name, text in config.templates.items()),
            template=TEXT, text=TEXT,
        ),
    }  # fmt: skip


def _table(rows: Rows, **columns: pa.DataType) -> pa.Table:
    """Keeps the named columns, and each row's position in study.yml."""
    numbered = [{**row, "position": position} for position, row in enumerate(rows, start=1)]
    return pa.Table.from_pylist(numbered, schema=pa.schema({**columns, "position": WHOLE}))


def _studies(config: StudyConfig) -> Rows:
    ties = config.alters.ties if config.alters else None
    yield {**dict(config), **dict(config.analysis), "ties_label": ties.label if ties else None}


def _scales(config: StudyConfig) -> Rows:
    owners: dict[str, dict[str, Scale]] = {
        "variable": {**config.variables},
        "attribute": {**config.alters.attributes} if config.alters else {},
        "outcome": {**config.outcomes},
    }
    for owner_kind, scales in owners.items():
        for owner, scale in scales.items():
            low, high = scale.limits or (None, None)
            limits = {"low": low, "high": high, "has_range": scale.range is not None}
            yield {**dict(scale), **limits, "owner_kind": owner_kind, "owner": owner}


def _variables(config: StudyConfig) -> Rows:
    for block, variables in config.profile.items():
        for key, variable in variables.items():
            yield {
                **dict(variable),
                "variable": key,
                "block": block,
                "kind": variable.kind,
                "attribute": variable.attribute,
                "share_levels": [str(code) for codes in variable.share.values() for code in codes],
            }


def _items(config: StudyConfig) -> Rows:
    for key, variable in config.variables.items():
        for item, wording in variable.items.items():
            reverse = item in variable.reverse
            yield {"variable": key, "item": item, "wording": wording, "reverse": reverse}


def _questions(config: StudyConfig) -> Rows:
    for key, outcome in config.outcomes.items():
        for claim in outcome.asked_claims:
            yield {
                **dict(outcome),
                "outcome": key,
                "claim": claim,
                "claim_text": config.claims[claim] if claim else None,
                "has_column": bool(outcome.column_by_claim),
            }


def _conditions(config: StudyConfig) -> Rows:
    for key, treatment in config.treatments.items():
        for code, label in treatment.scale.values.items():
            yield {
                "treatment": key,
                "treatment_label": treatment.label,
                "has_column": treatment.column is not None,
                "adjust": treatment.adjust,
                "code": code,
                "label": label,
                "text": treatment.text.get(code, "").strip() or None,
                "is_control": code == treatment.control_code,
            }


def _models(config: StudyConfig) -> Rows:
    for role, models in [("respondent", config.models), ("annotator", config.annotators)]:
        for key, model in models.items():
            yield {
                "asked": "separately",
                **dict(model),
                "role": role,
                "key": key,
                "name": model.model,
                "identity": model_identity(model),
                "thinks": thinks(model),
                "token_limit": token_limit(model),
                "thinking_token_limit": token_limit(model, is_thinking=True),
            }
