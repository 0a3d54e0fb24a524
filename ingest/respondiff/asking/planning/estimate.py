"""Estimates the tokens and dollars of calls that are due."""

from dataclasses import dataclass

from respondiff.asking.planning.backlog import Line
from respondiff.asking.spending.prices import BATCH_DISCOUNT, current_rates

CHARACTERS_PER_TOKEN = 4
CALLS_OF_A_PILOT = 5
SHORTEST_REPLY_TOKENS = {"none": 6, "cot": 50, "native": 50}
LONGEST_PLAIN_ANSWER_TOKENS = 20


@dataclass(frozen=True)
class Estimate:
    input_tokens: int
    output_tokens: tuple[int, int]
    cost: tuple[float, float] | None
    """None if the model has no known price."""
    is_observed: bool


def estimate(line: Line, is_batch: bool) -> Estimate:
    """From the model's own usage once a pilot has run; until then a range up to its limit."""
    target = line.target
    mode = "native" if line.is_thinking else target.model.reasoning
    limit = line.token_limit or 0
    is_observed = line.observed_calls >= CALLS_OF_A_PILOT
    if is_observed:
        input_tokens = line.due_characters * (line.tokens_per_character or 0)
        low = high = line.mean_output_tokens or 0
    else:
        input_tokens = line.due_characters / CHARACTERS_PER_TOKEN
        is_plain_answer = mode == "none" and line.kind != "mention"
        low = min(SHORTEST_REPLY_TOKENS[mode], limit)
        high = min(LONGEST_PLAIN_ANSWER_TOKENS, limit) if is_plain_answer else limit
    output_tokens = round(low * line.due), round(high * line.due)

    cost = None
    rates, highest = current_rates(target.model), target.highest_rates
    if rates and highest:
        share = BATCH_DISCOUNT if is_batch and target.has_batch_api else 1
        cost = (
            share * rates.cost(input_tokens, output_tokens[0]),
            share * highest.cost(input_tokens, output_tokens[1]),
        )
    return Estimate(round(input_tokens), output_tokens, cost, is_observed)


def total_cost(lines: list[Line], is_batch: bool) -> tuple[float, float] | None:
    """Of the lines that have a price."""
    costs = [cost for line in lines if (cost := estimate(line, is_batch).cost)]
    return (sum(low for low, _ in costs), sum(high for _, high in costs)) if costs else None
