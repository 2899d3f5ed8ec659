"""Every command that a page spells out has someone to obey it.

Those that are put together at run time are met by the random play, where they crash the page.
"""

import ast

import pytest

from pocketdeck.play.catalogue import PAGES
from pocketdeck.site import modules

LISTS = ("MOVES", "PLAYS", "REPEATS")  # of verbs
SENDERS = ("button", "move_button", "switch", "choice")  # the command is their second argument


def nodes_of(root):
    found, pending = set(), [root, modules.SHELL]
    while pending:
        for name in modules.closure(pending.pop()) - found:
            found.add(name)
            pending += modules.read(name).loads
    return [
        node for name in found for node in ast.walk(ast.parse(modules.path_of(name).read_bytes()))
    ]


def start_of(node):
    """The words with which a command's expression certainly starts."""
    match node:
        case ast.Constant(value=str(text)):
            return text + " "
        case ast.BinOp(left=ast.Constant(value=str(text))):
            return text
        case ast.JoinedStr(values=[ast.Constant(value=text), *_]):
            return text
    return ""


def unhandled(nodes):
    verbs, sheets, sent = {"undo"}, set(), []
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name) if name.startswith(("do_", "sheet_")):
                kind, _, word = name.partition("_")
                (verbs if kind == "do" else sheets).update((word, word.replace("_", "-")))
            case ast.AnnAssign(
                target=ast.Name(id=name), value=ast.Call(func=ast.Name(id="option"))
            ):
                verbs |= {
                    name,
                    *(it.value.value for it in node.value.keywords if it.arg == "param"),
                }
            case (
                ast.Assign(targets=[ast.Name(id=name), *_])
                | ast.AnnAssign(target=ast.Name(id=name))
            ) if name.endswith(LISTS):
                verbs |= {it.value for it in ast.walk(node) if isinstance(it, ast.Constant)}
            case ast.Call(func=ast.Attribute(attr="part"), args=[ast.Constant(value=name), _]):
                verbs.add(name)
            case ast.keyword(arg="data_do" | "data_input" | "data_submit"):
                sent.append(start_of(node.value))
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[_, command, *_]):
                sent += [start_of(command)] * (name in SENDERS)
    lost = set()
    for command in sent:
        words = command.split(" ")[:-1]  # the last may be cut short
        if "sheet" in words[:2]:
            words, known = words[words.index("sheet") + 1 :], sheets
        else:
            known = verbs
        if words and words[0] not in known:
            lost.add(command.strip())
    return lost


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.route)
def test_every_command_is_obeyed(page):
    assert unhandled(nodes_of(page.module)) == set()


def test_a_lost_command_is_noticed():
    source = (
        'def do_hit(self): button("A", "hit"), button("B", "hti " + x), h("a", data_do="sheet x")'
    )
    assert unhandled(ast.walk(ast.parse(source))) == {"hti", "sheet x"}
