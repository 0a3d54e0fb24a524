{{ config(materialized='view') }}

-- Whole respondents in a shuffled order, so that a capped pilot is a fair sample of every arm.
-- A respondent's prompts in one format follow each other, so that servers can reuse their prefix.
select
    *,  -- noqa: AM04
    {{ target_of('kind', 'model') }} as target,
    row_number() over (
        order by
            status = 'failed', status = 'invalid', hash(respondent_id), study, kind,
            {{ format_of_arm('kind', 'arm') }}, prompt_id, replicate, model
    ) as position
from {{ ref('fct_requests') }}
where is_due or hold is not null
