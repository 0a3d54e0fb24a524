unit_tests:
  - name: a_checkouts_line_endings_do_not_reach_the_prompts
    model: dim_templates
    given:
      - input: ref('prompt_templates')
        format: sql
        rows: select 'user' as template, e'One\r\n\r\nTwo' as text
      - input: ref('annotation_templates')
        rows: []
      - input: ref('stg_templates')
        rows: []
      - input: ref('stg_studies')
        format: sql
        rows: select 's' as study, e'\n' as line_ending
    expect:
      format: sql
      rows: select 's' as study, 'user' as template, e'One\n\nTwo' as text, false as is_custom
