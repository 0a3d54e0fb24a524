"""The rendered report in headless Chromium, on plain static hosting under a sub-path."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from respondiff.report.server import open_server
from respondiff.report.site import render
from respondiff.workspace import open_workspace
from support.report_studies import MARKED_NAME, MARKUP
from support.studies import query

PAGES = {
    "Verdicts": "",
    "Estimates": "estimates/",
    "Distributions": "distributions/",
    "Structure": "structure/",
    "Features": "features/",
    "Reasoning": "reasoning/",
    "The run": "run/",
    "Glossary": "glossary/",
}
expect.set_options(timeout=60_000)


class Reader:
    def __init__(self, page, address, warehouse):
        self.page, self.address, self.warehouse = page, address, warehouse

    def open(self, path="", **selection):
        self.page.goto(f"{self.address}{path}?{urlencode(selection)}")
        self.settle()

    def settle(self):
        expect(self.page.locator("figure, article .empty").first).to_be_visible()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        assert self.page.get_by_role("alert").all_inner_texts() == []

    def tour(self, pages=PAGES):
        """The text of every page, each of which must also fit a phone."""
        texts = {}
        for name in pages:
            link = self.page.get_by_role("navigation").get_by_text(name)
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
            self.settle()
            texts[name] = self.page.locator("main").inner_text()
            assert not {"undefined", "null", "NaN"} & set(texts[name].split()), name
            assert self.page.evaluate("document.documentElement.scrollWidth") <= 390, name
        return texts

    def figure(self, title):
        return self.page.locator("figure", has=self.page.get_by_role("heading", name=title))

    def finding(self, study, arm, outcome, metric):
        [(estimate, decimals)] = query(
            self.warehouse,
            "select estimate, decimals from report.rpt_findings where term is null"
            " and (study, arm, outcome, metric) = (?, ?, ?, ?)",
            *(study, arm, outcome, metric),
        )
        return f"{estimate:.{min(decimals, 3)}f}".replace("-", "\N{MINUS SIGN}")


@contextmanager
def reading(browser, directory):
    workspace = open_workspace(directory)
    render(workspace)
    with open_server(directory) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}/"
        faults = []

        def keep_inside(route):
            if route.request.url.startswith(f"{origin}report/"):
                return route.continue_()
            faults.append(f"outside request: {route.request.url}")
            return route.abort()

        context.route("**", keep_inside)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda raised: faults.append(str(raised.error)))
        page = context.new_page()
        page.set_viewport_size({"width": 390, "height": 800})
        try:
            yield Reader(page, f"{origin}report/", workspace.warehouse)
        finally:
            server.shutdown()
        assert faults == []


def test_the_example_follows_its_selectors_and_shows_the_disclosed_numbers(browser, example_dir):
    with reading(browser, example_dir) as reader:
        reader.open(study="public-health")
        for text in reader.tour().values():
            assert "synthetic respondents" in text and "rounded for privacy" in text

        reader.open("structure/")
        shown = reader.figure("How much of a score").locator(".selected .estimate")
        reader.page.select_option("[name=study]", "climate-change")
        reader.page.select_option("[name=model]", "stereotyper_2")
        for outcome in ["belief", "sharing"]:
            reader.page.select_option("[name=outcome]", outcome)
            expect(shown).to_have_text(
                reader.finding("climate-change", "stereotyper_2", outcome, "r2")
            )
        expect(reader.figure("Gaps to the humans").locator("figcaption")).to_contain_text(
            "synthetic"
        )

        [(own, perfect)] = query(
            reader.warehouse,
            "select own_figure, subtracted_figure from report.rpt_findings"
            " where (study, arm, outcome, metric)"
            " = ('climate-change', 'stereotyper_2', 'sharing', 'r2_excess')",
        )
        row = reader.figure("Predictability against").locator(".selected")
        expect(row.locator(".estimate")).to_have_text(f"{own:.3f}")
        expect(row.locator(".tick")).to_have_attribute("title", f"Perfect simulator: {perfect:.3f}")
        expect(reader.figure("How much of a score").locator("b.tick")).to_have_count(0)

        reader.page.get_by_role("link", name="Glossary").click()
        for (definition,) in query(reader.warehouse, "select definition from dim_metrics"):
            expect(reader.figure("The metrics")).to_contain_text(definition)

        reader.page.get_by_role("link", name="Verdicts").click()
        published = reader.page.get_by_role("row", name="Paper, climate change: real respondents")
        expect(published).to_contain_text("0.205")  # The paper's Table 3, sharing.


def test_every_page_opens_from_its_own_link(browser, example_dir):
    with reading(browser, example_dir) as reader:
        for name, path in {**PAGES, "Structure": "structure/index.html"}.items():
            reader.open(path, study="pandemic-politics", outcome="sharing", arm="gone")
            expect(reader.page.locator("[aria-current]")).to_have_text(name)
            expect(reader.page.locator("[name=study]")).to_have_value("pandemic-politics")
            expect(reader.page.locator("[name=outcome]")).to_have_value("sharing")


def test_twin_2k(browser, real_studies_dir):
    with reading(browser, real_studies_dir) as reader:
        reader.open(study="twin-2k-fake-news")
        assert all("real respondents" in text for text in reader.tour().values())
        expect(reader.page.get_by_role("link", name="Effects")).to_have_count(0)
        arm, outcome = (reader.page.input_value(f"[name={name}]") for name in ["model", "outcome"])
        reader.page.get_by_role("link", name="Distributions").click()
        expect(reader.figure("Agreement, person").locator(".selected .estimate")).to_have_text(
            reader.finding("twin-2k-fake-news", arm, outcome, "spearman")
        )


@pytest.mark.parametrize(
    ("study", "advice"),
    [
        ("unanswered", "Use respondiff run"),
        ("no-arms", "Add models or imports"),
        ("tiny", "at least 10 respondents"),
        ("narrow", "Coupling needs two ordered outcomes"),
        ("wide", "Coupling with Share 2"),
    ],
)
def test_a_study_of_any_shape_reads_on_every_page(browser, edge_dir, study, advice):
    with reading(browser, edge_dir) as reader:
        reader.open(study=study)
        assert advice in " ".join(reader.tour().values())


def test_a_study_with_everything_shows_its_experiment_labels_and_refusals(browser, edge_dir):
    with reading(browser, edge_dir) as reader:
        reader.open(study="asked")
        reader.page.select_option("[name=format]", label="Composite")
        expect(reader.page.locator(".headline strong")).to_have_text("scripted, composite")
        texts = reader.tour()
        assert not any("use respondiff run" in text.lower() for text in texts.values())
        assert "The model uses the demographics block" in texts["Structure"]
        assert "(model-labelled)" in texts["Reasoning"]
        assert "scripted.gguf" in texts["The run"]
        reader.page.get_by_role("link", name="The run").click()
        expect(reader.figure("Groups with the most")).to_contain_text(re.compile(r"Age: 6\d and"))


def test_a_study_with_every_design_shows_effects_options_and_its_pilot(browser, mixed_designs_dir):
    with reading(browser, mixed_designs_dir) as reader:
        texts = {}
        for outcome in ["keen", "party", "party=2", "turnout"]:
            reader.open(study="mixed", outcome=outcome, arm="scripted/original")
            texts[outcome] = reader.tour(["Effects", "Distributions", "Structure", "Verdicts"])
        assert "effective sample size of about 200" in texts["keen"]["Verdicts"]
        assert f"“{MARKUP}” against “None”" in texts["keen"]["Effects"]
        assert "Which options are mistaken for which" in texts["party"]["Distributions"]
        assert "Which options" not in texts["keen"]["Distributions"]
        assert all("Unvalidated pilot" in text for text in texts["turnout"].values())

        reader.open("effects/", study="mixed", outcome="turnout", arm="scripted/original")
        expect(reader.figure("The effect on humans").locator(".estimate")).to_have_text("2.00")
        reader.open("features/", study="mixed", outcome="party")
        reader.page.get_by_role("link", name="Party: Blues").click()
        expect(reader.figure("Slope gaps")).to_contain_text("Party: Blues")
        assert reader.page.evaluate("window.ran") is None


def test_a_panel_shows_its_estimate_its_best_arm_and_their_worth(browser, panels_dir):
    [(exact,)] = query(
        panels_dir / "warehouse.duckdb",
        """
        select estimate from fct_estimates where study = 'imported' and arm = 'close'
            and method = 'corrected' and quantity = 'mean' and subgroup is null
        """,
    )
    with reading(browser, panels_dir) as reader:
        reader.open("estimates/", study="imported", outcome="tax", arm="close")
        expect(reader.page.locator("main")).to_contain_text("750 others lend only their profiles")
        row = reader.figure("Tax").first.locator(".row", has_text="With the profile and close")
        assert float(row.locator(".estimate").inner_text()) == pytest.approx(exact, abs=0.06)
        expect(reader.figure("The best on each")).to_contain_text("Worse than the best")
        noise = reader.figure("Worth in respondents").locator("tr", has_text="noise")
        expect(noise).to_contain_text("Not shown to be worth any")

        reader.open("estimates/", study="chosen")
        expect(reader.page.get_by_role("note")).to_contain_text("the sample was not random")
        reader.open(study="asked", outcome="toll")
        texts = reader.tour(["Estimates", "Distributions", "Structure", "Features", "Verdicts"])
        assert all("Unvalidated: no human was asked" in text for text in texts.values())
        assert "Typical miss" in texts["Estimates"] and MARKUP in texts["Estimates"]
        assert reader.page.evaluate("window.ran") is None


def test_markup_is_shown_as_text(browser, edge_dir):
    with reading(browser, edge_dir) as reader:
        reader.open(study="narrow")
        reader.page.select_option("[name=study]", label=MARKUP)
        expect(reader.page.locator("[name=study]")).to_have_value(MARKED_NAME)
        expect(reader.page.locator(".headline strong")).to_contain_text(MARKUP)
        expect(reader.page.locator(".headline")).to_contain_text("60 respondents compared")
        for name, text in reader.tour().items():
            assert text.count(MARKUP) > 1, name
        assert reader.page.evaluate("window.ran") is None


def test_opening_the_file_itself_says_what_to_do(browser, edge_dir):
    report = render(open_workspace(edge_dir))
    with browser.new_page() as page:
        page.goto((report / "index.html").as_uri())
        expect(page.get_by_text("This report needs a web server")).to_be_visible()


def test_serve_prints_an_address_that_works(browser, edge_dir):
    command = [Path(sys.executable).with_name("respondiff"), "report", edge_dir, "--serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = [word for word in server.stdout.readline().split() if "://" in word]
            assert address.startswith("http://127.0.0.1:")
            with browser.new_page() as page:
                page.goto(f"{address}run/?study=no-arms")
                expect(page.get_by_role("row", name="Trust in science")).to_be_visible()
        finally:
            server.terminate()
