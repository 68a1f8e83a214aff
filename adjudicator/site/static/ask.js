// The Ask page. It knows no rule: the worker reads, rewrites and answers the question, and this sets the text.
"use strict";

{
  const MOST_REPEATS = 3;
  const [desk, box, facts, verdict, reasons, peek, loading, broken] = [
    "desk", "line", "facts", "verdict", "reasons", "peek", "loading", "broken",
  ].map((id) => document.getElementById(id));
  const all = (selector) => [...desk.querySelectorAll(selector)];
  const narrow = matchMedia("(max-width: 59.99rem)");
  const fresh = () => ({ question: all("[data-question]")[0].dataset.question, facts: {}, bonus: null });

  // A tap rewrites the line that the one before it left, so requests go one at a time.
  const waiting = [];
  let worker, idle = false, sent, lastRead = "", read = fresh();

  function request(asked) {
    waiting.push(asked);
    desk.setAttribute("aria-busy", "true");
    next();
  }

  function next() {
    if (!idle || !waiting.length) return;
    idle = false;
    sent = box.value;
    worker.postMessage({ line: sent, last_read: lastRead, question: read.question, ...waiting.shift() });
  }

  function receive(reply) {
    // Whatever has been typed meanwhile is newer than this reply.
    if (box.value === sent) setLine(reply.line);
    if (reply.read) lastRead = reply.line;
    idle = true;
    if (waiting.length) return next();
    read = reply.read ?? read;
    showFacts();
    showAnswer(reply);
    desk.removeAttribute("aria-busy");
    history.replaceState(null, "", `?${new URLSearchParams({ q: reply.line })}`);
  }

  function setLine(line) {
    if (box.value !== line) box.value = line;
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
  }

  function showFacts() {
    for (const chip of all("[data-question]")) chip.setAttribute("aria-pressed", chip.dataset.question === read.question);
    for (const chip of all("button[data-fact]")) {
      const stated = read.facts[chip.dataset.fact], value = JSON.parse(chip.dataset.value);
      const counted = typeof value === "number";
      chip.setAttribute("aria-pressed", counted ? stated > 0 : stated === value);
      chip.dataset.times = counted && stated > 1 ? ` ×${stated}` : "";
    }
    for (const input of all("input")) {
      if (input !== document.activeElement) input.value = (input.dataset.fact ? read.facts[input.dataset.fact] : read.bonus) ?? "";
    }
    for (const each of all("[data-for]")) each.hidden = !each.dataset.for.split(" ").includes(read.question);
    for (const bank of all("fieldset")) {
      bank.hidden = !bank.querySelector(":scope > :not(legend, [hidden])");
      if (bank.dataset.calls) bank.querySelector("legend").textContent = JSON.parse(bank.dataset.calls)[read.question];
    }
  }

  function showAnswer({ answer, error }) {
    verdict.textContent = peek.querySelector("b").textContent = error ?? answer.verdict;
    verdict.className = `verdict ${error ? "refused" : answer.allowed === false ? "forbidden" : ""}`;
    peek.hidden = false;
    document.getElementById("samples").hidden = !error;
    document.getElementById("share").hidden = Boolean(error);
    if (error) return reasons.replaceChildren();
    if (answer.unread) peek.querySelector("b").append(" (Some words were not understood.)");
    reasons.replaceChildren(
      ...answer.understood.map((text, place) => element("p", { className: answer.unread && !place ? "notice" : "understood" }, text)),
      ...(answer.map ? [map(answer.map)] : []),
      ...answer.sections.flatMap(({ heading, rows }) => [
        element("h2", { className: "part" }, heading),
        element("ul", { className: "rows" }, ...rows.map(row)),
      ]),
    );
  }

  function row({ lead, title, address, kind, details, source, command }) {
    return element(
      "li", { className: kind },
      lead && element("b", {}, lead),
      lead && " ",
      address ? element("a", { href: address }, title) : title,
      ...details.map((text) => element("small", {}, text)),
      source && element("small", { className: "source" }, source.replaceAll(" > ", " › ")),
      command && (command.startsWith("--") ? addition(command) : element("code", {}, command)),
    );
  }

  // Flags that an answer suggests, to settle an open fact or grant a call.
  function addition(flags) {
    const add = (text) => {
      setLine(`${lastRead} ${text}`);
      request({});
      document.getElementById("answer").focus({ preventScroll: true });
    };
    const button = element("button", { className: "chip" }, flags.startsWith("--grant") ? "Grant it" : "This is the case");
    const amount = flags.endsWith("=N") && element("input", { type: "number", required: true, ariaLabel: "By how much", placeholder: "By" });
    const onsubmit = (event) => {
      event.preventDefault();
      add(amount ? flags.slice(0, -1) + amount.valueAsNumber : flags);
    };
    return element("form", { className: "addition", onsubmit }, amount, button);
  }

  function map({ box: size, shapes, caption }) {
    const shape = ([tag, attributes, text]) => {
      const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
      for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
      made.textContent = text;
      return made;
    };
    const drawing = shape(["svg", { ...size, role: "img", "aria-label": "A map" }, ""]);
    drawing.append(...shapes.map(shape));
    return element("span", { className: "map" }, drawing, element("small", {}, caption));
  }

  // A tap shows at once, even while Python is still starting.
  function tap(change) {
    request({ tap: change });
    if (change.question) read.question = change.question;
    else if (change.fact) read.facts[change.fact] = change.value;
    else read.bonus = change.bonus;
    showFacts();
  }

  function ask() {
    if (!box.value.trim()) return;
    if (narrow.matches) facts.open = false;
    request({});
  }

  function fail(cause) {
    worker.terminate();
    loading.hidden = true;
    broken.hidden = false;
    broken.querySelector("small").textContent = cause;
  }

  function start() {
    const { pyodide, edition } = desk.dataset;
    const full = (address) => new URL(address, location).href;
    worker = new Worker(`../assets/worker.js?${edition}`, { type: "module" });
    worker.onerror = (event) => fail(event.message ?? "Its script could not be loaded.");
    worker.onmessage = ({ data }) => {
      if (data.reply) receive(data.reply);
      else if (data.failed) fail(data.failed);
      else if (data.ready) {
        loading.hidden = idle = true;
        next();
      } else {
        loading.querySelector("progress").value = data.progress * 0.8;
        if (data.progress > 0.98) loading.querySelector("span").textContent = "Starting the adjudicator";
      }
    };
    worker.postMessage({ pyodide: full(pyodide), engine: full(`../assets/engine.zip?${edition}`), book: full("book.json") });
    loading.hidden = false;
  }

  facts.addEventListener("click", ({ target }) => {
    const { question, fact, value } = target.dataset;
    if (question) tap({ question });
    if (!value) return;
    const mine = JSON.parse(value), stated = read.facts[fact];
    const more = (stated ?? 0) < MOST_REPEATS ? (stated ?? 0) + 1 : null;
    tap({ fact, value: typeof mine === "number" ? more : stated === mine ? null : mine });
  });
  facts.addEventListener("input", ({ target }) => {
    const value = target.value === "" ? null : target.valueAsNumber;
    // A fraction would be cut short without a word, so the browser is asked to object.
    if (value !== null && !Number.isSafeInteger(value)) return void target.reportValidity();
    tap(target.dataset.fact ? { fact: target.dataset.fact, value } : { bonus: value });
  });
  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    ask();
  });
  box.addEventListener("input", () => {
    setLine(box.value);
    if (!box.value.trim()) lastRead = "";
  });
  document.getElementById("samples").addEventListener("click", (event) => {
    if (!event.target.href) return;
    event.preventDefault();
    setLine(new URL(event.target.href).searchParams.get("q"));
    ask();
  });
  document.querySelector("#share button").addEventListener("click", () => copyLink(location.href));
  narrow.addEventListener("change", () => (facts.open ||= !narrow.matches));

  setLine(new URLSearchParams(location.search).get("q") ?? "");
  showFacts();
  if (location.protocol === "file:") {
    document.getElementById("from-disk").hidden = false;
    for (const control of all("fieldset, #asking button")) control.disabled = true;
  } else {
    start();
    ask();
  }
}
