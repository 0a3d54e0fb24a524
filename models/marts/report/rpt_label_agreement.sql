select
    study,
    subject,
    raters,
    statistic,
    {{ label_from_key('subject') }} || 's, between ' || raters as label,
    if(statistic = 'kappa', 'Fleiss'' κ', 'Mean Jaccard') as statistic_label,
    round(estimate, 6) as estimate,
    items
from {{ ref('fct_label_agreement') }}
