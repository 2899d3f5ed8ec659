"""Finds in a program's text the slips that running it cannot show, or shows only at a tap.

`button("New", deal())` passes None, as a button that is meant to be disabled does. Only the text
tells them apart: a call to a function that never returns anything cannot be meant to give one.
Nor can MicroPython ask a function how many arguments it takes. It has no `ast` either, so this
reads just enough Python, and keeps quiet wherever it is unsure.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

NO_RETURN = "The view gave the table nothing to show. Put return before its pieces."

# Where a call of the kit takes a function: its place, its keyword, and how many arguments it gets.
_TAKES = {
    "button": [(1, "on_tap", 0)],
    "stock": [(1, "on_tap", 0)],
    "card": [(2, "on_tap", 1), (3, "drops", 1)],
    "after": [(1, "action", 0)],
    "Table": [(1, "view", 0)],
}
_NAME_AT = {"hand": 1, "fan": 1, "pile": 1, "column": 1, "grid": 2}
# Methods of lists and decks that return nothing.
_SILENT = ("append", "clear", "cut", "extend", "insert", "put_back", "remove", "shuffle", "sort")

# A name, a sign, or '"' and a string's start. Brackets are the first, with the tokens `within`.
_Token = namedtuple("_Token", "text line within")
_Statement = namedtuple("_Statement", "indent tokens")


class _Function:
    def __init__(self, parameters: list[_Token], is_method: bool) -> None:
        self.is_method, self.returns = is_method, False
        each = _split(parameters, ",")[int(is_method) :]
        self.least = len([it for it in each if it[0].text != "*" and "=" not in _texts(it)])
        self.most = 99 if "*" in _texts(parameters) else len(each)


def no_such_name(name: str, names: Iterable[str]) -> str:
    known = ", ".join(repr(it) for it in sorted(names))
    help_ = f"The table has {known}." if known else f"Name one, as in pile(cards, {name!r})."
    return f"drops has {name!r}, but no piece has that name. {help_}"


class Program:
    """`sources` has the text of each file, by its name."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._functions: dict[str, list[_Function]] = {}
        self._unsure: set[str] = set()  # names that may stand for something other than their def
        self._classes: set[str] = set()
        self._made_by: dict[str, str] = {}  # game = Golf()
        self._piles: set[str | None] = set()  # their names, with None for one that is worked out
        self._stems: set[str] = set()  # how those start, where that is written out
        self._strings: set[str] = set()  # all but the keys of dicts
        self._files = {name: list(_statements(source)) for name, source in sources.items()}
        for statements in self._files.values():
            self._learn(statements)

    def slips(self) -> list[tuple[str, int, str]]:
        """The file, the line and the words of each."""
        return [
            (name, line, words)
            for name in sorted(self._files)
            for statement in self._files[name]
            for line, words in self._slips(statement.tokens)
        ]

    def may_name(self, name: str) -> bool:
        """Whether a piece may have this name at some time, though none has it now."""
        if name in self._piles or (None in self._piles and name in self._strings):
            return True
        ends = [name[len(stem) :] for stem in self._stems if name.startswith(stem)]
        return any(len(end) == 1 or end.isdigit() or end in self._strings for end in ends)

    def _learn(self, statements: list[_Statement]) -> None:
        around: list[tuple[int, _Function | None]] = []  # a class has no function
        is_decorated = False
        for indent, tokens in statements:
            texts = _texts(tokens)
            around = [it for it in around if it[0] < indent]
            if "def" in texts[:2] and "(" in texts:
                name, parameters = texts[texts.index("def") + 1], tokens[texts.index("(")].within
                function = _Function(parameters, bool(around and not around[-1][1]))
                self._functions.setdefault(name, []).append(function)
                self._unsure.update(it[0].text for it in _split(parameters, ","))
                if is_decorated or texts[0] == "async":
                    self._unsure.add(name)
                around.append((indent, function))
            elif texts[0] == "class":
                around.append((indent, None))
                self._classes.update(texts[1:2])
            elif "=" in texts:
                self._unsure.update(texts[: texts.index("=")])
                if texts[1:2] + texts[3:] == ["=", "("]:
                    self._made_by[texts[0]] = texts[2]
            self._unsure.update(_bound(tokens))
            self._learn_piles(tokens)
            is_decorated = texts[0] == "@"
            value = texts[texts.index("return") + 1 :] if "return" in texts else []
            if around and around[-1][1] and (value or "yield" in texts):
                around[-1][1].returns = True

    def _learn_piles(self, tokens: list[_Token]) -> None:
        for at, token in enumerate(tokens):
            if token.text[0] == '"' and _texts(tokens[at + 1 : at + 2]) != [":"]:
                self._strings.add(token.text[1:])
            elif token.within:
                self._learn_piles(token.within)
                name = _name_before(tokens, at)[1]
                if token.text == "(" and name in _NAME_AT:
                    given = _argument(token.within, _NAME_AT[name], "name")
                    if given or "*" in _texts(token.within):
                        self._piles.add(_literal(given))
                    if len(given) > 1:
                        starts = [it[1:] for it in _texts(given[:2]) if it[0] == '"']
                        self._stems.update(it.split("{")[0].split("%")[0] for it in starts)

    def _slips(self, tokens: list[_Token]) -> Iterator[tuple[int, str]]:
        for at, token in enumerate(tokens):
            if token.within is None:
                continue
            yield from self._slips(token.within)
            owner, name = _name_before(tokens, at)
            is_kits = owner in ("", "kit") or name == "after"
            if token.text == "(" and name in _TAKES and is_kits and name not in self._functions:
                for place, keyword, count in _TAKES[name]:
                    given = _argument(token.within, place, keyword)
                    if keyword == "drops":
                        yield from self._judge_drops(given)
                    elif given:
                        yield from self._judge(given, keyword, count)

    def _judge_drops(self, given: list[_Token]) -> Iterator[tuple[int, str]]:
        """Its card may not be playable until late in the game."""
        for entry in [it for one in given if one.text == "{" for it in _split(one.within, ",")]:
            if ":" in _texts(entry[:-1]):
                colon = _texts(entry).index(":")
                name = _literal(entry[:colon])
                if name and name not in self._strings and None not in self._piles:
                    yield entry[0].line, f"ValueError: {no_such_name(name, map(str, self._piles))}"
                yield from self._judge(entry[colon + 1 :], "drops", 1)

    def _judge(self, given: list[_Token], keyword: str, count: int) -> Iterator[tuple[int, str]]:
        texts, line = _texts(given), given[0].line
        functions: list[_Function] = []
        if texts[0] == "lambda":
            functions = [_Function(given[1 : texts.index(":")], False)]
        elif "lambda" in texts:
            return
        else:
            end = texts.index("if") if "if" in texts else len(texts)
            if end == 1 or (end == 3 and texts[1] == "."):
                functions = self._meant(*_name_before(given, end))
        for at, token in enumerate(given if texts[0] != "lambda" else ()):
            owner, name = _name_before(given, at)
            if token.text == "(" and "or" not in texts[at:] and self._is_silent(owner, name):
                name = f"{owner}.{name}" if owner else name
                mend = f"lambda: {name}(…)" if token.within and not count else name
                words = f"This calls {name} now, and gives the table None. Write {mend} instead"
                yield token.line, f"TypeError: {words}, and the table calls it when it is time."
        if functions and not any(it.least <= count <= it.most for it in functions):
            needed = "one argument, the card" if count else "no argument"
            besides = ", besides self" if functions[0].is_method else ""
            yield line, f"TypeError: The function for {keyword} must take {needed}{besides}."
        elif keyword == "view" and texts[0] != "lambda" and _never_return(functions):
            yield line, f"ValueError: {NO_RETURN}"

    def _is_silent(self, owner: str, name: str) -> bool:
        if name not in self._functions:
            return name in _SILENT if owner else name in ("print", "shuffle")
        if not owner:
            return _never_return(self._meant(owner, name))
        # Whoever's method it is, deck.draw() and its like give no function either.
        return name != "get" and name not in self._unsure and _never_return(self._functions[name])

    def _meant(self, owner: str, name: str) -> list[_Function]:
        """The defs that this may be, or none if it may be something else, as audio.play is."""
        is_method = owner == "self" or self._made_by.get(owner) in self._classes
        if name in self._unsure or (owner and not is_method and f"{owner}.py" not in self._files):
            return []
        return [it for it in self._functions.get(name, ()) if it.is_method == is_method]


