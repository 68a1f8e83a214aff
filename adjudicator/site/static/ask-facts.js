// The Ask page's facts to tap: those in the question, the few that are usual for it, and any that typing finds.
// site/switches.py writes the data.
"use strict";

function factsPanel({ questions, banks, switches, usual, oddsFor }, tap) {
  const MOST_REPEATS = 3, MOST_QUESTIONS = 6, MOST_FOUND = 12, MOST_SPELLINGS = 2;
  const [panel, finder, found] = ["switches", "finder", "finds"].map((id) => document.getElementById(id));
  const bonus = { label: "bonus to the roll", value: null, also: [], heading: "For the odds" };
  // A control is made once, so that one which is being typed in keeps its text and its focus.
  const controls = new Map();
  let read = { question: questions[0].id, facts: {}, bonus: null, ranges: {}, open: [] };
  let touched = new Set();

  const asking = () => questions.findIndex(({ id }) => id === read.question);
  const stated = (each) => (each === bonus ? read.bonus : read.facts[each.fact]) ?? null;
  const isCounted = (each) => typeof each.value === "number";
  const isOn = (each) => (each.value === null ? stated(each) !== null : isCounted(each) ? stated(each) > 0 : stated(each) === each.value);
  const headingOf = (each) => (each.id ? "The question" : each.heading ?? banks[each.bank][asking()]);
  const nameOf = (each) => each.label ?? each.id.replaceAll("-", " ");

  // A tap shows at once, even while Python is still starting.
  function change(each, value) {
    touched.add(each);
    if (each === bonus) read.bonus = value;
    else read.facts[each.fact] = value;
    tap(each === bonus ? { bonus: value } : { fact: each.fact, value });
    draw();
  }

  function questionChip(each) {
    const onclick = () => {
      [read.question, finder.value, touched] = [each.id, "", new Set()];
      tap({ question: each.id });
      draw();
    };
    return element("button", { type: "button", className: "chip", title: each.help, onclick }, nameOf(each));
  }

  function chip(each) {
    const more = () => ((stated(each) ?? 0) < MOST_REPEATS ? (stated(each) ?? 0) + 1 : null);
    const onclick = () => change(each, isCounted(each) ? more() : isOn(each) ? null : each.value);
    return element("button", { type: "button", className: "chip", onclick }, each.label, element("small", {}));
  }

  // A refused number is left in its box, and the "15" that was typed on the way to "150" is taken back.
  function numberBox(each) {
    const limits = each === bonus ? {} : { min: each.low, max: each.high };
    const input = element("input", { type: "number", ...limits }), refusal = element("small", { className: "refusal", role: "status" });
    input.oninput = () => {
      const refused = !input.checkValidity() || (input.value !== "" && !Number.isSafeInteger(input.valueAsNumber));
      input.ariaInvalid = refused;
      refusal.textContent = refused ? `Not counted. Give a whole number${each === bonus ? "" : ` from ${each.low} to ${each.high}`}.` : "";
      change(each, refused || input.value === "" ? null : input.valueAsNumber);
    };
    return element("div", { className: "number" }, element("label", {}, element("span", {}, each.label), input), refusal);
  }

  function control(each, typed) {
    if (!controls.has(each)) controls.set(each, (each.id ? questionChip : each.value === null ? numberBox : chip)(each));
    const made = controls.get(each), input = made.querySelector("input");
    if (each.id) made.ariaPressed = each.id === read.question;
    else if (!input) {
      const others = [...each.also].sort((a, b) => hasWords(b, typed) - hasWords(a, typed)).slice(0, MOST_SPELLINGS);
      made.lastChild.textContent = others.map((word) => `, or ${word}`).join("");
      made.ariaPressed = isOn(each);
      made.dataset.times = isCounted(each) && stated(each) > 1 ? ` ×${stated(each)}` : "";
    } else if (input !== document.activeElement && (input.ariaInvalid !== "true" || isOn(each) || !touched.has(each))) {
      input.placeholder = read.ranges[each.fact] ?? "";
      input.value = input.placeholder ? "" : stated(each) ?? "";
      [input.ariaInvalid, made.lastChild.textContent] = [false, ""];
    }
    return made;
  }

  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  function hasWords(text, typed) {
    const own = wordsOf(text);
    return typed.length > 0 && typed.every((word) => own.some((each) => each.startsWith(word)));
  }

  function matching(typed) {
    const own = [...questions, ...switches.filter((each) => each.questions.includes(asking()))];
    const fits = own.filter((each) => hasWords([nameOf(each), ...(each.also ?? []), each.id ? "" : headingOf(each)].join(" "), typed));
    const closeness = (each) => (wordsOf(nameOf(each)).join() === typed.join()) + hasWords(nameOf(each), typed);
    return fits.sort((a, b) => closeness(b) - closeness(a) || nameOf(a).length - nameOf(b).length);
  }

  function standing() {
    const usually = new Set(usual[read.question]);
    const isOpen = (each) => read.open.includes(each.fact) && switches.filter(({ fact }) => fact === each.fact).length <= MOST_FOUND;
    return [
      ...questions.filter((each, place) => place < MOST_QUESTIONS || each.id === read.question),
      ...switches.filter((each, place) => usually.has(place) || touched.has(each) || isOn(each) || isOpen(each)),
      ...(oddsFor === read.question ? [bonus] : []),
    ];
  }

  // What is already in its place is not moved, since that would take its focus.
  function arrange(parent, children) {
    for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
    children.forEach((child, place) => parent.children[place] === child || parent.insertBefore(child, parent.children[place] ?? null));
  }

  function bank(heading, members, typed) {
    if (!controls.has(heading)) controls.set(heading, element("fieldset", {}, element("legend", {}, heading)));
    const made = controls.get(heading);
    arrange(made, [made.firstChild, ...members.map((each) => control(each, typed))]);
    return made;
  }

  function draw() {
    const typed = wordsOf(finder.value), fits = typed.length ? matching(typed) : [];
    const shown = typed.length ? fits.slice(0, MOST_FOUND) : standing();
    const headings = [...new Set(shown.map(headingOf))];
    arrange(panel, headings.map((heading) => bank(heading, shown.filter((each) => headingOf(each) === heading), typed)));
    const more = fits.length > MOST_FOUND ? `${fits.length - MOST_FOUND} more. Type on to narrow them.` : "";
    found.textContent = typed.length && !fits.length ? "No fact of this question has that name." : more;
  }

  finder.addEventListener("input", draw);
  draw();
  return {
    show(latest) {
      read = latest;
      draw();
    },
    forget: () => ([finder.value, touched] = ["", new Set()]),
  };
}
