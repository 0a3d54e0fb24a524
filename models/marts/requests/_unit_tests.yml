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

  - name: formats_are_the_same_only_if_their_profiles_and_their_questions_are
    model: dim_formats
    given:
      - input: ref('stg_formats')
        rows:
          - {study: s, format: first, position: 1}
          - {study: s, format: reversed, position: 2}
          - {study: s, format: copy, position: 3}
      - input: ref('int_profile_texts')
        rows:
          - {study: s, format: first, respondent_id: a, profile: "Age: 40"}
          - {study: s, format: reversed, respondent_id: a, profile: "Age: 40"}
          - {study: s, format: copy, respondent_id: a, profile: "Age: 40"}
      - input: ref('int_question_texts')
        rows:
          - {study: s, format: first, after_profile: "1 = No, 2 = Yes"}
          - {study: s, format: reversed, after_profile: "1 = Yes, 2 = No"}
          - {study: s, format: copy, after_profile: "1 = No, 2 = Yes"}
    expect:
      rows:
        - {format: first, same_as: null}
        - {format: reversed, same_as: null}
        - {format: copy, same_as: first}
