title: Climate change (synthetic respondents)
note: >-
  377 generated respondents, matched to the paper's 2025 US survey, whose data are not public.
  The claims are the paper's. Question wording and answer scales are reconstructions.
synthetic: true

survey:
  file: survey.csv
  id: id

alters:
  slots: 15
  attributes:
    relationship:
      label: Relationship
      column: "alter{i}_relationship"
      values: {1: Family, 2: Not family}
      nominal: true
    closeness:
      label: Closeness
      column: "alter{i}_closeness"
      values: {1: Distant, 2: Not very close, 3: Fairly close, 4: Close, 5: Very close}
    climate:
      label: Talks climate with you
      column: "alter{i}_climate"
      values: &yes_no {0: "No", 1: "Yes"}

profile:
  network:
    network_size: {label: Network size, network: size, aliases: [number of contacts]}
    climate_discussant:
      label: Share of contacts who talk about climate
      share: {climate: [1]}
      aliases: [talks climate]
    relationship_with_alters:
      label: Share of contacts who are family
      share: {relationship: [1]}
      aliases: [family]
    tie_strength: {label: Mean closeness to contacts, mean: closeness, aliases: [closeness]}
    mutual_awareness:
      label: How well contacts know one another
      column: awareness
      values: {1: Not at all, 2: A little, 3: Fairly well, 4: Very well}
  demographics:
    gender:
      label: Gender
      column: gender
      values: {1: Male, 2: Female}
      nominal: true
      aliases: [male, female]
    race:
      label: Race
      column: race
      values: {1: White, 2: Black, 3: Another race}
      nominal: true
    age: {label: Age, column: age, range: [18, 90]}
    education:
      label: Education
      column: education
      values:
        1: Less than high school
        2: High school graduate
        3: Some college
        4: Associate's degree
        5: Bachelor's degree
        6: Graduate degree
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
    political_leaning:
      label: Political leaning
      column: leaning
      values: {1: Very liberal, 2: Liberal, 3: Moderate, 4: Conservative, 5: Very conservative}
      aliases: [liberal, conservative]
    systematic_processing:
      label: Systematic processing
      items:
        processing_1: I weigh the evidence before I accept a news story.
        processing_2: I compare what several sources say.
        processing_3: I skim the news without giving it much thought.
      reverse: [processing_3]
      values: {1: Strongly disagree, 2: Disagree, 3: Neither, 4: Agree, 5: Strongly agree}
    news_source:
      label: Main source of news
      column: news_source
      values: {1: Legacy media, 2: News websites, 3: Social media}
      nominal: true
      aliases: [legacy media, news websites]
    social_media_use:
      label: Number of social media platforms used
      column: platforms
      range: [0, 14]
      aliases: [social media]

claims:
  polar_bears: >-
    The increase in the global polar bear population from about 5,000 in the 1960s to over 25,000
    today proves that global warming is exaggerated or a hoax.
  paris: >-
    The Paris Climate Treaty hurts the U.S. while letting China and India pollute more, making it
    useless for protecting the environment.
  etna: >-
    A single eruption of Mount Etna releases more carbon dioxide than all human activity combined.

outcomes:
  belief:
    label: Belief
    question: Do you believe this claim?
    values: *yes_no
    columns: {polar_bears: belief_1, paris: belief_2, etna: belief_3}
  sharing:
    label: Sharing
    question: Would you share this claim with other people?
    values: *yes_no
    columns: {polar_bears: sharing_1, paris: sharing_2, etna: sharing_3}

# Real, very small LLMs. Their replies are recorded in journal/, so nothing is left to ask.
models:
  smollm2_135m:
    label: SmolLM2 135M
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    provider: local
    sample: 100
  smollm2_360m_cot:
    label: SmolLM2 360M with reasoning
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    provider: local
    reasoning: cot
    sample: 12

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