def _bound(tokens: list[_Token]) -> Iterator[str]:
    """The names that loops, lambdas and `as` give a value."""
    is_binding = False
    for token in tokens:
        if token.within:
            yield from _texts(token.within) if is_binding else _bound(token.within)
        elif token.text in ("for", "lambda", "as", "in", ":"):
            is_binding = token.text not in ("in", ":")
        elif is_binding:
            yield token.text


def _never_return(functions: list[_Function]) -> bool:
    return bool(functions) and not any(it.returns for it in functions)


def _name_before(tokens: list[_Token], at: int) -> tuple[str, str]:
    """With what is before its dot, if it has one."""
    owner = tokens[at - 3].text if at > 2 and tokens[at - 2].text == "." else ""
    return owner, tokens[at - 1].text if at else ""


def _argument(arguments: list[_Token], place: int, keyword: str) -> list[_Token]:
    for at, argument in enumerate(_split(arguments, ",")):
        start = _texts(argument[:2])
        if start[0] == "*":
            break
        if start == [keyword, "="] or (at == place and "=" not in start):
            return argument[2:] if "=" in start else argument
    return []


def _literal(tokens: list[_Token]) -> str | None:
    return tokens[0].text[1:] if len(tokens) == 1 and tokens[0].text[0] == '"' else None


