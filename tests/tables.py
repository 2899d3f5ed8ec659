"""Real odds tables for tests, kept in the build's cache between runs."""

from functools import cache

from pocketdeck.site.tables import computed_tables
from pocketdeck.strategy.tables import FILES, Tables


@cache
def files_for(rules):
    """Each file's text, by name."""
    folder = computed_tables(rules)
    return {name: (folder / f"{name}.txt").read_text("utf-8") for name in FILES}


@cache
def tables_for(rules):
    """With every up card's prices loaded. Shared between tests, so leave it unchanged."""
    files = files_for(rules)
    tables = Tables(rules, files["chart"])
    for name, text in files.items():
        tables.add(name, text)
    return tables
