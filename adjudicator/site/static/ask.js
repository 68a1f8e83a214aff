// The Ask page's conversation and its history. It knows no rule: the worker keeps up the conversation and answers it.
"use strict";

{
  // The kinds of step in the address. addresses.py has them too.
  const TYPED = "q", KINDS = [TYPED, "facts", "branch"];
  const [desk, box, said, facts, verdict, afresh] = ["desk", "line", "said", "facts", "verdict", "afresh"].map((id) => document.getElementById(id));
  const narrow = matchMedia("(max-width: 59.99rem)");
  const invitation = box.placeholder;
  const switches = factsPanel(window.rulebookFacts, (tap) => request({ tap }));
  const replies = replyPanel(window.rulebookFacts.entries, { say, choose });

  // Each request goes on from the steps that the one before it left, so they go one at a time.
  let waiting = [], steps = [], engine, started = false, idle = false, wantsToBeSeen = false;

  function stepsIn(address) {
    return [...new URL(address).searchParams].filter(([kind, text]) => KINDS.includes(kind) && text.trim());
  }

  const addressOf = (given) => (given.length ? `?${new URLSearchParams(given)}` : location.pathname);

  function request(asked) {
    waiting.push(asked);
    desk.setAttribute("aria-busy", "true");
    if (!started) showWaiting(asked);
    next();
  }

  function showWaiting({ line, steps: given }) {
    if (given?.length === 0) return replies.show({});
    replies.wait(line ?? (given?.length === 1 && given[0][0] === TYPED ? given[0][1] : ""));
  }

  function next() {
    if (!idle || !waiting.length) return;
    idle = false;
    engine.send({ steps, ...waiting.shift() });
  }

  function receive(reply) {
    steps = reply.steps;
    idle = true;
    if (waiting.length) return next();
    showSteps(steps);
    if (reply.read) switches.show(reply.read);
    replies.show(reply);
    desk.removeAttribute("aria-busy");
    history.replaceState(null, "", addressOf(steps));
    if (wantsToBeSeen) verdict.scrollIntoView({ block: "nearest" });
    wantsToBeSeen = false;
  }

  function setLine(line) {
    if (box.value !== line) box.value = line;
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
  }

  // Taps are not listed, since the switches and the answer show them.
  function showSteps(shown) {
    said.replaceChildren(...shown.filter(([kind]) => kind === TYPED).map(([, line]) => saidLine(line)));
    box.placeholder = shown.length ? box.dataset.goingOn : invitation;
    afresh.disabled = !shown.length;
  }

  function saidLine(line) {
    const onclick = () => {
      setLine(line);
      box.focus();
    };
    return element("li", {}, element("button", { type: "button", title: "Put this back in the box", onclick }, line));
  }

  // A question is one step of history. It is in the address at once, so that a reload while it waits loses nothing.
  function begin(given) {
    history.pushState(null, "", addressOf(given));
    wantsToBeSeen = true;
  }

  function say(line) {
    const given = [...stepsIn(location.href), [TYPED, line]];
    begin(given);
    showSteps(given);
    switches.forget();
    request({ line });
  }

  function choose(tap) {
    begin(stepsIn(location.href));
    request({ tap });
  }

  function ask() {
    const line = box.value.trim();
    if (!line) return;
    if (narrow.matches) facts.open = false;
    setLine("");
    say(line);
  }

  function followTheAddress() {
    const given = stepsIn(location.href);
    if (narrow.matches) facts.open = !given.length;
    [waiting, wantsToBeSeen] = [[], given.length > 0];
    showSteps(given);
    switches.forget();
    request({ steps: given });
  }

  function goTo(given) {
    begin(given);
    followTheAddress();
  }

  function onReady() {
    started = idle = true;
    next();
    keepSite();
  }

  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    ask();
  });
  box.addEventListener("input", () => setLine(box.value));
  document.getElementById("samples").addEventListener("click", (event) => {
    if (!event.target.href || !engine) return;
    event.preventDefault();
    goTo(stepsIn(event.target.href));
  });
  afresh.addEventListener("click", () => {
    setLine("");
    goTo([]);
    box.focus();
  });
  document.getElementById("peek").addEventListener("click", () => document.getElementById("answer").scrollIntoView());
  document.getElementById("copy").addEventListener("click", () => copyLink(location.href));
  narrow.addEventListener("change", () => (facts.open ||= !narrow.matches));

  if (location.protocol === "file:") {
    document.getElementById("from-disk").hidden = false;
    for (const control of desk.querySelectorAll("fieldset, #finder, #asking button")) control.disabled = true;
  } else {
    engine = startEngine({ onReady, onReply: receive, onTrouble: keepSite });
    // The link that skips to the text is a step of history too, but no other question.
    addEventListener("popstate", () => (!waiting.length && addressOf(stepsIn(location.href)) === addressOf(steps)) || followTheAddress());
    if (stepsIn(location.href).length) followTheAddress();
  }
}
