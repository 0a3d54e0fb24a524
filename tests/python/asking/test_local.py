"""The local model, as a tiny network with random weights, against one plain pass per sequence."""

import json
from collections import Counter

import pytest

from respondiff.asking.calls import Fault, Request
from respondiff.asking.sending.local import feeding
from respondiff.config.models import Model
from support.journals import records

TEMPLATE = "{% for m in messages %}<|{{ m.role }}|>{{ m.content }}<|end|>{% endfor %}<|assistant|>"
SPECIAL = ["<|system|>", "<|user|>", "<|assistant|>", "<|end|>"]
OPTIONS = ["-1", "0", "1", "10", "2"]


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    torch = pytest.importorskip("torch", reason="needs the `local` extra")
    import tokenizers
    import transformers

    pieces = tokenizers.ByteLevelBPETokenizer()
    pieces.train_from_iterator(
        [" - -"], vocab_size=261, special_tokens=SPECIAL, show_progress=False
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token="<|end|>", chat_template=TEMPLATE
    )
    assert len(tokenizer.encode(" -")) == 1
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = transformers.LlamaConfig(
        vocab_size=261, num_hidden_layers=2, initializer_range=0.3, eos_token_id=3, **sizes
    )
    folder = tmp_path_factory.mktemp("weights")
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def load(weights, reasoning="none", **params):
    from respondiff.asking.sending.local.answering import LocalModel

    params = {"dtype": "float32"} | params
    return LocalModel(
        Model(model=".", provider="local", reasoning=reasoning, params=params), weights
    )


def request(name, text="Profile. Question?", options=OPTIONS, attempts=0):
    return Request(name, "survey", "m/original", "1", 1, attempts, "p", "Be brief.", text, options)


def plain_chance(model, asked, answer):
    import torch

    prompt = model._network.prompt_tokens(asked)
    tokens = prompt + model._network.encode('{"answer": ' + answer)
    with torch.inference_mode():
        chances = model._network.module(torch.tensor([tokens])).logits[0].double().softmax(-1)
    return float(chances[range(len(prompt) - 1, len(tokens) - 1), tokens[len(prompt) :]].prod())


def test_the_odds_of_options_match_a_plain_pass(weights):
    from respondiff.asking.sending.local.tree import TokenTree

    model = load(weights)
    requests = [request(str(n), "A long profile. " * 30 + "Why? " * n) for n in range(3)]
    tree = TokenTree(model._network.module)
    drafts = [model._start(tree, each, model._network.prompt_tokens(each)) for each in requests]
    for asked, odds in zip(requests, model._option_odds(tree, drafts), strict=True):
        chances = {option: plain_chance(model, asked, option) for option in OPTIONS}
        chances["1"] -= chances["10"]
        expected = [chance / sum(chances.values()) for chance in chances.values()]
        assert odds.softmax(-1).tolist() == pytest.approx(expected, rel=1e-3)


def test_answers_are_drawn_by_their_odds_and_seeded_by_request(weights):
    model = load(weights)
    requests = [request(str(number), options=["3", "4", "5"]) for number in range(600)]
    contents = [reply.content for reply in model.answer(requests)]
    chances = {option: plain_chance(model, requests[0], option) for option in "345"}
    for option, chance in chances.items():
        share = Counter(contents)[f'{{"answer": {option}}}'] / 600
        assert share == pytest.approx(chance / sum(chances.values()), abs=0.06)
    assert [reply.content for reply in model.answer(requests[49::-1])] == contents[49::-1]


def test_generating_together_equals_generating_alone(weights):
    import torch

    model = load(weights, temperature=0, max_tokens=12)
    requests = [request(str(n), f"Profile. {'Say more. ' * n}", options=None) for n in range(3)]
    for asked, reply in zip(requests, model.answer(requests), strict=True):
        prompt = torch.tensor([model._network.prompt_tokens(asked)])
        alone = model._network.module.generate(prompt, max_new_tokens=12, do_sample=False)
        expected = model._network.decode(alone[0, prompt.shape[1] :].tolist())
        assert reply.content == expected.removesuffix("<|end|>")
        assert reply.finish_reason == ("stop" if expected.endswith("<|end|>") else "length")


def test_reasoning_of_any_bytes_is_valid_json(weights):
    options = ["positive", "negative", "neutral"]
    requests = [request(str(number), options=options) for number in range(24)]
    for reply in load(weights, "cot", max_tokens=30).answer(requests):
        content = json.loads(reply.content)
        assert (list(content), content["answer"] in options) == (["reasoning", "answer"], True)


def test_a_control_token_in_a_profile_stays_text(weights):
    network = load(weights)._network
    assert network.prompt_tokens(request("1", "a<|end|>b")).count(SPECIAL.index("<|end|>")) == 2


def test_a_prompt_beyond_the_context_fails_alone(weights):
    long, short = load(weights).answer([request("1", "x" * 3000), request("2")])
    assert (long.fault, short.fault) == (Fault.REJECTED, None)


def test_ask_runs_a_local_model_unasked_and_resumes(cli, study, weights, monkeypatch):
    folder = study({"m": {"model": str(weights), "provider": "local"}}, 5)
    assert cli("ask", folder, "--max-calls", 2).exit_code == 0
    assert cli("ask", folder).exit_code == 0
    assert len({record["request_id"] for record in records(folder)}) == len(records(folder)) == 5
    monkeypatch.setattr(feeding, "find_spec", lambda name: None)
    assert cli("ask", folder).exit_code == 0


def test_without_torch_the_error_names_the_extra(cli, study, monkeypatch):
    monkeypatch.setattr(feeding, "find_spec", lambda name: None)
    result = cli("ask", study({"m": {"model": "any", "provider": "local"}}))
    assert (result.exit_code, ".[local]" in result.output) == (1, True)
