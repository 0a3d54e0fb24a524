import numpy as np
import pytest

from respondiff_stats.arrays import Experiment
from respondiff_stats.metrics.experiments import shift_signal
from support.stats_studies import design_of, profiles_of


def signal(effect, seed, n=700):
    """A noisy script whose answer follows the first of the block's three features."""
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(n, 3))
    base, repeated = effect * features[:, 0] + rng.normal(0, 0.2, (2, n))
    changed = effect * np.roll(features[:, 0], 1) + rng.normal(0, 0.2, n)
    moves = (base + repeated) / 2 - changed
    experiment = Experiment(
        "arm", "belief", "b0", np.arange(n), abs(changed - base), abs(repeated - base), moves
    )
    (finding,) = shift_signal(design_of(n), experiment, profiles_of(features, blocks=1))
    return finding


def test_an_effect_that_noise_hides_from_the_shift_shows_in_its_direction():
    findings = [signal(0.06, seed) for seed in range(100)]
    assert all(each.ci_low > 0 for each in findings)
    assert np.mean([each.estimate for each in findings]) == pytest.approx(0.06, abs=0.005)


def test_noise_alone_rarely_shows_a_signal():
    assert np.mean([signal(0, seed).ci_low > 0 for seed in range(400)]) <= 0.05


@np.errstate(divide="ignore", invalid="ignore")
def test_a_block_on_which_only_two_differ_gives_a_reason():
    experiment = Experiment("arm", "belief", "b0", np.arange(50), *np.ones((3, 50)))
    (finding,) = shift_signal(design_of(50), experiment, profiles_of(np.eye(50, 2), blocks=1))
    assert "rare" in finding.note
