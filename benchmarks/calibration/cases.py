"""The studies to run: perfect simulators in every design, and simulators with a planted fault."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice, product
from pathlib import Path

from benchmarks.calibration import designs, real, simulators
from benchmarks.calibration.designs import DESIGNS, SCALES, Design
from benchmarks.calibration.population import Population
from benchmarks.calibration.simulators import MANY_PERFECT, PERFECT, PROBABILITIES, Arm


@dataclass(frozen=True, eq=False)
class Case:
    """The arm `faulty`, or else the ensemble of that name, is the one whose fault is planted."""

    name: str
    source: Design | Path | None
    """A real study's folder, or None for the example's generator and its stereotyper."""
    scale: str
    arms: dict[str, Arm]
    asking: str = ""
    caught_by: tuple[str, ...] = ()
    """The questions on which an adverse verdict is right."""
    wrong: tuple[str, ...] = ()
    """Verdicts that would mislead, as `question verdict`."""
    has_experiment: bool = False

    @property
    def population(self) -> Population:
        if isinstance(self.source, Path):
            return real.population(self.source)
        return designs.population(self.source or Design(), self.scale)

    @property
    def is_perfect(self) -> bool:
        return not self.wrong

    @property
    def n(self) -> int:
        return self.source.respondents if isinstance(self.source, Design) else Design.respondents


def perfect_cases(each: int, real_studies: list[Path]) -> Iterator[Case]:
    """`each` studies of every design, which take turns on the scales and ways of asking."""
    # Steps through both lists at once, so that a few studies already meet every scale and way.
    scales, ways = list(SCALES), list(PERFECT)
    crossed = [(scales[i], ways[(i + j) % len(ways)]) for j, i in product(range(5), repeat=2)]
    turns = cycle(crossed)
    for name, design in DESIGNS.items():
        for scale, way in islice(turns, each):
            yield Case(name, design, _with_options(scale, design.is_nominal), PERFECT[way], way)
    for index, (scale, _) in enumerate(islice(turns, each)):
        design = DESIGNS[("linear", "U-shape", "weights", "nominal")[index % 4]]
        yield Case(
            "probabilities", design, _with_options(scale, True), PROBABILITIES, "probabilities"
        )
    for study in real_studies:
        for _, way in islice(turns, each):
            yield Case(study.name, study, "real", PERFECT[way], way)
    for index, (scale, _) in enumerate(islice(turns, each)):
        design = DESIGNS[("linear", "U-shape", "skipped item", "one claim")[index % 4]]
        yield Case("39 arms", design, scale, MANY_PERFECT, "39 arms")
    for scale, _ in islice(turns, each):
        design = DESIGNS["one claim"]
        yield Case("experiment", design, scale, {}, "experiment", has_experiment=True)


def _with_options(scale: str, is_needed: bool) -> str:
    return "five points" if is_needed and scale == "slider" else scale


def _fault(name: str, design: Design, scale: str, *arms: Arm, **expected: tuple[str, ...]) -> Case:
    members = {f"member_{n}": replace(arm, ensemble="faulty") for n, arm in enumerate(arms)}
    named = {"faulty": arms[0]} if len(arms) == 1 else members
    return Case(name, design, scale, named, **expected)  # type: ignore[arg-type]


def _large(design: str) -> Design:
    return replace(DESIGNS[design], respondents=1_500)


FOLLOWS = ("agreement tracks", "usefulness adds", "coupling inflated")
SAME_DISTRIBUTION = {"caught_by": ("distribution",), "wrong": ("distribution matches",)}
# The human effect, and what the simulator adds to it.
WRONG_EFFECTS = {
    "attenuated": (0.5, -0.4),
    "exaggerated": (0.5, 0.5),
    "reversed": (0.5, -1),
    "invented": (0, 0.4),
}
FAULTS = [
    *(
        _fault(
            name,
            DESIGNS["3 of 10 claims"],
            "five points",
            Arm(simulators.stranger, replicates),
            caught_by=("block", "subgroups"),
            wrong=FOLLOWS,
        )
        for name, replicates in [("ignores the person", 1), ("ignores the person, mean of 13", 13)]
    ),
    _fault(
        "party reversed",
        _large("partisan claims"),
        "five points",
        Arm(simulators.turncoat),
        caught_by=("block", "subgroups"),
        wrong=("subgroups matches",),
    ),
    _fault(
        "1 of 20 claims at the floor",
        _large("20 claims"),
        "five points",
        Arm(simulators.one_at_the_floor),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "0.2% yes for 3.5%",
        _large("one claim"),
        "rare",
        Arm(simulators.says_yes(0.002)),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "98% yes pooled with 98% no",
        _large("linear"),
        "binary",
        Arm(simulators.says_yes(0.98)),
        Arm(simulators.says_yes(0.02)),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "a member covers a quarter",
        DESIGNS["linear"],
        "five points",
        Arm(simulators.sampler),
        Arm(simulators.leaning(1.5, share=0.25)),
        wrong=("coupling inflated",),
    ),
    _fault(
        "too little spread",
        DESIGNS["linear"],
        "slider",
        Arm(simulators.flattener),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "too much spread",
        DESIGNS["20 claims"],
        "five points",
        Arm(simulators.straightliner),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "misses an interaction",
        _large("interaction"),
        "five points",
        Arm(simulators.blind_to_knowledge),
        caught_by=("coupling", "predictability", "block", "subgroups"),
        wrong=("subgroups matches", "predictability matches"),
    ),
    _fault(
        "members' biases cancel",
        _large("linear"),
        "binary",
        Arm(simulators.leaning(0.5)),
        Arm(simulators.leaning(-0.5)),
        wrong=("distribution matches",),
    ),
    _fault(
        "right only if unweighted",
        _large("weights"),
        "five points",
        Arm(simulators.leaning(0.25)),
        **SAME_DISTRIBUTION,
    ),
    _fault(
        "yes/no shuffled within conditions",
        Design(claims=1, effects=(0, 0.5, 1, 1.5, 2, 3)),
        "binary",
        Arm(simulators.shuffler),
        wrong=(*FOLLOWS, *(f"effect {each}" for each in WRONG_EFFECTS)),
    ),
    *(
        _fault(
            f"effect {verdict}",
            Design(effects=(0, effect), respondents=1_000),
            "five points",
            Arm(simulators.with_effect(added)),
            caught_by=("effect",),
            wrong=tuple(f"effect {v}" for v in ("matches", *WRONG_EFFECTS) if v != verdict),
        )
        for verdict, (effect, added) in WRONG_EFFECTS.items()
    ),
    _fault(
        "two options swapped",
        DESIGNS["nominal"],
        "five points",
        Arm(simulators.option_swapper),
        caught_by=("block", "subgroups"),
        wrong=("subgroups matches",),
    ),
    *(
        Case(name, None, "example", arms, caught_by=("coupling",), wrong=("coupling matches",))
        for name, arms in [
            ("stereotyper", {}),
            ("stereotyper among 39 arms", dict(islice(MANY_PERFECT.items(), 38))),
        ]
    ),
]
