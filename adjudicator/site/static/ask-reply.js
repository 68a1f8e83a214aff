// Sets one reply as text. site/answers.py lays it out. `say` and `choose` carry the conversation on from its buttons.
"use strict";

function replyPanel(entries, { say, choose }) {
  const LONG_VERDICT = 70, MOST_MEANWHILE = 3;
  const [verdict, reasons, why, peek, share, whole] = ["verdict", "reasons", "why", "peek", "share", "answer"].map((id) => document.getElementById(id));
  const places = new Map(entries);
  let latest = {};

  function firstLine(text, { refused = false, forbidden = false, rules = [] } = {}) {
    const named = rules.find((name) => places.has(name) && (text === name || text.endsWith(`: ${name}`)));
    verdict.replaceChildren(...(named ? [text.slice(0, -named.length), linkTo(named)] : [text]));
    verdict.classList.toggle("refused", refused);
    verdict.classList.toggle("forbidden", forbidden);
    verdict.classList.toggle("lengthy", text.length > LONG_VERDICT);
    peek.querySelector("b").textContent = text;
    peek.hidden = whole.hidden = !text;
  }

  function show(reply) {
    const { short, long, error } = (latest = reply);
    firstLine(error ?? short?.verdict ?? "", { refused: Boolean(error), forbidden: short?.allowed === false, rules: short?.rules });
    document.getElementById("samples").hidden = Boolean(short);
    share.hidden = !short;
    why.hidden = JSON.stringify(short) === JSON.stringify(long);
    showReasons(Boolean(reply.why));
  }

  // The index is no verdict, so what it finds stays under a first line that says there is none yet.
  async function wait(line) {
    const mine = (latest = {});
    firstLine("Your question is waiting for the adjudicator to start.");
    share.hidden = document.getElementById("samples").hidden = true;
    reasons.replaceChildren();
    const index = line && (await loadIndex().catch(() => {}));
    const results = index ? index.find(line).results.slice(0, MOST_MEANWHILE) : [];
    if (latest !== mine || !results.length) return;
    const rows = results.map(({ title, address, text }) => ({ title, address, details: [text], kind: "", clauses: [] }));
    reasons.replaceChildren(section({ heading: "Meanwhile, from the book’s index", rows }));
  }

  function showReasons(all) {
    why.setAttribute("aria-expanded", all);
    why.textContent = all ? "Show less" : "Why?";
    const answer = all ? latest.long : latest.short;
    if (!answer) return reasons.replaceChildren();
    reasons.replaceChildren(
      ...(answer.rivals.length ? [element("p", { className: "rivals" }, ...answer.rivals.map(rival))] : []),
      ...answer.understood.map((text) => element("p", { className: "understood" }, text)),
      ...(answer.map ? [map(answer.map)] : []),
      ...answer.sections.map(answer.reply === "rule" ? entry : section),
    );
  }

  function linkTo(name) {
    return places.has(name) ? element("a", { href: places.get(name) }, name) : name;
  }

  function rival(label) {
    const onclick = () => {
      say(label);
      keepFocus();
    };
    return element("button", { type: "button", className: "chip", onclick }, label);
  }

  function entry({ heading, rows }) {
    const made = element("div", { className: "entry" }, heading && element("h2", {}, linkTo(heading)));
    for (const { title, source } of rows) {
      const item = title.match(/^[-*•] (.*)/s);
      if (item && made.lastChild?.tagName !== "UL") made.append(element("ul", {}));
      if (item) made.lastChild.append(element("li", {}, item[1]));
      else made.append(element("p", {}, title));
      if (source) made.append(cited("p", source));
    }
    return made;
  }

  function section({ heading, rows }) {
    const list = element("ul", { className: "rows" }, ...rows.map(row));
    return element("div", {}, element("h2", { className: "part" }, linkTo(heading)), list);
  }

  function row({ lead, title, address, kind, details, source, clauses, tap: change }) {
    const links = clauses.flatMap((each, place) => [place && "; ", element("a", { href: each.address }, each.title)]);
    return element(
      "li", { className: kind },
      lead && element("b", {}, lead),
      lead && " ",
      address ? element("a", { href: address }, title) : title,
      ...details.map((text) => element("small", {}, text)),
      links.length && element("small", {}, ...links),
      cited("small", source),
      change && addition(change),
    );
  }

  function cited(tag, source) {
    return source && element(tag, { className: "source" }, source.replaceAll(" > ", " › "));
  }

  // A tap that an answer offers, to settle an open fact or to grant a call.
  function addition(change) {
    const label = change.grant ? "Grant it" : change.withdraw ? "Take it back" : "This is the case";
    const amount = change.needs_amount && element("input", { type: "number", required: true, ariaLabel: "By how much", placeholder: "By" });
    const onsubmit = (event) => {
      event.preventDefault();
      choose(amount ? { ...change, amount: amount.valueAsNumber } : change);
      keepFocus();
    };
    return element("form", { className: "addition", onsubmit }, amount, element("button", { className: "chip" }, label));
  }

  // The button that was pressed is about to be replaced.
  function keepFocus() {
    whole.focus({ preventScroll: true });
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

  why.addEventListener("click", () => showReasons(why.getAttribute("aria-expanded") !== "true"));
  return { show, wait };
}
