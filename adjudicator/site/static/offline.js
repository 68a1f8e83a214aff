// Has the browser keep the site, and says when a newer one has been stored. keep.js does the keeping.
"use strict";

// The Ask page calls this itself, once its own downloads are over.
const keepSite = (() => {
  const LOOK_EVERY = 10 * 60_000;
  const keeper = new URL("../keep.js", document.currentScript.src);
  const workers = location.protocol === "file:" ? null : navigator.serviceWorker;
  let isKept = Boolean(workers?.controller);

  function sayThereIsANewOne() {
    document.getElementById("renewed").hidden = false;
    document.querySelector("#renewed button").onclick = () => location.reload();
  }

  async function look() {
    if (!workers || document.hidden) return;
    try {
      await (await workers.register(keeper)).update();
    } catch {
      await forgetIfGone().catch(() => {});
    }
  }

  // Something else may be at this address now, as often happens on one's own machine.
  async function forgetIfGone() {
    if (!isKept || (await fetch(keeper, { cache: "no-store" })).status !== 404) return;
    const registration = await workers.getRegistration();
    for (const name of await caches.keys()) if (name.startsWith(`${registration.scope} `)) await caches.delete(name);
    await registration.unregister();
    sayThereIsANewOne();
  }

  workers?.addEventListener("controllerchange", () => {
    if (isKept) sayThereIsANewOne();
    isKept = true;
  });
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, LOOK_EVERY);
  if (!document.getElementById("desk")) addEventListener("load", look);
  return look;
})();
