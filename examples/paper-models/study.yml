title: The paper's 13 model configurations (synthetic respondents)
note: A small generated survey, here only so that the models can be priced and tried.
synthetic: true

# Copy this block into your own study, or try it here:
#   respondiff plan DIR                  prices it, with no key and no call
#   respondiff ask DIR --max-calls 100   a pilot
# Delete the entries that you have no key for. Keys go in the environment or in DIR/.env:
# OPENAI_API_KEY, DEEPSEEK_API_KEY, XAI_API_KEY and OPENROUTER_API_KEY.
#
# As of January 2027, seven of the 13 are retired. To use a successor, change `model` as the
# comment says; an entry with `<<` follows the one that it names. A successor's answers are not
# the paper's. DeepSeek and xAI may answer a retired name with its successor, and no error, so
# `plan` prices it as that.
models:
  # Reasoning models
  gpt-5_1: # Shuts down on 2027-04-01. Newer: gpt-6.3-astra.
    label: GPT-5.1
    provider: openai
    model: gpt-5.1
    reasoning: native
    params: {reasoning_effort: medium} # It does not reason by default. The paper names no effort.
  gpt-5-mini: # RETIRED on 2026-12-11. Newer: gpt-6-luna.
    label: GPT-5-mini
    provider: openai
    model: gpt-5-mini
    reasoning: native
  deepseek-reasoning: # RETIRED on 2026-07-24. Successor: deepseek-flash.
    label: DeepSeek-V3, reasoning
    provider: deepseek
    model: deepseek-reasoner
    reasoning: native
  grok-reasoning: # RETIRED on 2026-05-15. Successor: grok-4.3.
    label: Grok-4.1-fast, reasoning
    provider: xai
    model: grok-4-1-fast-reasoning
    reasoning: native
  olmo-think: # Has no listed price: add `price: {input: ..., output: ...}` to use --budget.
    label: OLMo-3.1-32B-Think
    provider: openrouter
    model: allenai/olmo-3.1-32b-think
    reasoning: native

  # Chat models, zero-shot
  gpt-4_1-mini: &gpt # Shuts down on 2027-01-14. Newer: gpt-6-luna.
    label: GPT-4.1-mini
    provider: openai
    model: gpt-4.1-mini
  deepseek: &deepseek # RETIRED on 2026-07-24. Successor: deepseek-flash.
    label: DeepSeek-V3
    provider: deepseek
    model: deepseek-chat
  grok: &grok # RETIRED on 2026-05-15. Successor: grok-4.3, with params: {reasoning_effort: none}.
    label: Grok-4.1-fast
    provider: xai
    model: grok-4-1-fast-non-reasoning
  olmo: &olmo # Has no listed price, like olmo-think.
    label: OLMo-3.1-32B-Instruct
    provider: openrouter
    model: allenai/olmo-3.1-32b-instruct

  # The same chat models, with chain of thought
  gpt-4_1-mini-cot: {<<: *gpt, label: "GPT-4.1-mini, CoT", reasoning: cot}
  deepseek-cot: {<<: *deepseek, label: "DeepSeek-V3, CoT", reasoning: cot} # RETIRED
  grok-cot: {<<: *grok, label: "Grok-4.1-fast, CoT", reasoning: cot} # RETIRED
  olmo-cot: {<<: *olmo, label: "OLMo-3.1-32B-Instruct, CoT", reasoning: cot}

survey: {file: survey.csv, id: id}

alters:
  slots: 3
  attributes:
    age: {label: Age, column: "alter{i}_age", range: [18, 90]}
  ties: {column: "tie_{i}_{j}", tied: [1]}

profile:
  network:
    network_size: {label: Network size, network: size}
    density: {label: Network density, network: density}
    age_of_alters: {label: Mean age of contacts, mean: age}
  demographics:
    gender: {label: Gender, column: gender, values: {1: Male, 2: Female}, nominal: true}
    age: {label: Age, column: age, range: [18, 90]}
  attitudes:
    trust_in_science:
      label: Trust in science
      items:
        science_1: Scientists find out accurate things about the world.
        science_3: Scientists bend their results to please whoever pays them.
      reverse: [science_3]
      values: {1: Strongly disagree, 2: Disagree, 3: Agree, 4: Strongly agree}

claims:
  bluetooth: Vaccinated individuals emit Bluetooth signals
  bracelet: Diabetes can be treated by wearing a copper bracelet

outcomes:
  belief:
    question: How accurate do you think this claim is?
    range: [1, 7]
    values: {1: Not at all accurate, 7: Very accurate}
    columns: {bluetooth: belief_2, bracelet: belief_4}
  sharing:
    question: How likely are you to share this claim with other people?
    range: [1, 7]
    values: {1: Not at all likely, 7: Very likely}
    columns: {bluetooth: sharing_2, bracelet: sharing_4}
