// Runs the Python engine, off the page's thread. The first message says where things are; each later one is a request.

// The first bytes of each kind of file. A wifi's login page comes with status 200, under any name.
const STARTS = { wasm: "\0as", zip: "PK", bin: "\x1f\x8b", json: "{", py: '"""' };
// Python's two big files, unpacked. It only scales the progress bar.
const PYTHON_BYTES = 12_300_000;
const PACKING_BYTES = 2000;
const plainFetch = self.fetch;
let received = 0, expected = PYTHON_BYTES, downloads = 0, retrying = false;

// Pyodide reports no progress, and waits for ever if its WebAssembly cannot be had. So watch what it fetches.
self.fetch = async (address, options) => {
  const file = new URL(address, location).pathname.split("/").pop(), ending = file.split(".").pop();
  const stop = (why) => fail(why, file);
  downloads++;
  const response = await plainFetch(address, { ...options, cache: retrying ? "reload" : "default" }).catch(() => stop("unreachable"));
  if (!response.ok) return stop(response.status === 511 ? "not-ours" : "missing");
  const reader = response.clone().body.getReader();
  const { value: first = [] } = await reader.read().catch(() => stop("unreachable"));
  const start = String.fromCharCode(...first.slice(0, 3));
  if (!start || !(STARTS[ending] ?? "").startsWith(start.slice(0, STARTS[ending]?.length ?? 0))) return stop("not-ours");
  count(reader, first, Number(response.headers.get("Content-Length"))).catch(() => stop("unreachable"));
  // A browser compiles WebAssembly only under its own type, which many hosts do not know.
  const mistyped = ending === "wasm" && response.headers.get("Content-Type") !== "application/wasm";
  return mistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
};

async function count(reader, first, promised) {
  let length = 0;
  for (let chunk = first; chunk; chunk = (await reader.read()).value) {
    length += chunk.length;
    received += chunk.length;
    postMessage({ progress: Math.min(1, received / expected) });
  }
  // Firefox takes a download that was cut short for a whole one. Packing makes only a tiny file longer.
  if (length < promised - PACKING_BYTES) throw new Error("cut short");
  if (!--downloads) postMessage({ starting: true });
}

// `why` is one of the troubles that ask.html has words for. The page ends this worker, so whatever waits on this waits on.
function fail(why, file = "") {
  postMessage({ failed: why, file });
  return new Promise(() => {});
}

// The one record of bytecode that this site keeps. Without storage, each start only takes longer.
function bytecodeStore(place, edition) {
  const settled = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
  const opened = (async () => settled(Object.assign(indexedDB.open("adjudicator"), {
    onupgradeneeded: ({ target }) => target.result.createObjectStore("bytecode"),
  })))();
  const shelf = async (mode) => (await opened).transaction("bytecode", mode).objectStore("bytecode");
  return {
    read: shelf("readonly").then((each) => settled(each.get(place))).then((kept) => (kept?.edition === edition ? kept : null), () => null),
    write: (python, data) => shelf("readwrite").then((each) => each.put({ edition, python, data }, place)).catch(() => {}),
  };
}

async function loadPython(place) {
  const module = await import(`${place}pyodide.mjs`).catch(() => fail("unreachable", "pyodide.mjs"));
  return module.loadPyodide({ indexURL: place });
}

async function start(places) {
  retrying = places.retrying;
  expected += places.bookBytes ?? 0;
  const bytes = async (body) => new Uint8Array(await new Response(body).arrayBuffer());
  const store = bytecodeStore(new URL(places.engine).pathname, places.engine);
  const [python, engine, book, keeping, kept] = await Promise.all([
    loadPython(places.pyodide),
    fetch(places.engine).then(({ body }) => bytes(body)),
    fetch(places.book).then(({ body }) => bytes(body.pipeThrough(new DecompressionStream("gzip")))),
    fetch(places.bytecode).then((response) => response.text()),
    store.read,
  ]);
  python.FS.writeFile("/engine.zip", engine, { canOwn: true });
  python.FS.writeFile("/book", book, { canOwn: true });
  python.FS.writeFile("/kept", !retrying && kept?.python === python.version ? kept.data : "", { canOwn: true });
  const respond = python.runPython(`${keeping}
start(open("/kept", "rb").read())
sys.path.insert(0, "/engine.zip")
from adjudicator.model.compiled import Compiled
from adjudicator.site.browser import Desk
Desk(Compiled(open("/book", "rb")).book()).respond`);
  self.onmessage = ({ data }) => {
    try {
      postMessage({ reply: JSON.parse(respond(JSON.stringify(data))) });
    } catch (error) {
      console.error(error);
      postMessage({ reply: { steps: data.steps, error: "The adjudicator failed on that. Try it in other words." } });
    }
    const compiled = python.runPython("to_store()");
    if (compiled) store.write(python.version, compiled.toJs());
    compiled?.destroy();
  };
  postMessage({ ready: true });
}

function failWith(error) {
  console.error(error);
  fail(error instanceof TypeError ? "unreachable" : "damaged");
}

self.onmessage = ({ data }) => start(data).catch(failWith);
self.onunhandledrejection = (event) => {
  event.preventDefault();
  failWith(event.reason);
};
