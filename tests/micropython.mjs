// Runs Python from standard input in the real MicroPython build, with the page's modules.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { runtime, files, steps } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(pathToFileURL(runtime));
const python = await loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree("/lib/" + path.split("/").slice(0, -1).join("/"));
  python.FS.writeFile("/lib/" + path, text);
}
try {
  for (const step of steps) python.runPython(step);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
