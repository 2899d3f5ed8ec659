"""The commands that build and serve the site, and start a new one."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from pocketdeck.commands.arguments import whole


def add_commands(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    serve = commands.add_parser("serve", help="serve Pocket Deck, or a project of your own")
    serve.add_argument(
        "folder", type=_folder, nargs="?", metavar="DIR", help="a project; default Pocket Deck"
    )
    serve.add_argument(
        "--port", type=whole(), default=8000, help="default 8000; 0 picks a free one"
    )
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your Wi-Fi in")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site to a folder")
    build.add_argument("--out", type=_folder, required=True, metavar="DIR")
    build.add_argument("--base", default="/", metavar="/REPO/", help="the path it will live under")
    build.add_argument(
        "--origin", default="", metavar="https://HOST", help="for the picture that links show"
    )
    build.set_defaults(run=_build)

    new = commands.add_parser("new", help="write a small PyScript card game to start from")
    new.add_argument("folder", type=_folder, metavar="DIR")
    new.add_argument(
        "--python", type=str.lower, choices=("micropython", "pyodide"), default="micropython"
    )
    new.set_defaults(run=_new)


def _folder(text: str) -> Path:
    """Windows' shells leave ~ as it is, and turn the end of "my game\\" into a quote."""
    return Path(os.path.expanduser(text.rstrip('"') if os.name == "nt" else text))


def _new(args: argparse.Namespace) -> None:
    from pocketdeck.site.starter import write_project

    write_project(args.folder, args.python)
    print(f"The game is {args.folder / 'main.py'}. To play it, run one of these:")
    print(f'  pocketdeck serve "{args.folder}"')
    print(f'  {"py" if os.name == "nt" else "python3"} "{args.folder / "serve.py"}"')


def _serve(args: argparse.Namespace) -> None:
    from pocketdeck.site.build import built_site
    from pocketdeck.site.server import SiteServer, serve_project

    if args.folder:
        serve_project(args.folder, args.host, args.port)
        return
    # Take the port first, so that a busy one is reported before a long build, not after.
    with SiteServer(Path(), args.host, args.port) as server:
        server.folder = built_site()
        print(f"Pocket Deck is at {server.url}  (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _build(args: argparse.Namespace) -> None:
    from pocketdeck.site.build import write_site

    print(f"Wrote {write_site(args.out, args.base, args.origin)} files to {args.out}")
