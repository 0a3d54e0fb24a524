synthetic: true
survey:
  file: survey.csv
  id: id
profile:
  about:
    number:
      label: Number
      column: number
    age:
      label: Age
      column: age
claims:
  c0: Claim c0.
outcomes:
  belief:
    question: Is it so?
    range:
    - 1
    - 7
    columns:
      c0: c0
formats:
- original
models:
  scripted:
    model: mock
    base_url: http://127.0.0.1:41117/v1
    price:
      input: 0
      output: 0
note: Generated respondents and scripted replies.
