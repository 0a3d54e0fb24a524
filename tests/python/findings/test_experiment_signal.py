from types import SimpleNamespace

import numpy as np
import pytest

from respondiff_stats.metrics.experiments import experiment_findings
from respondiff_stats.study import Experiment


def signal(effect, seed, n=700):
    """A noisy script whose answer follows the first of the block's three features."""
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(n, 3))
    base, repeated = effect * features[:, 0] + rng.normal(0, 0.2, (2, n))
    changed = effect * np.roll(features[:, 0], 1) + rng.normal(0, 0.2, n)
    moves = (base + repeated) / 2 - changed
    experiment = Experiment(
        "arm", "belief", "network", np.arange(n), abs(changed - base), abs(repeated - base), moves
    )
    profiles = SimpleNamespace(features=features, blocks={"network": np.ones(3, bool)})
    *_, finding = experiment_findings(profiles, SimpleNamespace(counts=np.ones((1, n))), experiment)
    return finding


def test_an_effect_that_noise_hides_from_the_shift_shows_in_its_direction():
    findings = [signal(0.06, seed) for seed in range(100)]
    assert all(each.ci_low > 0 for each in findings)
    assert np.mean([each.estimate for each in findings]) == pytest.approx(0.06, abs=0.005)


def test_noise_alone_rarely_shows_a_signal():
    assert np.mean([signal(0, seed).ci_low > 0 for seed in range(400)]) <= 0.05


@np.errstate(divide="ignore", invalid="ignore")
def test_a_block_on_which_only_two_differ_gives_a_reason():
    experiment = Experiment("arm", "belief", "network", np.arange(50), *np.ones((3, 50)))
    profiles = SimpleNamespace(features=np.eye(50, 2), blocks={"network": np.ones(2, bool)})
    draws = SimpleNamespace(counts=np.ones((1, 50)))
    *_, finding = experiment_findings(profiles, draws, experiment)
    assert "rare" in finding.note
