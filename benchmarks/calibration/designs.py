"""Synthetic populations, each unlike the example's in one way, on any of several scales."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from scipy import stats

from benchmarks.calibration.population import Population
from benchmarks.calibration.sampling import Sampling

SIZE = 20_000
OUTCOMES = ("belief", "sharing")

# Each scale as the share of answers at or below every code but its last.
SCALES = {
    "five points": np.array([0.15, 0.38, 0.62, 0.85]),
    "binary": np.array([0.55]),
    "skewed": np.array([0.62, 0.78, 0.87, 0.93, 0.96, 0.985]),
    "slider": stats.norm.cdf(np.arange(100) + 0.5, 55, 24),
    "rare": np.array([0.965]),
}


def _linear(people: pd.DataFrame) -> pd.Series:
    return 0.45 * people["trust"] + 0.25 * people["party"] + 0.15 * people["age"]


@dataclass(frozen=True)
class Design:
    signal: Callable[[pd.DataFrame], pd.Series] = _linear
    """What the profile adds to every answer, in SDs of the noise."""
    claims: int = 3
    claims_seen: int | None = None
    """Each person is shown that many of the claims, at random."""
    popularity: float = 0.3
    """How far the claims' means lie from their middle."""
    partisanship: float = 0
    """The effect of party, whose sign alternates from claim to claim."""
    skipping: float = 0
    """The share who skip `trust`."""
    is_routed: bool = False
    """Each party is shown its own half of the claims."""
    has_outliers: bool = False
    """`knowledge` is log-normal, as incomes are."""
    habits: int = 2
    """Variables that have no effect."""
    habit_blocks: tuple[str, str] = ("habits", "habits")
    respondents: int = 500
    sampling: Sampling | None = None
    effects: tuple[float, ...] = ()
    """What each condition of a treatment adds to every answer, the control first."""
    is_nominal: bool = False
    """The codes of `belief` are unordered, so its middle options follow the profile in a curve."""


DESIGNS = {
    "linear": Design(),
    "one claim": Design(claims=1),
    "U-shape": Design(lambda x: 0.5 * x["trust"] ** 2 + 0.2 * x["party"]),
    "interaction": Design(lambda x: 0.7 * x["party"] * x["knowledge"] + 0.2 * x["trust"]),
    "skipped item": Design(lambda x: _linear(x).fillna(1.6), skipping=0.15),
    "3 of 10 claims": Design(claims=10, claims_seen=3, popularity=1.3),
    "partisan claims": Design(lambda x: 0.4 * x["trust"], claims=4, partisanship=0.5),
    "20 claims": Design(claims=20),
    "60 features": Design(habits=54, habit_blocks=("background", "attitudes"), respondents=150),
    "routed claims, outliers": Design(
        lambda x: _linear(x) + 0.3 * np.log1p(x["knowledge"]),
        claims=4,
        popularity=1.3,
        is_routed=True,
        has_outliers=True,
    ),
    "weak profile": Design(lambda x: 0.2 * _linear(x)),
}
WEIGHTED = Sampling(tilt=0.5)
NATIONAL = Sampling(tilt=0.4, clusters=50, strata=25)
DESIGNS |= {
    "weights": Design(sampling=WEIGHTED),
    "weights, strata, clusters": Design(sampling=NATIONAL),
    "15 clusters": Design(sampling=Sampling(clusters=15)),
    "treatment": Design(effects=(0, 0, 0.2, 1.5)),
    "treatment by party, weights": Design(
        lambda x: _linear(x) + 0.5 * x["party"] * x["condition"],
        claims=1,
        effects=(0, 0.3),
        sampling=WEIGHTED,
    ),
    "treatment of whole clusters": Design(
        claims=1, effects=(0, 0.3), sampling=Sampling(clusters=30, alike_in="condition")
    ),
    "nominal": Design(claims=1, is_nominal=True),
    "nominal, weights, clusters": Design(claims=2, is_nominal=True, sampling=NATIONAL),
}


@cache
def population(design: Design, scale: str) -> Population:
    random = np.random.default_rng(0)
    people = _people(design, random)

    def latent(people: pd.DataFrame) -> np.ndarray:
        popularity = design.popularity * np.linspace(-1, 1, design.claims)
        side = design.partisanship * (-1) ** np.arange(design.claims)
        own = design.signal(people).to_numpy()[:, None] + np.outer(people["party"], side)
        if design.effects:
            own += np.take(design.effects, people["condition"])[:, None]
        return np.hstack([own + popularity, 0.8 * own + popularity])

    def shown(people: pd.DataFrame, random: np.random.Generator) -> np.ndarray:
        order = random.random((len(people), design.claims)).argsort(axis=1)
        is_shown = order < (design.claims_seen or design.claims)
        if design.is_routed:
            is_shown = np.outer(people["party"], np.linspace(-1, 1, design.claims)) > 0
        return np.tile(is_shown, len(OUTCOMES))

    everyone = latent(people)
    cuts = np.quantile(everyone + random.normal(size=everyone.shape), SCALES[scale])
    habits = [name for name in people.columns if name.startswith("habit")]
    blocks = {"background": ["age", "region"], "attitudes": ["party", "knowledge", "trust"]}
    for block, own in zip(design.habit_blocks, (habits[::2], habits[1::2]), strict=True):
        blocks.setdefault(block, []).extend(own)
    return Population(
        people,
        profile={
            block: {n: {"label": n, "column": n, "nominal": n == "region"} for n in names}
            for block, names in blocks.items()
        },
        tops=dict.fromkeys(OUTCOMES, len(cuts)),
        claims=dict.fromkeys(OUTCOMES, design.claims),
        rule=lambda people, noise: np.searchsorted(cuts, latent(people) + noise),
        shown=shown,
        sampling=design.sampling,
        nominal=OUTCOMES[:1] if design.is_nominal else (),
    )


def _people(design: Design, random: np.random.Generator) -> pd.DataFrame:
    habits = [f"habit{n}" for n in range(design.habits)]
    numbers = ["age", "knowledge", "trust", *habits]
    people = pd.DataFrame(random.normal(size=(SIZE, len(numbers))).round(3), columns=numbers)
    people["party"] = np.where(0.5 * people["age"] + random.normal(size=SIZE) > 0, 1, -1)
    people["region"] = random.choice(3, SIZE, p=[0.65, 0.3, 0.05])
    people["trust"] = people["trust"].mask(random.random(SIZE) < design.skipping)
    if design.has_outliers:
        people["knowledge"] = np.exp(2 * people["knowledge"]).round(3)
    if design.effects:
        people["condition"] = random.integers(len(design.effects), size=SIZE)
    return people
