title: Public health (synthetic respondents)
note: >-
  486 generated respondents, matched to the paper's 2023 US survey, whose data are not public.
  The claims are the paper's. Question wording and answer scales are reconstructions.
synthetic: true

survey:
  file: survey.csv
  id: id

alters:
  slots: 7
  attributes:
    gender: {label: Gender, column: "alter{i}_gender", values: {1: Male, 2: Female}, nominal: true}
    race: {label: Race, column: "alter{i}_race", values: {1: White, 2: Not white}, nominal: true}
    age: {label: Age, column: "alter{i}_age", range: [18, 90]}
    education:
      label: Education
      column: "alter{i}_education"
      values: &education
        1: Less than high school
        2: High school graduate
        3: Some college
        4: Associate's degree
        5: Bachelor's degree
        6: Graduate degree
    leaning:
      label: Political leaning
      column: "alter{i}_leaning"
      values: &leaning
        1: Very liberal
        2: Liberal
        3: Slightly liberal
        4: Moderate
        5: Slightly conservative
        6: Conservative
        7: Very conservative
  ties: {label: acquainted with each other, column: "tie_{i}_{j}", tied: [1]}

profile:
  network:
    network_size: {label: Network size, network: size}
    density: {label: Network density, network: density}
    gender_of_alters: {label: Share of male contacts, share: {gender: [1]}}
    race_of_alters: {label: Share of white contacts, share: {race: [1]}}
    age_of_alters: {label: Mean age of contacts, mean: age}
    education_level_of_alters: {label: Mean education of contacts, mean: education}
    political_leaning_of_alters: {label: Mean political leaning of contacts, mean: leaning}
  demographics:
    gender: {label: Gender, column: gender, values: {1: Male, 2: Female}, nominal: true}
    race:
      label: Race
      column: race
      values: {1: White, 2: Black, 3: Another race}
      nominal: true
    age: {label: Age, column: age, range: [18, 90]}
    education: {label: Education, column: education, values: *education}
    income:
      label: Household income
      column: income
      values:
        1: Under $25,000
        2: $25,000 to $49,999
        3: $50,000 to $74,999
        4: $75,000 to $99,999
        5: $100,000 to $149,999
        6: $150,000 or more
  attitudes:
    political_leaning: {label: Political leaning, column: leaning, values: *leaning}
    trust_in_science:
      label: Trust in science
      items:
        science_1: Scientists find out accurate things about the world.
        science_2: Scientists work for the good of the public.
        science_3: Scientists bend their results to please whoever pays them.
        science_4: I can rely on what science says about health.
      reverse: [science_3]
      values: {1: Strongly disagree, 2: Disagree, 3: Agree, 4: Strongly agree}
    social_media_use:
      label: Social media use
      column: social_media
      values:
        1: Under 30 minutes a day
        2: 30 to 60 minutes a day
        3: 1 to 2 hours a day
        4: 2 to 3 hours a day
        5: 3 to 4 hours a day
        6: 4 to 5 hours a day
        7: Over 5 hours a day
    health_literacy:
      label: Health literacy
      items:
        literacy_1: I need help to read leaflets from my doctor or pharmacy.
        literacy_2: I fill in medical forms with confidence.
        literacy_3: Written health information is hard for me to follow.
      reverse: [literacy_1, literacy_3]
      values: &frequency {1: Never, 2: Rarely, 3: Sometimes, 4: Often, 5: Always}
    legacy_media_use:
      label: Health media exposure
      items:
        media_1: I follow health stories on television.
        media_2: I read health stories in newspapers or magazines.
        media_3: I listen to health stories on the radio.
      values: *frequency

claims:
  ivermectin: >-
    Ivermectin pills, known as the antiparasitic drug, have been approved by the FDA to treat
    COVID-19
  bluetooth: Vaccinated individuals emit Bluetooth signals
  sunscreen: >-
    Most generic sunscreens on the market contain benzenes which are a cancer-causing agent
  bracelet: Diabetes can be treated by wearing a copper bracelet
  smoking: WHO has said smoking prevents people from getting infected with the novel coronavirus

outcomes:
  belief:
    label: Belief
    question: How accurate do you think this claim is?
    range: [1, 7]
    values: {1: Not at all accurate, 7: Very accurate}
    columns:
      ivermectin: belief_1
      bluetooth: belief_2
      sunscreen: belief_3
      bracelet: belief_4
      smoking: belief_5
  sharing:
    label: Sharing
    question: How likely are you to share this claim with other people?
    range: [1, 7]
    values: {1: Not at all likely, 7: Very likely}
    columns:
      ivermectin: sharing_1
      bluetooth: sharing_2
      sunscreen: sharing_3
      bracelet: sharing_4
      smoking: sharing_5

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
