// Runs before each page of the sweep: a clock that moves by hand, and what a player does.

(() => {
  const { setTimeout: setRealTimeout, clearTimeout: clearRealTimeout, fetch: realFetch } = window;
  const timers = new Map();
  let now = 0;
  let lastId = 1e6;
  let underWay = 0;
  let isLeaving = false;

  performance.now = () => now;
  window.confirm = () => true;
  window.setTimeout = (then, ms = 0, ...args) => {
    if (ms < 50) {
      underWay++;
      return setRealTimeout(() => (underWay--, then(...args)));
    }
    timers.set(++lastId, { at: now + ms, run: () => then(...args) });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.fetch = (...args) => (underWay++, realFetch(...args).finally(() => underWay--));
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (body) {
    underWay++;
    this.addEventListener("loadend", () => underWay--);
    send.call(this, body);
  };
  navigation.addEventListener("navigate", (event) => (isLeaving ||= !event.destination.sameDocument));

  window.pass = (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, one], [, other]) => one.at - other.at)[0] || [];
      if (!timer || timer.at > end) break;
      timers.delete(id);
      now = timer.at;
      timer.run();
    }
    now = end;
  };

  const isWhole = () => window.network || !document.querySelector("script[src]");
  window.isAtRest = async (stalled) => {
    for (let tries = 0; tries < 5; tries++) {
      if (!isLeaving && document.readyState === "complete" && isWhole() && underWay <= stalled) return true;
      await new Promise((later) => setRealTimeout(later, 2));
    }
    return false;
  };

  const one = (selector) => document.querySelector(selector);
  const tell = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  function fill(form, name, value) {
    const all = form ? [...form.elements].filter((each) => each.name === name) : [...document.getElementsByName(name)];
    const field = all.find((each) => each.type !== "radio" || each.value === value && each.type === "radio");
    const typed = all.find((each) => each.type === "text") || field;
    if (/radio|checkbox/.test(typed.type)) typed.checked = true;
    else typed.value = value;
    if (name === "grid") htmx.trigger(form, "restore");
    tell(typed, "input");
    return typed;
  }

  window.gestures = {
    wait() {},
    reload() {},
    wake: () => dispatchEvent(new Event("online")),
    follow: (url) => one(`a[hx-get="${url}"]`).click(),
    choose: () => one("[hx-post] [type=radio]:not(:checked)").click(),
    edit: () => (one("[name=cell]") ? one("[name=cell]").click() : fill(null, "description", "blue")),
    spell: () => fill(null, "word", "tree"),
    press(label, typed) {
      const names = (button) => [button.textContent.trim().replace(/\s+/g, " "), button.ariaLabel];
      const button = [...document.querySelectorAll("form button")].find((each) => names(each).includes(label));
      const fields = Object.entries(typed).map(([name, value]) => fill(button?.form, name, value));
      // With script, some forms have no button, and save themselves.
      if (button) button.click();
      else tell(fields[fields.length - 1], "change");
    },
  };

  window.onScreen = () => {
    document.querySelectorAll("[data-left], .running").forEach((clock) => clock.remove());
    const grids = [...document.querySelectorAll("[data-grid]")].map((grid) => grid.dataset.grid);
    return [location.pathname, document.body.innerText, ...grids, `${document.querySelectorAll(".held").length} held`].join("\n");
  };
})();
