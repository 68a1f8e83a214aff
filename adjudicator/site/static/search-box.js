// The search box: it fetches the index when first used, and lists what search.js finds.
"use strict";

// The Ask page looks here too, while its engine starts.
const loadIndex = (() => {
  let loading;
  const fetched = () => new Promise((resolve, reject) => {
    const src = document.querySelector(".search").dataset.index;
    document.head.append(element("script", { src, onload: resolve, onerror: reject }));
  });
  return () => (loading ??= fetched().then(() => searchOf(window.rulebookIndex)).catch((error) => {
    loading = undefined;
    throw error;
  }));
})();

{
  const LONGEST = 300;
  const form = document.querySelector(".search");
  const box = form.querySelector("input");
  const panel = form.querySelector(".found");

  function listed({ address, title, within, text, mark }, matches) {
    const marked = (words) => words.split(/([\p{L}\p{N}]+)/u).map((each) => (matches(each) ? element("mark", {}, each) : each));
    const label = element("small", {}, within, mark && element("em", {}, mark));
    const href = form.dataset.up + (address ?? `ask.html?${new URLSearchParams({ q: box.value })}`);
    // A note has no page of its own, so it is shown whole.
    const excerpt = element("span", { className: address ? "excerpt" : "" }, ...marked(text));
    return element("li", {}, element("a", { href }, label, element("b", {}, ...marked(title)), excerpt));
  }

  async function search() {
    const book = await loadIndex().catch(() => {});
    const { results, slips, matches } = book?.find(box.value.slice(0, LONGEST)) ?? { results: [], slips: [] };
    const read = slips.map(([typed, meant]) => `Read “${typed}” as “${meant}”. `).join("");
    const count = results.length ? "The best come first" : "Nothing found";
    panel.hidden = !box.value.trim();
    panel.querySelector("p").textContent = book ? read || count : "The index could not be loaded";
    panel.querySelector("ul").replaceChildren(
      ...results.map((each) => listed(each, matches)),
      listed({ title: box.value, within: "Ask it as a question", text: "" }, () => false),
    );
    panel.scrollTop = 0;
  }

  box.addEventListener("input", search);
  box.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    if (!panel.hidden) panel.querySelector("a").click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [box, ...panel.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
    else if (event.key === "Escape") {
      box.value = "";
      box.focus();
      panel.hidden = true;
    } else return;
    event.preventDefault();
  });
  for (const kind of ["click", "focusin"]) {
    document.addEventListener(kind, ({ target }) => {
      if (!form.contains(target) || (kind === "click" && target.closest("a"))) panel.hidden = true;
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, textarea")) {
      event.preventDefault();
      box.focus();
    }
  });
}
