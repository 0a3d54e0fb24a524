title: Default effects (Twin-2K-500)
note: >-
  600 US adults and their LLM twins in two randomised experiments of the Twin-2K-500 Mega Study
  (arXiv:2509.19088). The conditions' texts are summaries; the questionnaire has the wording.

survey:
  file: qualtrics.csv
  url: https://raw.githubusercontent.com/TianyiPeng/Twin-2K-500-Mega-Study/a91f8857c4d9933f956a5d48866f58facdad0e0e/.dat/default_eric/raw_data/response.csv
  sha256: 1eefaaab60f5a514b2b3fc344c16e875caefbe14cbda3bba413fffe5f15de25e
  id: TWIN_ID
  join:
    - file: profiles.csv
      url: https://raw.githubusercontent.com/cotycolson-sudo/twin2k-business-intelligence/af606c0422207708c06004e37c8c2962171e6f3d/data/processed/twin2k_flat.csv
      sha256: 8b32eaa150bed31d7e1b1e98cc38fb2e503801db681abf854d5205e74d53f4b0
      id: pid
  # The export has one column for each condition.
  derive:
    green_default: if(OPTOUT_Green is null, 0, 1)
    organ_default: if(OPTOUT_Organ is null, 0, 1)
    green: coalesce(OPTIN_Green - 1, 2 - OPTOUT_Green)
    donor: coalesce(OPTIN_Organ - 1, 2 - OPTOUT_Organ)

profile:
  demographics:
    gender: {label: Gender, column: gender, nominal: true}
    age: {label: Age, column: age, values: {1: 18-29, 2: 30-49, 3: 50-64, 4: 65+}}
  attitudes:
    political_leaning:
      label: Political leaning
      column: political_views
      values: {1: Very liberal, 2: Liberal, 3: Moderate, 4: Conservative, 5: Very conservative}
    green_values: {label: Green values, column: score_GREEN, range: [1, 5]}

treatments:
  green_default:
    label: Default supplier
    column: green_default
    values: {0: Conventional, 1: Green}
    control: 0
    text:
      0: Your new flat comes with a conventional supplier at $32 a month. A green one offers $39.
      1: Your new flat comes with a green supplier at $39 a month. A conventional one offers $32.
  organ_default:
    label: Donor default
    column: organ_default
    values: {0: Opt in, 1: Opt out}
    control: 0
    text:
      0: In your new state, nobody is an organ donor unless they choose to be.
      1: In your new state, everybody is an organ donor unless they choose not to be.

outcomes:
  green:
    question: Which supplier do you end up with?
    column: green
    values: {0: The conventional one, 1: The green one}
    treatment: green_default
  donor:
    question: What do you choose?
    column: donor
    values: {0: Not to be a donor, 1: To be a donor}
    treatment: organ_default

imports:
  twins:
    file: paired.csv
    url: https://raw.githubusercontent.com/TianyiPeng/Twin-2K-500-Mega-Study/a91f8857c4d9933f956a5d48866f58facdad0e0e/mega_study_evaluation/default_eric/test/Defaults%20default%20persona%20meta%20analysis%20individual%20level.csv
    sha256: 6b370e1107139a5fff1e6e58b0b116a509e0902d4baacbf4385a17d5a6aa3789
    id: TWIN_ID
    where: respondent_type = 'twin'
    long: {column: variable_name, value: value}
    columns: {green: target_behavior_green, donor: target_behavior_organ}
    asked: together
    saw_more: true
