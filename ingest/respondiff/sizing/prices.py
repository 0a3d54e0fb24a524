"""What further simulations would cost, going by the calls that have been made."""

# A row for each arm. The price is null for an import, or where a call had none.
RESPONDENT_PRICES = """
    with
    asked as (
        select study, arm, count(distinct respondent_id) as people
        from fct_responses
        where status != 'pending'
        group by all
    )
    select study, arm, people, if(
        unpriced_calls = 0, cost_usd * (1 - stale_calls / nullif(calls, 0)) / people, null
    ) as price
    from asked
    left join (from fct_arm_usage where kind = 'survey') using (study, arm)
"""
