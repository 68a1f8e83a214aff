// What every page of a book has: search, links that copy themselves, and printing.
// A plain script and not a module, because a page opened from disk may not load modules.
"use strict";

// Children are nodes or strings, and a string is always text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

async function copyLink(address) {
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    // A page served over plain http to another device has no clipboard.
    return void prompt("Copy this link:", address);
  }
  const notice = element("p", { className: "toast", role: "status" }, "Link copied");
  document.body.append(notice);
  setTimeout(() => notice.remove(), 2000);
}

for (const link of document.querySelectorAll("a.cite")) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    copyLink(link.href);
  });
}

for (const button of document.querySelectorAll("button.print")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

{
  const MOST = 20;
  const FILLER = new Set("a an and are can do does how i in is it my of on the to what when with work works".split(" "));
  const form = document.querySelector(".search");
  const box = form.querySelector("input");
  const panel = form.querySelector(".found");
  const up = form.dataset.up;
  let loading;

  const words = (text) => text.toLowerCase().normalize("NFD").replace(/[\p{M}'’]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  // Enough for "grabbed" to find "grab", and "hiding" to find "hide".
  const stem = (word) => word.replace(/^(.{3,}?)(?:ing|ed|e?s)$/, "$1").replace(/^(.{2,}(.))\2$/, "$1");

  function load() {
    loading ??= new Promise((resolve, reject) => {
      document.head.append(element("script", { src: `${up}search.js`, onload: resolve, onerror: reject }));
    }).then(() =>
      window.rulebookIndex.map(([title, within, text, address, also]) => {
        const weighted = [[8, title], [3, within], [2, text], [2, also]];
        return { title, within, text, address, fields: weighted.map(([weight, field]) => [weight, words(field)]) };
      }),
    );
    return loading;
  }

  // Every word must be there. A whole word beats the start of one, and a short title beats a long one.
  function score(entry, wanted) {
    let total = 1 / (1 + entry.fields[0][1].length);
    for (const word of wanted) {
      const root = stem(word);
      const worth = ([weight, field]) =>
        weight * (field.includes(word) ? 1.5 : field.some((each) => each.startsWith(root)));
      const found = entry.fields.reduce((sum, field) => sum + worth(field), 0);
      if (!found) return 0;
      total += found;
    }
    return total + (entry.within === "Topic" ? 6 : 0);
  }

  function marked(text, wanted) {
    const matches = (piece) => wanted.some((word) => words(piece)[0]?.startsWith(stem(word)));
    return text.split(/([\p{L}\p{N}]+)/u).map((piece) => (matches(piece) ? element("mark", {}, piece) : piece));
  }

  function result(address, title, within, text) {
    const parts = [element("small", {}, within), element("b", {}, ...title), element("span", {}, ...text)];
    return element("li", {}, element("a", { href: up + address }, ...parts));
  }

  async function search() {
    const entries = await load().catch(() => void (loading = undefined));
    const typed = words(box.value);
    const telling = typed.filter((word) => !FILLER.has(word));
    const wanted = telling.length ? telling : typed;
    const found = (entries ?? [])
      .map((entry) => [score(entry, wanted), entry])
      .filter(([points]) => points)
      .sort(([one], [other]) => other - one);
    const count = found.length > MOST ? `The best ${MOST} of ${found.length}` : `${found.length || "Nothing"} found`;
    panel.hidden = !typed.length;
    panel.querySelector("p").textContent = entries ? count : "The index could not be loaded";
    panel.querySelector("ul").replaceChildren(
      ...found
        .slice(0, MOST)
        .map(([, each]) => result(each.address, marked(each.title, wanted), each.within, marked(each.text, wanted))),
      result(`ask.html?${new URLSearchParams({ q: box.value })}`, [box.value], "Ask it as a question", []),
    );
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
