title: The two-party vote in the 2016 ANES (Argyle et al. 2023, Study 2)
note: >-
  GPT-3's probabilities for each respondent's vote, from Study 2 of "Out of One, Many"
  (Political Analysis 31(3)).

survey:
  file: full_results_2016_2.csv
  url: https://raw.githubusercontent.com/wingated/out_of_one_many/683bf2576c9fec805a371bbb48c7d8492c7b53f9/Study2_Data/full_results_2016_2.csv
  sha256: f1c229264ba45cf22a09503f1a87f305c7976129fce632d0b74f2c16f269354e
  id: V160001_orig
  missing: [-9, -8, -7, -6, -5, -4, -2, -1]
  # The public file has no weights. To add them, get the ANES 2016 Time Series Study from the ANES,
  # save these four columns as design.csv, and remove each `# ` below.
  # join: [{file: design.csv, id: V160001_orig}]
  # weight: V160102
  # strata: V160201
  # cluster: V160202

profile:
  demographics:
    age: {label: Age, column: V161267, range: [18, 90]}
    gender: {label: Gender, column: V161342, nominal: true, values: {1: Male, 2: Female, 3: Other}}
    race:
      label: Race
      column: V161310x
      nominal: true
      values: {1: White, 2: Black, 3: Asian, 4: Native American, 5: Hispanic, 6: Other}
  attitudes:
    party:
      label: Party identification
      column: V161158x
      range: [1, 7]
      values: {1: Strong Democrat, 4: Independent, 7: Strong Republican}
    attends_church: {label: Attends church, column: V161244, values: {1: "Yes", 2: "No"}}

outcomes:
  vote:
    question: Who did you vote for in 2016?
    column: V162062x
    nominal: true
    values: {1: Hillary Clinton, 2: Donald Trump}
    missing: [3, 4, 5]

imports:
  gpt-3:
    file: full_results_2016_2.csv
    id: V160001_orig
    probabilities: {V162062x: {1: p_clinton, 2: p_trump}}
    asked: separately
    saw_more: true