def _texts(tokens: list[_Token]) -> list[str]:
    return [token.text for token in tokens]


def _split(tokens: list[_Token], sign: str) -> list[list[_Token]]:
    """Not at the commas between a lambda's parameters."""
    parts: list[list[_Token]] = [[]]
    in_lambda = False
    for token in tokens:
        in_lambda = token.text == "lambda" or (in_lambda and token.text != ":")
        if token.text == sign and not in_lambda:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _statements(source: str) -> Iterator[_Statement]:
    nested: list[list[_Token]] = [[]]
    quote, indent = "", 0
    for number, line in enumerate(source.split("\n")):
        if not (quote or nested[0]):
            indent = len(line) - len(line.lstrip())
        signs, at = list(line), 0  # MicroPython finds a place in a str by counting
        while at < len(signs):
            sign, start, at = signs[at], at, at + 1
            if quote:
                if sign == "\\":
                    at += 1
                elif sign == quote[0] and line.startswith(quote, start):
                    at, quote = start + len(quote), ""
            elif sign == "#":
                break
            elif sign in "\"'":
                quote = sign * 3 if line.startswith(sign * 3, start) else sign
                at = start + len(quote)
                nested[-1].append(_Token('"' + line[at:].split(sign)[0], number + 1, None))
            elif sign in "([{":
                nested[-1].append(_Token(sign, number + 1, []))
                nested.append(nested[-1][-1].within)
            elif sign in ")]}":
                nested = nested[:-1] or nested
            elif sign not in " \t\r\\":
                while _is_letter(sign) and at < len(signs) and _is_letter(signs[at]):
                    at += 1
                nested[-1].append(_Token(line[start:at], number + 1, None))
        if len(nested) == 1 and nested[0] and not (quote or line.rstrip().endswith("\\")):
            yield _Statement(indent, nested[0])
            nested = [[]]


def _is_letter(sign: str) -> bool:
    return sign.isalpha() or sign.isdigit() or sign == "_" or sign > "~"
