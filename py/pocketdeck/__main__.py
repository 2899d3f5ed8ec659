"""Lets `python -m pocketdeck` stand for the `pocketdeck` command."""

from pocketdeck.cli import main

raise SystemExit(main())
