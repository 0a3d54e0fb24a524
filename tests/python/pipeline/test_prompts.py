import hashlib

import pytest

from respondiff.config.formats import Format, resolve_formats
from respondiff.config.templates import check_templates
from support.studies import query, run_cli

NETWORK = """Network:
- The personal contacts that the respondent named:
  - Contact 1: Sex: Man; Age: 30
  - Contact 2: Sex: Woman
  - Contact 3: Sex: Woman; Age: 45
- Pairs of contacts who are friends: 1 and 2"""
PERSON = """Demographics:
- Age: 40
- Gender: Woman

Attitudes:
- Trust in science:
  - Scientists are honest: Agree
  - Science is a sham: Lean against"""


def profile(warehouse, layout, respondent="1", study="network"):
    sql = "select profile from intermediate.int_profile_texts "
    sql += "where study = ? and format = ? and respondent_id = ?"
    return query(warehouse, sql, study, layout, respondent)[0][0]


def request_ids(warehouse, study, arm):
    sql = "select request_id from fct_responses where study = ? and arm = ?"
    return {request_id for (request_id,) in query(warehouse, sql, study, arm)}


def test_the_network_comes_first_last_or_not_at_all(warehouse):
    assert profile(warehouse, "original") == f"{NETWORK}\n\n{PERSON}"
    assert profile(warehouse, "alternative_order") == f"{PERSON}\n\n{NETWORK}"
    assert profile(warehouse, "without_network") == PERSON


def test_composite_gives_one_score_per_variable(warehouse):
    assert profile(warehouse, "composite").splitlines() == [
        "Network:",
        "- Contacts: 3",
        "- Density: 50% of pairs of contacts are friends",
        "- Share of men: 33%",
        "- Mean age of contacts: 37.5",
        "",
        "Demographics:",
        "- Age: 40",
        "- Gender: Woman",
        "",
        "Attitudes:",
        "- Trust in science: 4.5 (scale from 1 = Disagree to 5 = Agree)",
    ]


def test_missing_answers_are_left_out(warehouse):
    assert profile(warehouse, "original", "2") == (
        "Network:\n- The respondent named no personal contacts.\n\n"
        "Demographics:\n- Gender: Man\n\n"
        "Attitudes:\n- Trust in science:\n  - Science is a sham: Disagree"
    )


def test_a_swap_deals_every_network_to_someone_else(warehouse):
    def parts(layout):
        return [profile(warehouse, layout, str(n)).split("\n\n", 1) for n in range(1, 13)]

    own, swapped = parts("original"), parts("swapped_network")
    assert sorted(each[0] for each in own) == sorted(each[0] for each in swapped)
    assert all(a[0] != b[0] and a[1] == b[1] for a, b in zip(own, swapped, strict=True))


def test_reordering_and_adding_a_row_changes_only_its_own_calls_and_one_swap(warehouse):
    for arm, lost in [("plain/original", 0), ("plain/composite", 0), ("plain/swapped_network", 4)]:
        before, after = (request_ids(warehouse, study, arm) for study in ("network", "grown"))
        assert (len(before - after), len(after - before)) == (lost, lost + 4)


def test_two_keys_for_one_model_share_their_calls(warehouse):
    plain = request_ids(warehouse, "network", "plain/original")
    assert plain == request_ids(warehouse, "network", "twin/original")
    assert not plain & request_ids(warehouse, "network", "thinker/original")
    assert not plain & request_ids(warehouse, "network", "plain/repeat")
    sql = "select count(*) from fct_pending_requests where study = 'network'"
    assert query(warehouse, sql) == [(2 * 6 * 48,)]


