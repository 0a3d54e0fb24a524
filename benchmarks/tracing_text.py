"""Generated prose, in which one sentence in twenty names a variable."""

import csv
import random

from respondiff.paths import PROJECT_DIR

WORDS = """
the of and to in that is for it as with was on by at from this have are not but they which their
more about when people would there other some into than could message language average manage
report public story social media health trust network online share believe because however although
research evidence community platform government information understanding political engagement
"""


def sentences(rng: random.Random, count: int = 20_000) -> list[str]:
    with (PROJECT_DIR / "seeds" / "variable_aliases.csv").open(encoding="utf-8") as seed:
        aliases = [row["alias"] for row in csv.DictReader(seed)]
    vocabulary = WORDS.split()
    pool = []
    for _ in range(count):
        words = rng.choices(vocabulary, k=rng.randint(8, 28))
        words[rng.randrange(len(words))] += ","
        if rng.random() < 0.05:
            words[rng.randrange(len(words))] = rng.choice(aliases)
        pool.append(" ".join(words).capitalize().rstrip(",") + ".")
    return pool
