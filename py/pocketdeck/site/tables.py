"""The build step that computes the presets' odds."""

from pathlib import Path

from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.games.blackjack.presets import PRESETS, table_name
from pocketdeck.odds.export import table_files
from pocketdeck.site.cache import cached, digest, say
from pocketdeck.site.sources import PACKAGE

# All that a table's text depends on.
_ENGINE = [f"odds/{name}" for name in ("hands", "dealer", "player", "splits", "moves", "game")]
_FORMAT = ["odds/export", "strategy/chart", "strategy/prices", "strategy/tables"]


def engine_digest() -> str:
    return digest(*(PACKAGE / f"{module}.py" for module in _ENGINE + _FORMAT))


def computed_tables(rules: HouseRules) -> Path:
    """The folder of these rules' files, computed unless an earlier build has done so."""

    def compute(folder: Path) -> None:
        say(f"Computing the odds: {table_name(rules)}")
        for name, text in table_files(rules):
            (folder / f"{name}.txt").write_bytes(text.encode())

    return cached(f"tables/{engine_digest()}/{rules.key}", compute)


def preset_tables() -> dict[str, bytes]:
    """The site's files by path, such as tables/6-0-1-0-0-4-2-1-1.5-0/chart.txt."""
    return {
        f"tables/{rules.key}/{file.name}": file.read_bytes()
        for _, rules in PRESETS
        for file in sorted(computed_tables(rules).iterdir())
    }
