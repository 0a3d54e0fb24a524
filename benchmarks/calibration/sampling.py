"""Draws a sample with unequal chances, in clusters and strata."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

# Of the trait that all of a person's answers share, the part that their cluster shares too.
CLUSTER_SHARE = 0.4
NEIGHBOURS = 400


@dataclass(frozen=True)
class Sampling:
    tilt: float = 0
    """How much likelier those high in knowledge, and in the unobserved trait, are to be drawn."""
    clusters: int | None = None
    strata: int = 1
    alike_in: str = "age"
    """A cluster is drawn from people who are neighbours in this, and a stratum is a range of it."""

    def draw(
        self, people: pd.DataFrame, n: int, random: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, pd.DataFrame]:
        """The rows, each one's trait, and the columns weight, strata and cluster."""
        count = self.clusters or n
        cluster = np.arange(n) % count
        stratum = cluster % self.strata
        order = np.argsort(people[self.alike_in].to_numpy(), kind="stable")
        ranges, knowledge = np.array_split(order, self.strata), people["knowledge"].to_numpy()
        rows, weight = np.empty(n, int), np.empty(n)
        for each in range(count):
            members, own = cluster == each, ranges[each % self.strata]
            near = own.take(random.integers(len(own)) + np.arange(NEIGHBOURS), mode="wrap")
            chances = np.exp(self.tilt * knowledge[near])
            picks = random.choice(NEIGHBOURS, members.sum(), p=chances / chances.sum())
            rows[members], weight[members] = near[picks], chances.mean() / chances[picks]

        # Drawing from a shifted normal is drawing with a chance that rises exponentially.
        personal = random.normal(self.tilt, size=n)
        weight *= np.exp(-self.tilt * personal)
        shared = random.normal(size=count)[cluster]
        trait = CLUSTER_SHARE**0.5 * shared + (1 - CLUSTER_SHARE) ** 0.5 * personal
        return rows, trait, pd.DataFrame({"weight": weight, "strata": stratum, "cluster": cluster})
