// The kit's errors.js: shows a program's errors over its table. It cannot be Python, which may be
// what failed, nor a module, which a page that was opened as a file may not load.
const FRAME = /^ {2}File "(.*)", line (\d+)(?:, in (.*))?/;
const MAIN = /^<(stdin|exec)>$/; // the interpreters' names for a script's own code
const LIBRARY = /^(\/lib\/|pocketdeck\/|pyscript\/)/;
const SERVE = "In a terminal in this folder, run “python3 serve.py” (on Windows, “py serve.py”), and open the address that it prints.";
const LISTED = (name) => `A line under [files] in pyscript.toml looks like "./${name}.py" = "".`;
const RESAVE = "Save this file again, with UTF-8 as its encoding.";
const PIECES = "Table|button|card|column|confetti|fan|grid|hand|high_score|pile|row|shuffle|stock|text";
// The first that fits. Each has a pattern for Python's words, and may have one for the line.
const HINTS = [
  [/^(Syntax|Name)Error/, () => RESAVE, /\ufffd/],
  [/^SyntaxError|^NameError.*[“”‘’]/, () => `Python needs straight quotes, " or ', and this line has curly ones.`, /^[^"'#]*(("[^"]*"|'[^']*')[^"'#]*)*[“”‘’]/],
  [/^(Syntax|Indentation|Name)Error/, () => "This line has a pasted space that Python cannot read. Type its spaces again.", /^[^"'#]*[\xa0\u2000-\u200b\u3000]/],
  [/^(Indentation|Tab)Error/, () => "This line starts with a tab. If those near it start with spaces, use spaces here too.", /^ *\t/],
  [/^(Syntax|Indentation)Error/, () => "If this line looks right, check the one before it, and how far each is indented."],
  [/'random' has no attribute 'shuffle'|import name '?shuffle/, () => "MicroPython has no random.shuffle. Use shuffle from pocketdeck.kit."],
  [/(?:module named 'pocketdeck\.kit\.|import name '(?=\w+' from 'pocketdeck\.kit'))(\w+)/, (name) => `The kit has no ${name}. It has ${PIECES.replaceAll("|", ", ")}.`],
  [/No module named '(?!pocketdeck')(\w+)'/i, (name) => `Check the spelling and the capitals. If ${name}.py is your own file, it must be listed. ${LISTED(name)}`],
  [/local variable/, () => "To change a variable from outside this function, start the function with global and the variable's name."],
  [/^NameError: name '(true|false|none)'/, (name) => `Write ${name[0].toUpperCase()}${name.slice(1)}, with a capital.`],
  [RegExp(`^NameError: name '(${PIECES})'`), (name) => `If you mean the kit's, add ${name} to the line that starts with from pocketdeck.kit import.`],
  [/^NameError: name '(\w+)'/, (name) => `Check the spelling. If another function sets ${name}, that function needs the line: global ${name}`],
  [/object (?:isn't|is not) callable/, () => "A variable may have taken a function's name, as in hand = [] or for card in cards. If so, rename the variable."],
  [/__add__: 'str', 'int'|concatenate str \(not "int"/, () => 'To put a number among words, write f"Score: {score}".'],
];
// MicroPython's own would freeze the page.
const NO_INPUT = `import builtins
def input(prompt=""):
    raise RuntimeError("input() doesn't work in a page. Ask with a text and some buttons.")
builtins.input = input
del builtins, input`;
const MOST = 3; // later errors tend to follow from the first

let shown = [];
let panel, python, text;
let reading = Promise.resolve();

const program = () => document.querySelector("script[type=mpy], script[type=py]");
const nameOf = (script) => script.getAttribute("src")?.replace(/^\.\/|\?.*/g, "") ?? "The page's script";
// Fetched once, since a function that calls itself for ever has thousands of frames.
const programText = () => text ??= program().src
  ? fetch(program().src, { cache: "force-cache" }).then((it) => (it.ok ? it.text() : ""), () => "")
  : program().textContent;

function make(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content.filter(Boolean));
  return element;
}

function close() {
  panel?.remove();
  shown = [];
}

function show(error) {
  if (shown.some(({ words }) => words === error.words)) return;
  const same = shown.findIndex(({ where }) => where === error.where);
  shown[same < 0 ? shown.length : same] = error;
  shown = shown.slice(0, MOST);
  const list = make("div", ...shown.map(({ where, code, words, hint, callers }) => make(
    "section",
    make("h2", where),
    code && make("pre", code.trim()),
    ...[words, hint, callers].map((line) => line && make("p", line)),
  )));
  list.setAttribute("role", "alert");
  const button = Object.assign(make("button", "Close"), { className: "press", onclick: close });
  panel?.remove();
  panel = Object.assign(make("div", list, button), { className: "pocketdeck errors" });
  document.body.append(panel);
  document.querySelector("[data-waiting]")?.setAttribute("hidden", "");
}

const cannotStart = (words, hint) => show({ where: "The game cannot start", words, hint });

// A frame with its file's name and its line's text, or nothing if the code is not the program's.
async function located([, path, number, within]) {
  let name = path.replace(/^(\/home\/pyodide\/|\.\/)/, ""), source;
  if (MAIN.test(path)) {
    if (within === "input") return;
    name = nameOf(program());
    source = await programText();
    if (/^\r?\n/.test(source)) number++; // PyScript drops an empty first line
  } else {
    if (LIBRARY.test(name)) return;
    try {
      source = python.FS.readFile(path, { encoding: "utf8" });
    } catch {
      return; // it is built into the interpreter
    }
  }
  return { where: `${name}, line ${number}`, code: source.split(/\r?\n/)[number - 1] };
}

async function explain(traceback) {
  const lines = traceback.split(/^Traceback \(most recent call last\):$/m).pop().split("\n");
  const end = lines.findIndex((line) => /^\S/.test(line));
  const frames = lines.slice(0, end).map((line) => FRAME.exec(line)).filter(Boolean);
  const [last, ...earlier] = (await Promise.all(frames.map(located))).filter(Boolean).reverse();
  const words = lines.slice(end).join("\n").replace(/ \(\/lib\/.*?\)/, "").trim();
  const [pattern, hint] = HINTS.find(([pattern, , line]) => pattern.test(words) && (line?.test(last?.code) ?? true)) ?? [];
  const callers = [...new Set(earlier.map(({ where }) => where))].filter((it) => it !== last.where).slice(0, MOST).join("; ");
  show({
    where: nameOf(program()),
    ...last,
    words,
    hint: last && hint?.(pattern.exec(words)[1]),
    callers: callers && `Reached from ${callers}.`,
  });
}

function fromPython(text) {
  reading = reading.then(() => explain(text));
}

// From another of the page's scripts, or an extension.
const isForeign = ({ stack }) => /:\/\//.test(stack) && !/pyscript|pyodide|micropython/.test(stack);

function uncaught(error) {
  if (error?.name === "PythonError") fromPython(error.message);
  // MicroPython lets what the browser throws pass straight through it.
  else if (/micropython\.(mjs|wasm)/.test(error?.stack) && python) fromPython(String(error));
  else if (!error || python || isForeign(error)) return;
  else if (!(error instanceof DOMException)) {
    cannotStart(error.message ?? String(error), "Check the names in pyscript.toml, and that those files are there.");
  } else if (program()?.type === "py") { // MicroPython starts all the same
    cannotStart(error.message, "Pyodide needs this browser to let the page store data.");
  }
}

// Python would show its accents as �, and say nothing.
function checkEncoding(name, source) {
  const lines = source.split(/\r?\n/);
  const at = lines.findIndex((line) => /^[^#]*\ufffd/.test(line));
  if (at >= 0) show({ where: `${name}, line ${at + 1}`, code: lines[at], words: "Some of these letters cannot be read.", hint: RESAVE });
}

// Notepad may start a file with a byte order mark, which MicroPython takes for part of a name.
function readyFiles({ FS }) {
  for (const name of FS.readdir(".").filter((it) => it.endsWith(".py"))) {
    const bytes = FS.readFile(name);
    if (bytes[0] === 0xef && bytes[1] === 0xbb) FS.writeFile(name, bytes.slice(3));
    checkEncoding(name, new TextDecoder().decode(bytes));
  }
  reading = reading.then(async () => checkEncoding(nameOf(program()), await programText()));
}

// An error at the top level comes whole. That of a task comes line by line, as print's do.
function listen({ io, interpreter }) {
  if (python) return;
  python = interpreter;
  close(); // whatever was thrown so far did not stop Python
  python.runPython(NO_INPUT);
  readyFiles(python);
  const { stderr } = io;
  const decoder = new TextDecoder();
  let printed = "";
  const flush = () => {
    if (printed.includes("Traceback (most recent call last):")) fromPython(printed);
    printed = "";
  };
  io.stderr = (error, ...rest) => {
    if (error instanceof Error) {
      if (error.name === "PythonError") fromPython(error.message);
      else cannotStart(error.message);
    } else {
      if (!printed) queueMicrotask(flush);
      printed += error instanceof Uint8Array ? decoder.decode(error, { stream: true }) : `${error}\n`;
    }
    return stderr(error, ...rest);
  };
}

// A table takes the place of what is waiting, though a task may yet make one.
function expectTable() {
  const waiting = document.querySelector("[data-waiting]");
  if (!waiting || waiting.hidden) return;
  const words = 'It ended without making a table. Its last lines need Table("#game", view).';
  show({ where: nameOf(program()), words });
  const arrived = () => shown.length === 1 && shown[0].words === words && close();
  new MutationObserver(arrived).observe(waiting.parentNode, { childList: true });
}

async function start() {
  if (location.protocol === "file:") {
    return cannotStart("This page was opened as a file. A browser runs Python only in a page that is served.", SERVE);
  }
  const script = program();
  const core = document.querySelector("script[type=module][src$='core.js']");
  if (!script || !core) return cannotStart("The page needs PyScript's core.js, and a script of type mpy or py.");
  const pyscript = await import(core.src).catch(() => {});
  if (!pyscript) return cannotStart(`${nameOf(core)} is missing, or the server gives it the wrong type.`, SERVE);
  pyscript.hooks.main.onReady.add(listen);
  if (script.hasAttribute("config") && !pyscript.config[script.type]) {
    cannotStart(`${script.getAttribute("config")} is missing, or has a mistake in it.`, LISTED("rules"));
  }
  addEventListener(`${script.type}:done`, () => setTimeout(() => reading.then(expectTable), 1000));
}

addEventListener("error", (event) => uncaught(event.error));
addEventListener("unhandledrejection", (event) => uncaught(event.reason));
addEventListener("keydown", (event) => event.key === "Escape" && close());
if (document.body) start();
else addEventListener("DOMContentLoaded", start);
