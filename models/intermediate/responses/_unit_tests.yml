unit_tests:
  - name: each_item_of_a_call_is_read_on_its_own_scale
    model: int_survey_replies
    given:
      - input: ref('stg_replies')
        rows: [{study: s, request_id: r, content: '{"answers": {"1": 2, "2": 70}}'}]
      - input: ref('int_survey_calls')
        rows: [{study: s, request_id: r, prompt_id: p, model: m}]
      - input: ref('int_survey_prompts')
        format: sql
        rows: |
          select 's' as study, 'p' as prompt_id,
            [{number: 1, outcome: 'agree'}, {number: 2, outcome: 'warmth'}] as items
      - input: ref('int_scales')
        rows:
          - {study: s, owner_kind: outcome, owner: agree, has_range: true, low: 1, high: 5}
          - {study: s, owner_kind: outcome, owner: warmth, has_range: true, low: 10, high: 100}
      - input: ref('stg_models')
        rows: [{study: s, model: m, role: respondent}]
      - {input: "ref('int_readings')", rows: []}
    expect:
      rows: [{status: answered, answer: 2}, {status: answered, answer: 70}]
