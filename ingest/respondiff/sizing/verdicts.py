"""The `sample` at which each model's open verdicts would be settled."""

import duckdb
import pandas as pd

from respondiff.sizing.prices import RESPONDENT_PRICES

SAMPLES = f"""
    with
    prices as ({RESPONDENT_PRICES}),
    arms as (
        select *, coalesce(model, arm) as simulator
        from dim_arms join prices using (study, arm)
        semi join (from dim_outcomes where not is_unvalidated and outcome = coalesce(?, outcome))
            using (study)
        where kind != 'human'
    ),
    compared as (
        select study, arm, outcome, max(n) as compared from fct_findings group by all
    ),
    -- Not everyone who is asked can be compared, so more must be asked than a verdict needs.
    needs as (
        select study, simulator, sampled,
            respondents_needed * least(people, sampled) / compared as exactly,
            pow(10, floor(log10(exactly)) - 1) as digit,
            (ceil(exactly / digit) * digit)::bigint as needed
        from fct_verdicts
        join arms using (study, arm)
        join compared using (study, arm, outcome)
        join dim_outcomes using (study, outcome)
        join dim_studies using (study)
        where respondents_needed is not null and option_of is null
    ),
    steps as (
        select study, simulator, needed as sample, needed <= sampled as is_in_reach,
            (sum(count(*)) over (own order by needed))::bigint as settled,
            (sum(count(*)) over own)::bigint as open_verdicts
        from needs
        group by study, simulator, needed, sampled
        window own as (partition by study, simulator)
    )
    select study, simulator, max(least(people, sampled)) as asked,
        coalesce(open_verdicts, 0) as open_verdicts,
        sample, settled, is_in_reach,
        if(
            count(price * sample) = count(*), sum(price * greatest(sample - people, 0)), null
        ) as price_usd
    from arms
    join dim_studies using (study)
    left join steps using (study, simulator)
    group by study, simulator, open_verdicts, sample, settled, is_in_reach
    order by study, min(position), sample
"""


def samples_to_settle(con: duckdb.DuckDBPyConnection, outcome: str | None) -> pd.DataFrame:
    """A row for each sample that settles more of them, or one with no sample if none is open."""
    return con.execute(SAMPLES, [outcome]).df()
