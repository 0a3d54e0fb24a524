"""Samples one in ten of a real study's respondents, again and again."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import respondiff
from respondiff.sizing.margins import study_reader
from respondiff_stats.arrays import Answers
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.likeness import unlike_arms
from respondiff_stats.estimates.methods import from_humans
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import Quantity
from respondiff_stats.outcomes import Outcome

RATE = 0.1


def read(study: Path) -> tuple[Panel, list[Outcome]]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(study, Path(scratch, "study"), copy_function=shutil.copyfile)
        copy.chmod(0o755)
        with respondiff.load(copy).connect() as con:
            reader = study_reader(con, "study")
            return reader.panel, reader.answered_outcomes


def resampled(whole: Panel, outcomes: list[Outcome], seeds: range) -> pd.DataFrame:
    """Against the full sample's mean or, for a nominal outcome, its first option's share."""
    groups, rows = Groups(whole.design), []
    for seed in seeds:
        order = np.random.default_rng(seed).permutation(whole.design.n)
        panel = replace(whole, is_sampled=order < RATE * whole.design.n)
        for outcome in outcomes:
            if not (humans := outcome.humans):
                continue
            name = "share" if outcome.is_nominal else "mean"
            kept = Answers(
                humans.answers.values, humans.answers.masses * panel.is_sampled[:, None, None]
            )
            sample = replace(outcome, humans=replace(humans, answers=kept))
            with np.errstate(divide="ignore", invalid="ignore"):
                [full] = from_humans(whole, groups, Quantity(name, outcome)).values()
                found = from_humans(
                    panel, groups, Quantity(name, sample), unlike_arms(panel, sample)
                )
            for key, estimates in found.items():
                estimate, low, high, _ = (each.flat[0] for each in estimates)
                true = full.estimate.flat[0]
                figures = 100 * (low <= true <= high), high - low, (estimate - true) ** 2
                rows.append((outcome.name, key.method, key.arm, *figures))
    draws = pd.DataFrame(rows, columns=["outcome", "method", "arm", "coverage", "width", "error"])
    means = draws.groupby(["outcome", "method", "arm"], sort=False)
    return means.mean().assign(draws=means.size())
