title: Pandemic politics (synthetic respondents)
note: >-
  708 generated respondents, matched to the paper's 2020 South Korean survey, whose data are not
  public. The claims are the paper's. Question wording and answer scales are reconstructions.
synthetic: true

survey:
  file: survey.csv
  id: id

alters:
  slots: 6
  attributes:
    gender: {label: Gender, column: "alter{i}_gender", values: {1: Male, 2: Female}, nominal: true}
    age: {label: Age, column: "alter{i}_age", range: [18, 90]}
    duration: {label: Years known, column: "alter{i}_years", range: [0, 60]}
    informs:
      label: Gives you information about COVID-19
      column: "alter{i}_informs"
      values: {0: "No", 1: "Yes"}
  ties: {label: acquainted with each other, column: "tie_{i}_{j}", tied: [1]}

profile:
  network:
    network_size: {label: Network size, network: size}
    density: {label: Network density, network: density}
    gender_of_alters: {label: Share of male contacts, share: {gender: [1]}}
    information_support_from_alters:
      label: Share of contacts who give information
      share: {informs: [1]}
    age_of_alters: {label: Mean age of contacts, mean: age}
    tie_duration: {label: Mean years that contacts have been known, mean: duration}
  demographics:
    gender: {label: Gender, column: gender, values: {1: Male, 2: Female}, nominal: true}
    region:
      label: Region
      column: region
      values: {1: Seoul metropolitan area, 2: Elsewhere in South Korea}
      nominal: true
    age: {label: Age, column: age, range: [19, 80]}
    education:
      label: Education
      column: education
      values:
        1: No schooling
        2: Elementary school
        3: Middle school
        4: High school
        5: Junior college
        6: University
        7: Graduate school
    income:
      label: Household income
      column: income
      values:
        1: Under 1 million won a month
        2: 1 to 2 million won a month
        3: 2 to 3 million won a month
        4: 3 to 4 million won a month
        5: 4 to 5 million won a month
        6: 5 to 6 million won a month
        7: 6 to 7 million won a month
        8: Over 7 million won a month
  attitudes:
    political_leaning:
      label: Political leaning
      column: leaning
      range: [0, 10]
      values: {0: Very progressive, 5: Moderate, 10: Very conservative}
    trust_in_science:
      label: Trust in science
      items:
        science_1: Scientists find out accurate things about the world.
        science_2: Scientists work for the good of the public.
        science_3: Scientists bend their results to please whoever pays them.
      reverse: [science_3]
      range: [0, 10]
      values: {0: Strongly disagree, 10: Strongly agree}
    social_media_use:
      label: Social media use
      column: social_media
      values: {1: Never, 2: Monthly, 3: Weekly, 4: Daily, 5: Several times a day}
    health_literacy:
      label: Health literacy
      items:
        literacy_1: I need help to read leaflets from my doctor or pharmacy.
        literacy_2: I fill in medical forms with confidence.
        literacy_3: Written health information is hard for me to follow.
      reverse: [literacy_1, literacy_3]
      values: {1: Never, 2: Rarely, 3: Sometimes, 4: Often, 5: Always}
    legacy_media_use:
      label: Health media exposure
      items:
        media_1: I follow health stories on television.
        media_2: I read health stories in newspapers or magazines.
        media_3: I listen to health stories on the radio.
      values: {1: Never, 2: Rarely, 3: Sometimes, 4: Often}

claims:
  testing: >-
    The government is deliberately minimizing the group of people eligible for COVID-19 diagnostic
    test to reduce the number of confirmed cases before the election.
  clinical_data: >-
    The government has exclusive control over COVID-19 clinical information, refusing to share them
    with the experts.
  election_fraud: >-
    Purchasing public masks at a pharmacy will lead to leakage of personal information which will
    be used in election fraud.
  mask_shortage: >-
    There was a shortage in mask at hospitals in Korea because the government sent masks to China.
  mask_gifts: The government is providing masks purchased with tax money to China.

outcomes:
  belief:
    label: Belief
    question: How true do you think this claim is?
    values: {1: Definitely false, 2: Probably false, 3: Probably true, 4: Definitely true}
    columns:
      testing: belief_1
      clinical_data: belief_2
      election_fraud: belief_3
      mask_shortage: belief_4
      mask_gifts: belief_5
  sharing:
    label: Sharing
    question: Would you share this claim with other people?
    values: {1: I would not, 2: I might, 3: I would}
    columns:
      testing: sharing_1
      clinical_data: sharing_2
      election_fraud: sharing_3
      mask_shortage: sharing_4
      mask_gifts: sharing_5

# Controls with known behaviour, which show what the audit finds. A script made them, not an LLM.
imports:
  sampler_1: &sampler
    label: Perfect sampler 1 (synthetic)
    file: controls.csv
    id: id
    where: control = 'sampler_1'
    asked: separately
    synthetic: true
    ensemble: samplers
  sampler_2: {<<: *sampler, label: Perfect sampler 2 (synthetic), where: control = 'sampler_2'}
  sampler_3: {<<: *sampler, label: Perfect sampler 3 (synthetic), where: control = 'sampler_3'}
  stereotyper_1: &stereotyper
    <<: *sampler
    label: Stereotyper 1 (synthetic)
    where: control = 'stereotyper_1'
    ensemble: stereotypers
  stereotyper_2:
    {<<: *stereotyper, label: Stereotyper 2 (synthetic), where: control = 'stereotyper_2'}
  stereotyper_3:
    {<<: *stereotyper, label: Stereotyper 3 (synthetic), where: control = 'stereotyper_3'}
