import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examples.generator import PAPER_DIR, STUDIES, generate, write_study
from examples.generator.marginals import with_moments
from respondiff.workspace import open_workspace


@pytest.mark.parametrize("study", STUDIES)
def test_the_committed_files_are_the_generators_output(study, tmp_path):
    generate(study).write(tmp_path)
    for name in ("survey.csv", "controls.csv"):
        pd.testing.assert_frame_equal(
            pd.read_csv(tmp_path / name), pd.read_csv(PAPER_DIR / study / name)
        )


def test_a_variant_has_the_size_and_settings_asked_for_and_asks_no_model(tmp_path):
    write_study("climate-change", tmp_path, respondents=30, seed=1, analysis={"resamples": 0})
    (study,) = open_workspace(tmp_path).studies
    assert (study.config.synthetic, study.config.models) == (True, {})
    assert study.config.analysis.resamples == 0
    survey = pd.read_csv(tmp_path / "survey.csv")
    assert len(survey) == 30
    assert not survey.age.equals(generate("climate-change", 30, seed=2).survey.age.astype(int))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(mean=st.floats(2, 6), sd=st.floats(0.6, 2))
def test_a_marginal_has_the_moments_asked_for(mean, sd):
    codes = with_moments(1, 7, mean, sd).assign(np.linspace(-3, 3, 5000))
    assert (codes.mean(), codes.std()) == pytest.approx((mean, sd), abs=0.01)


@pytest.mark.parametrize("study", STUDIES)
def test_perfect_samplers_have_the_humans_slopes_and_independent_answers(study):
    drawn = generate(study, respondents=20_000, seed=5)
    features = drawn.profiles.fillna(drawn.profiles.median())
    features = np.column_stack([(features - features.mean()) / features.std(), np.ones(20_000)])

    def regress(table):
        answers = table.filter(regex="^(belief|sharing)_").astype(float)
        answers /= answers.std()
        slopes = np.linalg.lstsq(features, answers)[0]
        residuals = np.corrcoef(answers - features @ slopes, rowvar=False)
        return slopes[:-1], residuals[np.triu_indices_from(residuals, 1)]

    human_slopes, human_links = regress(drawn.survey)
    sampler_slopes, sampler_links = regress(drawn.controls.query("control == 'sampler_1'"))
    assert np.abs(human_slopes).max() > 0.15
    assert sampler_slopes == pytest.approx(human_slopes, abs=0.045)
    assert np.abs(sampler_links).max() < 0.04 < human_links.min()
