with

variables as (select * from {{ ref('dim_variables') }}),

-- Many chains cite the same set of variables.
chains as (
    select
        study,
        arm,
        method,
        list_sort(retained) as retained,
        count(retained) as coded
    from ({{ chains_by_arm(ref('int_reasoning_chains'), ref('int_item_labels')) }})
    group by all
),

subjects as (
    select
        study,
        block,
        block_label,
        variable as feature,
        label,
        [variable] as variables
    from variables
    union all by name
    select
        study,
        block,
        block_label,
        block_label as label,
        list(variable) as variables
    from variables
    group by study, block, block_label
)

select
    study,
    chains.arm,
    chains.method,
    subjects.block,
    subjects.block_label,
    subjects.feature,
    subjects.label,
    sum(chains.coded)::bigint as coded_chains,
    sum(if(list_has_any(chains.retained, subjects.variables), chains.coded, 0))::bigint
        as citing_chains,
    citing_chains / nullif(coded_chains, 0) as citing_share  -- noqa: RF02
from chains
inner join subjects using (study)
group by
    study, chains.arm, chains.method,
    subjects.block, subjects.block_label, subjects.feature, subjects.label
