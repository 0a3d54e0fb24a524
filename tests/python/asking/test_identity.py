import pytest

from respondiff.config.corpus import OlmoTrace
from respondiff.config.identity import model_identity, token_limit, trace_identity
from respondiff.config.models import Model
from respondiff.config.providers import PROVIDERS, Provider

SERVER = {"model": "m", "base_url": "http://gpu.example:9000/v1", "params": {"temperature": 1}}


# If one of these fails, every reply that users have bought has gone stale. Mend the code.
@pytest.mark.parametrize(
    ("config", "text"),
    [
        (
            {"model": "gpt-4.1-mini", "provider": "openai", "params": {"top_p": 0.9, "seed": 1}},
            '{"endpoint":"openai","model":"gpt-4.1-mini","settings":{"seed":1,"top_p":0.9}}',
        ),
        (
            SERVER,
            '{"endpoint":"http://gpu.example:9000/v1","model":"m","settings":{"temperature":1}}',
        ),
        (
            {"model": "m", "provider": "deepseek"},
            '{"endpoint":"deepseek","model":"m","settings":{"thinking":{"type":"disabled"}}}',
        ),
        (
            {"model": "m", "provider": "openrouter", "reasoning": "native"},
            '{"endpoint":"openrouter","model":"m","settings":{"reasoning":{"enabled":true}}}',
        ),
        ({"model": "m", "provider": "local"}, '{"endpoint":"local","model":"m","settings":{}}'),
        (
            {"model": "m", "provider": "local", "reasoning": "cot"},
            '{"endpoint":"local","model":"m","settings":{"reasoning":"cot"}}',
        ),
    ],
)
def test_identities_are_pinned(config, text):
    assert model_identity(Model(**config)) == text


def test_the_trace_identity_is_pinned():
    assert trace_identity(OlmoTrace(index="olmo", base_url="http://trace.example/")) == (
        '{"endpoint":"http://trace.example","model":"olmo",'
        '"settings":{"maximumDocumentsPerSpan":10,"maximumFrequency":1000000}}'
    )


@pytest.mark.parametrize(
    "edit",
    [
        {"params": {"temperature": 1.0}},
        {"params": {"temperature": 1, "max_tokens": 999, "top_p": None, "user": "me"}},
        {"params": {"temperature": 1, "max_completion_tokens": 999}},
        {"base_url": "http://gpu.example:9000/v1/"},
        {"base_url": "http://new.example/v1", "moved_from": "http://gpu.example:9000/v1/"},
        {"label": "Mine", "api_key_env": "KEY", "timeout": 5, "price": {"input": 1, "output": 2}},
        {"replicates": 3, "sample": 10, "attempts": 1, "reasoning": "native"},
    ],
)
def test_edits_that_keep_the_replies(edit):
    assert model_identity(Model(**SERVER | edit)) == model_identity(Model(**SERVER))


@pytest.mark.parametrize(
    "edit",
    [
        {"params": {"temperature": 0.99}},
        {"params": {}},
        {"params": {"temperature": 1, "reasoning_effort": "low"}},
        {"model": "m2"},
        {"base_url": "http://gpu.example:9001/v1"},
    ],
)
def test_edits_that_need_new_replies(edit):
    assert model_identity(Model(**SERVER | edit)) != model_identity(Model(**SERVER))


def test_a_provider_and_its_address_are_one_endpoint():
    by_address = Model(model="m", base_url="https://api.deepseek.com/v1")
    assert model_identity(by_address) == model_identity(Model(model="m", provider="deepseek"))


def test_every_call_has_a_token_limit():
    limits = [token_limit(Model(**SERVER, reasoning=mode)) for mode in ("none", "cot", "native")]
    assert limits == [256, 1024, 8192]
    assert token_limit(Model(**SERVER | {"params": {"max_completion_tokens": 7}})) == 7


def test_a_new_provider_keeps_the_replies_bought_at_its_address(monkeypatch):
    bought = model_identity(Model(**SERVER))
    monkeypatch.setitem(PROVIDERS, "gpu", Provider(SERVER["base_url"]))
    by_name = Model(model="m", provider="gpu", params=SERVER["params"])
    assert model_identity(by_name) == model_identity(Model(**SERVER)) == bought
