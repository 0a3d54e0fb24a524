"""The paper's 1,032 nested Elastic Net fits: our kernel, scikit-learn and python-glmnet.

pip install python-glmnet  # building it needs gfortran
python -m benchmarks.fits
"""

import time
from functools import partial
from importlib.util import find_spec

import click
import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.baseline import (
    L1_RATIOS,
    Predictor,
    Survey,
    every_fit,
    paper_surveys,
    scikit_learn,
    time_sample,
)
from respondiff_stats.elastic_net import nested_r2


def glmnet(train: np.ndarray, y: np.ndarray, inner: np.ndarray, test: np.ndarray) -> np.ndarray:
    """Bare paths scored in NumPy, which is much faster than its own cross-validation."""
    from glmnet import ElasticNet

    def fit(rows: np.ndarray, **settings: object) -> ElasticNet:
        model = ElasticNet(standardize=False, n_splits=0, min_lambda_ratio=1e-3, **settings)
        return model.fit(train[rows], y[rows])

    candidates = []
    for ratio in L1_RATIOS:
        whole = fit(inner >= 0, alpha=ratio)
        errors = np.zeros(len(whole.lambda_path_))
        for fold in range(5):
            part = fit(inner != fold, alpha=ratio, lambda_path=whole.lambda_path_)
            predicted = train[inner == fold] @ part.coef_path_ + part.intercept_path_
            errors += np.mean((y[inner == fold, None] - predicted) ** 2, axis=0)
        best = errors.argmin()
        predicted = test @ whole.coef_path_[:, best] + whole.intercept_path_[best]
        candidates.append((errors[best], predicted))
    return min(candidates, key=lambda candidate: candidate[0])[1]


def time_kernel(surveys: list[Survey]) -> tuple[float, np.ndarray]:
    def fit(survey: Survey) -> np.ndarray:
        cells = survey.cells[None]
        return nested_r2(
            survey.features, survey.targets, survey.subsets, np.ones(cells.shape), cells
        )[0][0]

    with threadpool_limits(1):
        fit(surveys[0])  # Compiling, or loading the compiled code, is not timed.
        start = time.process_time()
        r2 = [fit(survey) for survey in surveys]
        seconds = time.process_time() - start
    return seconds, np.array([r2[index][s, t] for index, s, t in every_fit(surveys)])


@click.command()
@click.option("--sample", default=30, show_default=True, help="Fits that each peer runs.")
def main(sample: int) -> None:
    surveys = paper_surveys()
    seconds, r2 = time_kernel(surveys)
    print(f"respondiff: {seconds:.2f} CPU s for all {len(r2):,} fits")
    # At its default tolerance, scikit-learn now and then settles a near tie for the wrong penalty.
    peers: dict[str, Predictor] = {
        "scikit-learn": scikit_learn,
        "scikit-learn, tol=1e-8": partial(scikit_learn, tol=1e-8),
        "python-glmnet": glmnet,
    }
    for name, predict in peers.items():
        if predict is glmnet and not find_spec("glmnet"):
            print(f"{name}: not measured; pip install python-glmnet")
            continue
        peer_seconds, peer_r2 = time_sample(predict, surveys, sample)
        ratio, gap = peer_seconds / seconds, np.abs(peer_r2 - r2[:sample]).max()
        print(
            f"{name}: {peer_seconds:,.0f} CPU s (from {sample} fits), {ratio:,.0f} times as long; "
            f"R² differs by at most {gap:.1e}"
        )


if __name__ == "__main__":
    main()
