with

seen as (
    select
        study,
        role,
        model,
        bool_or(has_thought) as has_thought,
        max(dearest_call_usd) as dearest_call_usd,
        max(most_output_tokens) as most_output_tokens
    from {{ ref('int_journal_models') }}
    where is_same_identity
    group by study, role, model
),

models as (
    select
        declared.* replace (coalesce(declared.is_thinking, seen.has_thought, false) as is_thinking),
        seen.dearest_call_usd,
        seen.most_output_tokens
    from {{ ref('stg_models') }} as declared
    left join seen using (study, role, model)
)

select
    * replace (if(is_thinking, thinking_token_limit, token_limit) as token_limit),  -- noqa: AM04
    is_thinking and reasoning != 'native' as is_thinking_unasked
from models
