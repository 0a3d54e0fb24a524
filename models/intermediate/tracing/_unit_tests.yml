unit_tests:
  - name: an_annotators_reply_must_hold_just_one_list_or_direction
    model: int_tracing_replies
    given:
      - input: ref('int_tracing_calls')
        rows:
          - {study: s, request_id: m, kind: mention}
          - {study: s, request_id: d, kind: direction}
          - {study: s, request_id: t, kind: trace}
      - input: ref('stg_replies')
        format: sql
        rows: |
          select
              's' as study, *, null::text as error, null::text as refusal,
              if(sequence = 8, 'length', 'stop') as finish_reason
          from (values
              ('m', 1, $$I'd say ["age", 'it\"s', "caf\u00e9"], "surely".$$),
              ('m', 2, '[]'),
              ('m', 3, '["age"] or ["race"]'),
              ('m', 4, '[age]'),
              ('m', 5, '["age", 3]'),
              ('m', 6, '[{"name": "age", "also": []}]'),
              ('m', 7, null),
              ('m', 8, '["age"]'),
              ('d', 9, '{"reasoning": "Not \"answer\": \"positive\".", "Answer": "Negative"}'),
              ('d', 10, 'not positive'),
              ('d', 11, '{"answer": "positive"} {"answer": "neutral"}'),
              ('d', 12, null),
              ('t', 13, '{"spans": []}'),
              ('t', 14, '<html>'),
              ('m', 15, '{"used": "age", "unused": ["gender"]}'),
              ('m', 16, 'Not ["gender"]; it relies on age.')
          ) as replies (request_id, sequence, content)
    expect:
      rows:
        - {sequence: 1, status: answered, names: '[age, "it\"s", café]'}
        - {sequence: 2, status: answered, names: "[]"}
        - {sequence: 3, status: invalid, names: null}
        - {sequence: 4, status: invalid, names: null}
        - {sequence: 5, status: invalid, names: null}
        - {sequence: 6, status: invalid, names: null}
        - {sequence: 7, status: invalid, names: null}
        - {sequence: 8, status: truncated, names: null}
        - {sequence: 9, status: answered, names: "[negative]"}
        - {sequence: 10, status: invalid, names: null}
        - {sequence: 11, status: invalid, names: null}
        - {sequence: 12, status: invalid, names: null}
        - {sequence: 13, status: answered, names: "[]"}
        - {sequence: 14, status: invalid, names: null}
        - {sequence: 15, status: invalid, names: null}
        - {sequence: 16, status: invalid, names: null}

  - name: kappa_is_one_for_full_agreement_and_null_for_a_single_label
    model: fct_label_agreement
    given:
      - input: ref('int_item_labels')
        format: csv
        rows: |
          study,subject,item_id,rater_kind,rater,labels
          varied,span,1,model,a,[positive]
          varied,span,1,model,b,[positive]
          varied,span,2,model,a,[neutral]
          varied,span,2,model,b,[neutral]
          varied,span,3,model,a,[negative]
          constant,span,1,model,a,[neutral]
          constant,span,1,model,b,[neutral]
          alone,span,1,model,a,[neutral]
    expect:
      rows:
        - {study: varied, estimate: 1, items: 2}
        - {study: constant, estimate: null, items: 1}
