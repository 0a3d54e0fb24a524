{{ config(materialized='view') }}

-- Whole respondents in a shuffled order, so that a capped pilot is a fair sample of every arm.
-- Those who were interviewed come first, since only they can show what a model is worth.
-- A respondent's prompts in one format follow each other, so that servers can reuse their prefix.
-- noqa: disable=RF02
select
    requests.*,  -- noqa: AM04
    {{ target_of('kind', 'model') }} as target,
    row_number() over (
        order by
            status = 'failed', status = 'invalid', is_sampled is false, hash(respondent_id),
            study, kind,
            {{ format_of_arm('kind', 'arm') }}, prompt_id, replicate, model
    ) as position
from {{ ref('fct_requests') }} as requests
left join {{ ref('stg_sampling') }} using (study, respondent_id)
where is_due or hold is not null
