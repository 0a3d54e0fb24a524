"""Lays one study's rows of the warehouse out as arrays."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from respondiff_stats.arrays import (
    Answers,
    Choices,
    Claims,
    Experiment,
    Profiles,
    Series,
    Simulation,
    Subgroups,
    Treatment,
)
from respondiff_stats.design import Design
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.outcomes import Arm, Outcome
from respondiff_stats.rows import Relation, StudyRows, answer_grids, split

# In the order of a Simulation's fields.
COMPARED = (
    "simulated_score",
    "centred_simulated_score",
    "condition",
    "draw_variance",
    "human_score",
    "centred_human_score",
    "answers_averaged",
    "together_share",
)


class StudyReader:
    """Reads a part when it is first asked for, so a family needs only the relations it uses."""

    def __init__(self, relations: Mapping[str, Relation], study: str) -> None:
        self._rows = StudyRows(relations, study)

    @cached_property
    def design(self) -> Design:
        settings = self._rows.settings("seed, resamples, smallest_group")
        return Design.of(self._rows.respondents.to_pandas(), *settings)

    @cached_property
    def outcomes(self) -> list[str]:
        """Those that have scores."""
        return self._outcomes("kind != 'nominal'")

    @cached_property
    def coupled_outcomes(self) -> list[str]:
        return self._outcomes("kind = 'ordered' and not is_unvalidated")

    @cached_property
    def pilot_outcomes(self) -> list[str]:
        return self._outcomes("kind != 'nominal' and is_pilot")

    @cached_property
    def humans(self) -> list[Series]:
        return self._series(["human"], self.outcomes, "arm = 'human'")

    @cached_property
    def pilots(self) -> list[Series]:
        """Each has a score for every respondent and condition."""
        if not self.pilot_outcomes:
            return []
        return self._series(self._simulated_arms, self.pilot_outcomes, "condition is not null")

    @cached_property
    def simulations(self) -> list[Simulation]:
        """By outcome, then arm."""
        facts = self._rows.facts("comparisons", ", ".join(COMPARED), "human_score is not null")
        compared = split(facts, "row", *COMPARED)
        arms = self._rows.listed("arms", "arm, saw_more", "kind != 'experiment'")
        return [
            Simulation(arm, outcome, *(*compared[arm, outcome], saw_more))
            for outcome in self.outcomes
            for arm, saw_more in arms
            if (arm, outcome) in compared
        ]

    @cached_property
    def model_arms(self) -> dict[str, tuple[str, str]]:
        """The model and format of each arm that was asked in its own right."""
        arms = self._rows.listed("arms", "arm, model, format", "kind = 'model' and same_as is null")
        return {arm: (model, layout) for arm, model, layout in arms}

    @cached_property
    def claims(self) -> dict[tuple[str, str], Claims]:
        """For each simulation's arm and outcome."""
        names, answers = self._claim_names, self._answers("masses", "value")
        steps = dict(self._rows.listed("outcomes", "outcome, high - low"))
        return {
            (arm, outcome): Claims(
                names[outcome], steps[outcome], answers["human", outcome], answers[arm, outcome]
            )
            for arm, outcome in ((each.arm, each.outcome) for each in self.simulations)
        }

    @cached_property
    def choices(self) -> dict[str, dict[str, Choices]]:
        """For each nominal outcome, the humans' and then each arm's."""
        answers = self._answers("choices", "code")
        assigned = self._rows.facts("choices", "condition", "arm = 'human'")
        choices: dict[str, dict[str, Choices]] = {}
        for (_, outcome), (rows, codes) in sorted(split(assigned, "row", "condition").items()):
            conditions = np.zeros(self.design.n)
            conditions[rows] = codes
            options = self._options(outcome)
            choices[outcome] = {
                arm: Choices(
                    self._claim_names[outcome],
                    [f"{code:.0f}" for code in options],
                    own.masses_on(options),
                    conditions,
                )
                for arm in ["human", *self._simulated_arms]
                if (own := answers.get((arm, outcome)))
            }
        return choices

    @cached_property
    def treatments(self) -> dict[str, Treatment]:
        """For each outcome that follows one."""
        conditions = self._rows.listed("conditions", "treatment, condition, term")
        controls = dict(
            self._rows.listed("conditions", "treatment, (condition, adjust)", "is_control")
        )
        variables = [name for (name,) in self._rows.listed("features", "variable")]
        treatments = {}
        for outcome, key in self._treated_outcomes:
            terms = {code: term for treatment, code, term in conditions if treatment == key}
            control, adjust = controls[key]
            covariates = self.profiles.features[:, np.isin(variables, adjust)]
            treatments[outcome] = Treatment(terms, control, covariates)
        return treatments

    @cached_property
    def profiles(self) -> Profiles:
        features = self._rows.listed("features", "feature, block, level is not null, stand_in")
        names, blocks, is_indicator, stand_ins = ([row[i] for row in features] for i in range(4))
        known = self._rows.frame("profile_features", "feature, value", "value is not null")
        values = np.tile(stand_ins, (self.design.n, 1))
        values[known["row"], pd.Index(names).get_indexer(known["feature"])] = known["value"]
        return Profiles(values, names, blocks, is_indicator)

    @cached_property
    def subgroups(self) -> Subgroups:
        groups = self._rows.frame("groups", "subgroup")
        names = sorted(groups["subgroup"].unique())
        cells = groups["row"], pd.Index(names).get_indexer(groups["subgroup"])
        shape = self.design.n, len(names)
        return Subgroups(names, sparse.csr_array((np.ones(len(groups)), cells), shape))

    @cached_property
    def experiments(self) -> list[Experiment]:
        shifts = self._rows.facts("shifts", "block, shift, repeat_shift, move")
        parts = split(shifts, "block", "row", "shift", "repeat_shift", "move")
        return [
            Experiment(arm, outcome, blocks[0], *arrays)
            for (arm, outcome), (blocks, *arrays) in sorted(parts.items())
        ]

    @cached_property
    def panel(self) -> Panel:
        is_sampled = np.zeros(self.design.n, bool)
        is_sampled[self._rows.frame("designs", "is_sampled", "is_sampled")["row"]] = True
        assigned = self._rows.frame("assignments", "treatment, condition")
        conditions = {
            outcome: self._rows.spread(assigned[assigned["treatment"] == key], "condition")
            for outcome, key in self._treated_outcomes
        }
        return Panel(self.design, is_sampled, self.profiles.features, self.subgroups, conditions)

    @cached_property
    def answered_outcomes(self) -> list[Outcome]:
        """The declared ones, bar pilots, with the arms that have any answer to each."""
        answers = self._answers("codes", "code")
        shown = self._rows.facts("codes", "condition", "condition is not null")
        conditions = {
            key: self._rows.spread(own, "condition")
            for key, own in shown.groupby(["arm", "outcome"])
        }
        outcomes, untreated = [], np.zeros(self.design.n)
        columns = "outcome, low, high, kind = 'nominal', options"
        for name, low, high, is_nominal, options in self._rows.listed("outcomes", columns):
            arms = {
                arm: Arm(answers[arm, name], conditions.get((arm, name), untreated))
                for arm in ["human", *self._simulated_arms]
                if (arm, name) in answers
            }
            treatment, humans = self.treatments.get(name), arms.pop("human", None)
            scale = low, high, is_nominal, options
            outcomes.append(Outcome(name, self._claim_names[name], *scale, treatment, humans, arms))
        return outcomes

    @cached_property
    def _treated_outcomes(self) -> list[tuple[str, str]]:
        return self._rows.listed("outcomes", "outcome, treatment", "treatment is not null")

    @cached_property
    def _simulated_arms(self) -> list[str]:
        return [
            arm
            for (arm,) in self._rows.listed("arms", "arm", "kind not in ('human', 'experiment')")
        ]

    @cached_property
    def _claim_names(self) -> dict[str, list[str | None]]:
        names: dict[str, list[str | None]] = {}
        for outcome, claim in self._rows.listed("questions", "outcome, claim"):
            names.setdefault(outcome, []).append(claim)
        return names

    def _outcomes(self, where: str) -> list[str]:
        return [name for (name,) in self._rows.listed("outcomes", "outcome", where)]

    def _options(self, outcome: str) -> list[float]:
        scales = self._rows.listed("scales", "owner, codes", "owner_kind = 'outcome'")
        return dict(scales)[outcome]

    def _series(self, arms: list[str], outcomes: list[str], where: str) -> list[Series]:
        columns = "score", "centred_score", "condition"
        facts = self._rows.facts("scores", ", ".join(columns), where).sort_values(
            ["row", "condition"]
        )
        parts = split(facts, "row", *columns)
        return [
            Series(arm, outcome, *(*own, np.zeros(len(own[0]))))
            for outcome in outcomes
            for arm in arms
            if (own := parts.get((arm, outcome)))
        ]

    def _answers(self, name: str, value: str) -> dict[tuple[str, str], Answers]:
        masses = self._rows.facts(name, f"claim, {value} as value, mass")
        return answer_grids(masses, self._claim_names, self.design.n)
