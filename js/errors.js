// The kit's errors.js: shows a program's errors over its table. It cannot be Python, which may be
// what failed, nor a module, which a page that was opened as a file may not load.
const FRAME = /^ {2}File "(.*)", line (\d+)(?:, in (.*))?/;
const MAIN = /^<(stdin|exec)>$/; // the interpreters' names for a script's own code
const LIBRARY = /^(\/lib\/|pocketdeck\/|pyscript\/)/;
const SERVE = "Run “pocketdeck serve” with this folder's name, and open the address that it prints.";
const HINTS = [
  [/No module named '(?!pocketdeck')(\w+)'/i, (name) => `Check the spelling. If ${name}.py is your own file, list it under [files] in pyscript.toml.`],
  [/^(Syntax|Indentation)Error/, () => "If this line looks right, check the one before it."],
  [/'random' has no attribute 'shuffle'|import name shuffle/, () => "MicroPython has no random.shuffle. Use shuffle from pocketdeck.kit."],
];
// MicroPython's own would freeze the page.
const NO_INPUT = `import builtins
def input(prompt=""):
    raise RuntimeError("input() doesn't work in a page. Ask with a text and some buttons.")
builtins.input = input
del builtins, input`;
const MOST = 3; // later errors tend to follow from the first

let shown = [];
let panel, python;
let reading = Promise.resolve();

const program = () => document.querySelector("script[type=mpy], script[type=py]");
const nameOf = (script) => script.getAttribute("src")?.replace(/^\.\/|\?.*/g, "") ?? "The page's script";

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
    code && make("pre", code),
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
    const script = program();
    name = nameOf(script);
    source = script.src
      ? await fetch(script.src, { cache: "force-cache" }).then((it) => (it.ok ? it.text() : ""), () => "")
      : script.textContent;
    if (/^\r?\n/.test(source)) number++; // PyScript drops an empty first line
  } else {
    if (LIBRARY.test(name)) return;
    try {
      source = python.FS.readFile(path, { encoding: "utf8" });
    } catch {
      return; // it is built into the interpreter
    }
  }
  return { where: `${name}, line ${number}`, code: source.split(/\r?\n/)[number - 1]?.trim() };
}

async function explain(traceback) {
  const lines = traceback.split(/^Traceback \(most recent call last\):$/m).pop().split("\n");
  const end = lines.findIndex((line) => /^\S/.test(line));
  const frames = lines.slice(0, end).map((line) => FRAME.exec(line)).filter(Boolean);
  const [last, ...earlier] = (await Promise.all(frames.map(located))).filter(Boolean).reverse();
  const words = lines.slice(end).join("\n").replace(/ \(\/lib\/.*?\)/, "").trim();
  const [pattern, hint] = HINTS.find(([pattern]) => pattern.test(words)) ?? [];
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

// An error at the top level comes whole. That of a task comes line by line, as print's do.
function listen({ io, interpreter }) {
  if (python) return;
  python = interpreter;
  close(); // whatever was thrown so far did not stop Python
  python.runPython(NO_INPUT);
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
    cannotStart(`${script.getAttribute("config")} is missing, or has a mistake in it.`, 'A line under [files] looks like "./rules.py" = "".');
  }
  addEventListener(`${script.type}:done`, () => setTimeout(() => reading.then(expectTable), 1000));
}

addEventListener("error", (event) => uncaught(event.error));
addEventListener("unhandledrejection", (event) => uncaught(event.reason));
addEventListener("keydown", (event) => event.key === "Escape" && close());
if (document.body) start();
else addEventListener("DOMContentLoaded", start);
