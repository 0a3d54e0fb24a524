with

arms as (select * from {{ ref('int_arms') }}),

answering as (
    select
        study,
        arm,
        count(distinct [respondent_id, outcome]) as scores
    from {{ ref('fct_responses') }}
    where status = 'answered'
    group by study, arm
),

-- An arm that gave nothing is in no average. Until any has answered, the plan stands.
members as (
    select
        arms.*,
        answering.scores
    from arms
    left join answering using (study, arm)
    where arms.ensemble is not null
    qualify answering.scores is not null
        or count(answering.scores) over (partition by arms.study, arms.ensemble) = 0
),

ensembles as (
    select
        study,
        'ensemble/' || ensemble as arm,
        'ensemble' as kind,
        any_value(format) as format,
        'Average of ' || if(min(scores) < 0.9 * max(scores), 'up to ', '') || count(*)
        || if(count(format) > 0, ' models, ', ', ') || replace(ensemble, '_', ' ') as label,
        min(place) as place,
        if(bool_and(asked = 'together'), 'together', 'separately') as asked,
        bool_or(saw_more) as saw_more,
        bool_or(is_synthetic) as is_synthetic,
        sum(answers_averaged)::int as answers_averaged,
        list_sort(list(arm)) as members
    from members
    group by study, ensemble
    having count(*) > 1
),

all_arms as (
    select
        * exclude (ensemble, position),
        [arm] as members
    from arms
    union all by name
    select * from ensembles
)

select
    * exclude (place),  -- noqa: AM04
    {{ arm_position() }} as position
from all_arms
