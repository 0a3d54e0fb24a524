select * from {{ ref('int_distance_findings') }}
union all
select * from {{ ref('int_agreement_findings') }}
union all
select * from {{ ref('int_prediction_findings') }}
union all
select * from {{ ref('int_experiment_findings') }}
