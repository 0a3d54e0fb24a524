models:
  - name: dim_templates
    description: One row per study and prompt template.
    data_tests:
      - unique_key:
          arguments: {columns: [study, template]}
    columns:
      - &study {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - {name: template, data_type: varchar, description: "The template's name."}
      - {name: text, data_type: varchar, description: "The wording in use."}
      - {name: is_custom, data_type: boolean, description: "study.yml replaces the default."}

  - name: dim_formats
    description: One row per prompt format of a study that has models.
    data_tests:
      - unique_key:
          arguments: {columns: [study, format]}
    columns:
      - *study
      - {name: format, data_type: varchar, description: '{{ doc("format") }}'}
      - {name: position, data_type: integer, description: '{{ doc("position") }}'}
      - name: experiment
        data_type: varchar
        description: "`omit`, `swap`, or `repeat` for their control; null for a plain format."
      - name: experiment_block
        data_type: varchar
        description: "The block that is omitted or swapped."
      - name: base_format
        data_type: varchar
        description: "The format that an experiment varies."
      - name: same_as
        data_type: varchar
        description: "The earlier format with the same prompts. When set, this one is not asked."

  - name: fct_calls
    description: One row per journalled call, failed and stale ones included.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, attempt]}
    columns:
      - *study
      - &request_id {name: request_id, data_type: varchar, description: '{{ doc("request_id") }}'}
      - {name: attempt, data_type: integer, description: "Which try at this request, from 1."}
      - &kind {name: kind, data_type: varchar, description: '{{ doc("request_kind") }}'}
      - {name: arm, data_type: varchar, description: "The arm that the call is booked to."}
      - name: is_stale
        data_type: boolean
        description: "Today's plan no longer holds this request, so the reply is not scored."
      - name: status
        data_type: varchar
        description: "As in fct_responses, or `stale` for a reply that is not read."
      - name: served_model
        data_type: varchar
        description: "The model name that the reply reported."
      - {name: asked_at, data_type: timestamp, description: "When the call was made, in UTC."}
      - {name: token_limit, data_type: integer, description: "The output limit that was sent."}
      - name: input_tokens
        data_type: integer
        description: "Prompt tokens, cached ones included."
      - name: cached_tokens
        data_type: integer
        description: "Prompt tokens billed at the cache rate."
      - name: output_tokens
        data_type: integer
        description: "Billed output tokens, reasoning included."
      - name: reasoning_tokens
        data_type: integer
        description: "Output tokens spent on reasoning."
      - name: cost_usd
        data_type: double
        description: "What the call cost; null when the price is unknown."
      - {name: is_batch, data_type: boolean, description: "Sent through the Batch API."}
      - {name: error, data_type: varchar, description: "Why the call failed."}
      - name: is_permanent
        data_type: boolean
        description: "The server rejected the request itself, so it is not sent again as it is."
      - name: is_outdated
        data_type: boolean
        description: "An earlier release was content with this reply, and this one is not."

  - name: fct_requests
    description: One row per distinct call in today's plan.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}
    columns:
      - *study
      - *request_id
      - *kind
      - {name: arm, data_type: varchar, description: "The first arm that needs this call."}
      - &model {name: model, data_type: varchar, description: '{{ doc("model") }}'}
      - &respondent_id {name: respondent_id, data_type: varchar, description: '{{ doc("respondent_id") }}'}
      - &replicate {name: replicate, data_type: integer, description: '{{ doc("replicate") }}'}
      - &prompt_id {name: prompt_id, data_type: varchar, description: '{{ doc("prompt_id") }}'}
      - {name: prompt_characters, data_type: integer, description: "The length of both messages."}
      - &status {name: status, data_type: varchar, description: '{{ doc("status") }}'}
      - {name: attempts, data_type: integer, description: "Calls journalled so far."}
      - {name: is_due, data_type: boolean, description: "The next `ask` would send it."}
      - {name: token_limit, data_type: integer, description: "The output limit to send it with."}
      - name: hold
        data_type: varchar
        description: "`outdated` waits for `ask --replace-stale`, `rejected` for `--retry-rejected`."

  - name: fct_pending_requests
    description: One row per call that the next `ask` would send, with its messages.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}
    columns:
      - *study
      - *request_id
      - *kind
      - {name: arm, data_type: varchar, description: "The first arm that needs this call."}
      - *model
      - *respondent_id
      - *replicate
      - *prompt_id
      - *status
      - {name: attempts, data_type: integer, description: "Calls journalled so far."}
      - {name: system_message, data_type: varchar, description: "The system message, as sent."}
      - {name: user_message, data_type: varchar, description: "The user message, as sent."}
      - name: options
        data_type: "varchar[]"
        description: "The legal answers; null when they are open-ended."
      - name: prefix_characters
        data_type: integer
        description: "How much of the user message a respondent's calls share."

  - name: fct_arm_usage
    description: One row per arm and kind of request, with its progress and spending.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, arm]}
    columns:
      - *study
      - *kind
      - name: arm
        data_type: varchar
        description: "The arm that calls are booked to, which may have left the plan."
      - *model
      - {name: planned, data_type: bigint, description: "Distinct calls in today's plan."}
      - name: answered
        data_type: bigint
        description: "Of those, how many have a readable answer."
      - {name: pending, data_type: bigint, description: "How many were never sent."}
      - {name: invalid, data_type: bigint, description: "How many have only unreadable replies."}
      - {name: truncated, data_type: bigint, description: "How many hit the token limit."}
      - {name: refused, data_type: bigint, description: "How many the model refused."}
      - {name: failed, data_type: bigint, description: "How many ended in an error."}
      - {name: due, data_type: bigint, description: "How many the next `ask` would send."}
      - name: calls
        data_type: bigint
        description: "Journalled calls, retries and stale ones included."
      - name: stale_calls
        data_type: bigint
        description: "Replies to requests that have left the plan."
      - {name: input_tokens, data_type: bigint, description: "Prompt tokens of all calls."}
      - {name: output_tokens, data_type: bigint, description: "Billed output tokens of all calls."}
      - name: reasoning_tokens
        data_type: bigint
        description: "Output tokens spent on reasoning."
      - name: cost_usd
        data_type: double
        description: "The cost of the calls whose price is known."
      - name: unpriced_calls
        data_type: bigint
        description: "Replies that `cost_usd` leaves out."
      - name: served_models
        data_type: "varchar[]"
        description: "The model names that current replies reported."
      - name: has_model_changed
        data_type: boolean
        description: "More than one model answered for this arm."
