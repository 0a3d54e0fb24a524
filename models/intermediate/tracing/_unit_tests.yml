unit_tests:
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
