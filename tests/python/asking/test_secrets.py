import pytest

from respondiff.asking.sending.keys import key_variable
from respondiff.asking.targets import targets_of
from respondiff.workspace import open_workspace
from support.mock_provider import Http, completion, error
from support.numbered import ANSWER, number_of

KEY = "sk-test/0123456789"
AMBIENT = {
    "OPENAI_API_KEY": "ambient-key",
    "OPENAI_ADMIN_KEY": "ambient-admin",
    "OPENAI_ORG_ID": "ambient-org",
    "OPENAI_PROJECT_ID": "ambient-project",
    "OPENAI_CUSTOM_HEADERS": "X-Token: ambient-header",
}


@pytest.mark.parametrize("flags", [[], ["--batch"]])
def test_nothing_from_openai_variables_reaches_another_host(
    cli, study, server, other_server, monkeypatch, flags
):
    for name, value in (AMBIENT | {"OPENAI_BASE_URL": other_server.url}).items():
        monkeypatch.setenv(name, value)
    assert cli("ask", study({"m": server.model(provider="openai")}), *flags).exit_code == 0
    assert server.seen
    assert "ambient" not in str(server.seen)
    assert other_server.seen == []


@pytest.mark.parametrize(
    ("model", "variable"),
    [
        ({"provider": "openai"}, "OPENAI_API_KEY"),
        ({"base_url": "https://api.x.ai/v1/"}, "XAI_API_KEY"),
        ({"provider": "openai", "base_url": "http://api.openai.com/v1"}, None),
        ({"provider": "openai", "base_url": "https://api.openai.com.example/v1"}, None),
        ({"provider": "ollama"}, None),
    ],
)
def test_a_providers_key_belongs_to_its_own_host(study, model, variable):
    [target] = targets_of(open_workspace(study({"m": {"model": "m"} | model})).studies[0])
    assert key_variable(target) == variable


def test_keys_come_from_the_environment_the_study_and_the_workspace(
    cli, study, server, monkeypatch
):
    folder = study({name: server.model(name, api_key_env=name) for name in "ABC"}, 1)
    (folder / ".env").write_text("\ufeffA=study\nexport B='study-${b}'\n")
    result = cli("ask", folder.parent)
    assert (result.exit_code, "Set C in the environment" in result.output) == (1, True)
    assert server.seen == []

    monkeypatch.setenv("A", "environment")
    (folder.parent / ".env").write_text("B=workspace\nC=workspace\n")
    cli("ask", folder.parent)
    sent = {headers["authorization"].removeprefix("Bearer ") for _, _, headers in server.seen}
    assert sent == {"environment", "study-${b}", "workspace"}


@pytest.mark.parametrize("flags", [[], ["--batch"]])
def test_a_key_that_a_server_repeats_is_kept_nowhere(cli, study, server, monkeypatch, flags):
    replies = [
        completion(ANSWER + KEY, reasoning=KEY, model=KEY),
        error(400, f"Bad request from {KEY}"),
        Http(400, '{"error": "%s"}' % KEY.replace("/", r"\/")),  # noqa: UP031
    ]
    server.responder = lambda body: replies[number_of(body)]
    monkeypatch.setenv("MY_KEY", KEY)
    folder = study({"m": server.model(api_key_env="MY_KEY")}, 2 if flags else 3)
    output = cli("ask", folder, *flags).output
    written = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert "[key]" in output
    assert b"0123456789" not in written + output.encode()


def test_a_redirect_is_not_followed(cli, study, server, other_server):
    moved = {"location": f"{other_server.url}/chat/completions"}
    server.responder = lambda body: Http(307, "", moved)
    server.on_batch = lambda batch: Http(307, "", moved)
    folder = study({"m": server.model()})
    assert [cli("ask", folder, *flags).exit_code for flags in ([], ["--batch"])] == [1, 1]
    assert other_server.seen == []
