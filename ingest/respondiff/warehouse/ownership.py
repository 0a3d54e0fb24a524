"""Tells respondiff's tables and views from those that a user made in the same file.

Each of ours carries a comment that names it. A copy, a replacement or a renamed table does not, and
so is the user's.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR
from respondiff.warehouse.database import CATALOG, literal

SCHEMA_BY_PREFIX = {
    "stg": "staging",
    "int": "intermediate",
    "dim": "main",
    "fct": "main",
    "rpt": "report",
}
UNMARKED_RELEASE = Path(__file__).with_name("tables_of_0.1.0.txt")


@dataclass(frozen=True)
class Relation:
    schema: str
    name: str
    kind: str = field(compare=False)
    comment: str | None = field(compare=False)

    @property
    def key(self) -> str:
        """DuckDB's names ignore case."""
        return f"{self.schema}.{self.name}".lower()

    @property
    def sql(self) -> str:
        names = ('"' + name.replace('"', '""') + '"' for name in (self.schema, self.name))
        return f"{self.kind} {'.'.join(names)}"

    @property
    def mark(self) -> str:
        return f"respondiff makes {self.key} again at each build."


def relations(con: DuckDBPyConnection, catalog: str = CATALOG) -> set[Relation]:
    rows = con.execute(
        f"""
        select schema_name, table_name, 'table', comment from duckdb_tables()
        where database_name = '{catalog}'
        union all
        select schema_name, view_name, 'view', comment from duckdb_views()
        where database_name = '{catalog}' and not internal
        """
    )
    return {Relation(*row) for row in rows.fetchall()}


def our_relations(con: DuckDBPyConnection) -> set[Relation]:
    every = relations(con)
    marked = {each for each in every if each.comment == each.mark}
    if not any(each.key == "raw.studies" for each in every - marked):
        return marked
    # A bare `dbt build` leaves its models and raw.studies unmarked, and 0.1.0 marked nothing.
    names = project_names() if marked else first_release_names()
    return marked | {each for each in every if each.key in {"raw.studies", *names}}


def mark_as_ours(con: DuckDBPyConnection, ours: Iterable[Relation]) -> None:
    comments = (f"comment on {each.sql} is {literal(each.mark)};" for each in ours)
    con.execute(f"begin; {' '.join(comments)} commit")


def project_names() -> set[str]:
    """What dbt makes, by the layer rules."""
    models = [*PROJECT_DIR.glob("models/**/*.sql"), *PROJECT_DIR.glob("python_models/thin/*.py")]
    seeds = {f"seeds.{path.stem}" for path in PROJECT_DIR.glob("seeds/**/*.csv")}
    return seeds | {
        f"{SCHEMA_BY_PREFIX.get(path.stem[:3], 'intermediate')}.{path.stem}" for path in models
    }


def first_release_names() -> set[str]:
    return set(UNMARKED_RELEASE.read_text().split())


def refuse_clashes(warehouse: Path, theirs: Iterable[Relation], needed: set[str]) -> None:
    if clashes := sorted(each.key for each in theirs if each.key in needed):
        raise UserError(
            f"{warehouse} was left as it is: it holds your own {', '.join(clashes)}, and "
            "respondiff needs that name. Rename or drop yours, then build again."
        )


def holds_users_work(con: DuckDBPyConnection) -> bool:
    ours = our_relations(con)
    return relations(con) != ours or _has_other_objects(con, {each.schema for each in ours})


def _has_other_objects(con: DuckDBPyConnection, our_schemas: set[str]) -> bool:
    """Whether there is anything but tables and views in our schemas: respondiff makes no more."""
    schemas = con.sql(f"select schema_name from duckdb_schemas() where database_name = '{CATALOG}'")
    listings = ["functions() where not internal", "types() where not internal"]
    listings += [f"{name}() where true" for name in ("sequences", "indexes", "triggers")]
    return any(name not in {"main", *our_schemas} for (name,) in schemas.fetchall()) or any(
        con.sql(f"select 1 from duckdb_{listing} and database_name = '{CATALOG}'").fetchall()
        for listing in listings
    )
