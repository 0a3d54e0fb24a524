{{ worth_and_cost(ref('fct_findings'), ref('fct_verdicts'), ref('fct_arm_usage')) }}