def test_request_ids_never_change(warehouse):
    """Paid replies are filed under these ids, so a change here makes every user pay again."""
    [(request_id, prompt_id, system, user)] = query(
        warehouse,
        """
        select request_id, prompt_id, system_message, user_message
        from fct_pending_requests join fct_responses using (study, request_id, arm, respondent_id)
        where study = 'network' and arm = 'plain/original' and respondent_id = '1'
            and outcome = 'belief' and claim = 'moon'
        """,
    )

    def sha256(text):
        return hashlib.sha256(text.encode()).hexdigest()

    assert user.endswith(
        "The moon is hollow.\n\nQuestion: How accurate is this?\n"
        "Choose a whole number from 1 to 7, where:\n1 = Not at all accurate\n7 = Very accurate\n\n"
        'Reply with JSON only, in the form {"answer": N}, where N is the number that the '
        "respondent would choose."
    )
    assert prompt_id == sha256(sha256(system) + sha256(user))[:32]
    assert request_id == "4ca3ace3f930841937b5b167fe621e19"


def test_users_text_reaches_the_prompt_as_typed(warehouse):
    odd = "{{ x }} {# {claim} {profile} 'a' \"b\" \\1 %s 한국어"
    [(system, user)] = query(
        warehouse,
        """
        select system_message, user_message
        from fct_pending_requests join fct_responses using (study, request_id, arm, respondent_id)
        where study = 'odd' and respondent_id = '1' and outcome = 'belief' and claim = 'moon'
        """,
    )
    assert system == "{{ x }} {#"
    assert f"- Gender: {odd}\n" in user
    whole = profile(warehouse, "original", study="odd")
    assert user == f'{odd}|{whole}|How accurate is this?|{{"answer": 1}}'


def test_a_format_that_repeats_another_is_not_asked(warehouse):
    sql = "select format, same_as from dim_formats where study = 'odd' order by position"
    assert query(warehouse, sql) == [("original", None), ("alternative_order", "original")]
    assert not request_ids(warehouse, "odd", "plain/alternative_order")


def test_plan_says_which_formats_and_models_repeat_another(workspace_dir):
    output = run_cli("plan", workspace_dir).stdout
    assert "odd: the format alternative_order is dropped" in output
    assert "network: twin makes the same requests as plain" in output


def test_questions_that_share_a_call_are_each_read_on_their_own_scale(warehouse):
    sql = "select outcome, status, answer from fct_responses "
    sql += "where study = 'one-prompt' and arm != 'human' and respondent_id = '1' order by outcome"
    assert query(warehouse, sql) == [("narrow", "invalid", None), ("wide", "answered", 70)]
    calls = query(warehouse, "select status from fct_calls where study = 'one-prompt'")
    assert calls == [("answered",)]


def test_samples_replicates_and_skipped_questions(warehouse):
    counts = [
        len(request_ids(warehouse, "sampled", f"{m}/original")) for m in ("all", "some", "frugal")
    ]
    assert counts == [48, 20, 47 * 2]


def test_experiments_and_second_keys_for_a_model_stay_out_of_ensembles(warehouse):
    sql = "select arm, count(*) from dim_ensemble_members where study = 'network' group by arm"
    assert dict(query(warehouse, sql)) == {
        f"ensemble/{name}": 2 for name in ("original", "alternative_order", "composite")
    }


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        (["orignal"], "Did you mean `original`"),
        (["original", "original"], "listed twice"),
        (["without_network"], "such as `original`"),
        (["original", {"x": Format(omit="nope")}], "the blocks are network, attitudes"),
        (["original", {"x": Format(omit="network", detail="composite")}], "stand alone"),
        ([{"repeat": Format()}], "reserved"),
    ],
)
def test_bad_formats_are_named(listed, message):
    with pytest.raises(ValueError, match=message):
        resolve_formats(listed, ["network", "attitudes"], ["network"])


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ({"usr": "x"}, "no template `usr`"),
        ({"user": "{claim} {question}"}, "must hold {profile}"),
        ({"user": "{profile} {claim} {question} {scale}"}, "cannot fill {scale}"),
        ({"user": "{profile} {claim} {question} {profile}"}, "only once"),
    ],
)
def test_bad_templates_are_named(templates, message):
    with pytest.raises(ValueError, match=message):
        check_templates(templates)
