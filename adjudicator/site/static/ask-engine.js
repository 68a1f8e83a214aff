// The Ask page's hold on its worker: starting it, showing how that goes, and starting again after a failure.
"use strict";

function startEngine({ onReady, onReply, onTrouble }) {
  const STALLED_AFTER = 12_000, SLOW_AFTER = 45_000;
  const [desk, loading, broken] = ["desk", "loading", "broken"].map((id) => document.getElementById(id));
  const [bar, stage] = loading.querySelectorAll("progress, span");
  const fetching = stage.textContent;
  let worker, watch;

  // ask.html has the words for each trouble.
  function show(trouble, file = "") {
    broken.hidden = !trouble;
    if (!trouble) return;
    for (const each of broken.querySelectorAll("[data-trouble]")) each.hidden = each.dataset.trouble !== trouble;
    broken.querySelector("small").textContent = file && `The file: ${file}`;
    broken.scrollIntoView({ block: "center" });
    onTrouble();
  }

  // A stalled download may yet go on, so the worker is left to it.
  function expectNews(trouble, within) {
    clearTimeout(watch);
    show();
    if (trouble) watch = setTimeout(() => show(trouble), within);
  }

  function fail(trouble, file) {
    expectNews();
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    loading.hidden = true;
    show(trouble, file);
  }

  function hear({ data }) {
    if (data.reply) onReply(data.reply);
    else if (data.failed) fail(data.failed, data.file);
    else if (data.ready) {
      expectNews();
      loading.hidden = true;
      onReady();
    } else {
      const starting = data.starting && bar.value > 0.7;
      stage.textContent = starting ? "Starting the adjudicator" : fetching;
      if (!data.starting) bar.value = data.progress * 0.8;
      expectNews(...(starting ? ["slow", SLOW_AFTER] : ["stalled", STALLED_AFTER]));
    }
  }

  function start(retrying) {
    const { pyodide, edition, book, bookBytes } = desk.dataset;
    const full = (address) => new URL(address, location).href;
    const asset = (name) => full(`../assets/${name}?${edition}`);
    worker?.terminate();
    worker = new Worker(asset("worker.js"), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      fail("unreachable", "worker.js");
    };
    worker.onmessage = hear;
    worker.postMessage({
      pyodide: full(pyodide), engine: asset("engine.zip"), bytecode: asset("bytecode.py"), book: full(book),
      bookBytes: Number(bookBytes), retrying,
    });
    [loading.hidden, bar.value, stage.textContent] = [false, 0, fetching];
    expectNews("stalled", STALLED_AFTER);
  }

  broken.querySelector("button").addEventListener("click", () => start(true));
  start(false);
  return { send: (request) => worker.postMessage(request) };
}
