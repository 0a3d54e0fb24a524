"""Synthetic studies in each of which one person stands out."""

import random

from support.studies import small_config, write_rows, write_study

PEOPLE = 100
# Study: the answer of person 0, whom the arm `lacking` lacks. The others' answers differ too.
TARGETS = {f"target-{seed:02}": 1 + seed % 7 for seed in range(14)}
PRIVATE = "private-"


def people(seed):
    """Person 0 alone is `Divers` and gives no region. There is one twin, and one millionaire."""
    draw = random.Random(seed)
    rows = [
        {
            "id": number,
            "age": draw.randint(18, 80),
            "gender": "Männlich" if number <= 41 else "Weiblich",
            "region": ["North", "South", "West"][number % 3],
            "income": draw.randint(20, 90) * 1000,
            "twin": 0,
            "answer": 1 + number % 7 if number < 85 else draw.randint(1, 7),
        }
        for number in range(PEOPLE)
    ]
    rows[0] |= {"gender": "Divers", "region": ""}
    rows[20]["twin"], rows[60]["income"] = 1, 5_000_000
    return rows


def write(folder, rows, arms, high=7, ensemble=None, **changes):
    """`arms` says whom each arm answers for. The answers are random, and the same in any study."""
    draw = random.Random(0)
    simulated = [
        {"id": row["id"], "arm": arm, "answer": draw.randint(1, high)}
        for arm, is_answered in arms.items()
        for row in rows
        if is_answered(row)
    ]
    source = {"file": "simulated.csv", "id": "id", "asked": "separately", "synthetic": True}
    variables = {name: {"column": name, "label": name} for name in ["age", "income", "twin"]} | {
        name: {"column": name, "label": name, "nominal": True} for name in ["gender", "region"]
    }
    config = small_config(
        title="Synthetic",
        profile={"demographics": variables},
        claims={"moon": "The moon is hollow."},
        outcomes={
            "belief": {"question": "Is it so?", "range": [1, high], "columns": {"moon": "answer"}}
        },
        imports={arm: source | {"where": f"arm = '{arm}'", "ensemble": ensemble} for arm in arms},
        analysis={"resamples": 3},
    )
    write_study(folder, config | changes, rows)
    write_rows(folder / "simulated.csv", simulated)


def write_privacy_studies(directory):
    whole = {"whole": lambda row: True}
    for seed, (name, answer) in enumerate(TARGETS.items()):
        rows = people(seed)
        rows[0]["answer"] = answer
        write(directory / name, rows, whole | {"lacking": lambda row: row["id"] > 0})

    # Twins, but for who alone says yes, or what one person's rare answer is.
    for yes in [1, 50, 99]:
        rows = [row | {"answer": 1 + (row["id"] == yes)} for row in people(0)]
        write(directory / f"yes-{yes}", rows, whole, high=2)
    for rare in [6, 7]:
        rows = [row | {"answer": 1 + row["id"] % 4 if row["id"] else rare} for row in people(0)]
        write(directory / f"rare-{rare}", rows, whole)

    # Twins, but for whether the absentee is one of exactly ten in the East.
    rows = [row | {"region": "East"} if 1 <= row["id"] <= 10 else row for row in people(0)]
    for absent in [1, 11]:
        arms = {"lacking": lambda row, absent=absent: row["id"] != absent}
        write(directory / f"east-{absent}", rows, arms)
    write(
        directory / "neglected",
        rows,
        {
            "few": lambda row: not 1 <= row["id"] <= 7,
            "men": lambda row: not 1 <= row["id"] <= 25,
            "men_and_one": lambda row: not (1 <= row["id"] <= 25 or row["id"] == 99),
            "all_but_one": lambda row: not 1 <= row["id"] <= 40,
            "lone": lambda row: row["id"] == 50,
            "twelve": lambda row: row["id"] < 12,
        },
    )

    rows = [row | {"answer": 1 + (row["id"] >= 40)} for row in people(0)]
    arms = whole | {"first": lambda row: row["id"] < 40}
    write(directory / "ensemble", rows, arms, high=2, ensemble="both")

    source = {"file": "simulated.csv", "id": "id", "asked": "separately", "synthetic": True}
    copies = {"whole": source, "less_one": source | {"where": "id != 5"}}
    write(directory / "copied", people(0), whole, imports=copies)

    params = {
        "temperature": 0.5,
        "reasoning": {"effort": "low", "note": f"{PRIVATE}note"},
        "metadata": {"owner": f"{PRIVATE}owner"},
        **{
            key: f"{PRIVATE}{key}" for key in ["user", "safety_identifier", "prompt_cache_key", "x"]
        },
    }
    names = [f"/{PRIVATE}a/m.gguf", rf"C:\{PRIVATE}b\m", f"../{PRIVATE}c/m/", f"{PRIVATE}d/m.gguf"]
    models = {
        f"m{number}": {"model": name, "base_url": "http://127.0.0.1:9/v1", "params": params}
        for number, name in enumerate([*names, "maker/m"])
    }
    write(directory / "settings", people(0), whole, models=models)
