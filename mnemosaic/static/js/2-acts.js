// What the player does: forms, and links that stay in the page. Acts leave one at a time, in order,
// each with the values and the button that it had. A form may cancel or add to one in "beforeact".

const HURRY_MS = 1200; // A look's time runs on the server from the moment Ready arrives.
const LEAVING_MS = 3000;
const { acts, deliver } = network;
let pressed = null; // The oldest browsers do not name it in the submit event.
let moves = 0;

function hold({ elements, fields }, isHeld) {
  elements.forEach((each) => each.classList.toggle("held", isHeld));
  fields.forEach((field) => (field.readOnly = isHeld)); // The answer would wipe what is typed meanwhile.
}

function leadsAway(xhr) {
  return xhr.getResponseHeader("HX-Redirect");
}

async function sendAll() {
  while (acts.length) {
    const act = acts[0];
    const xhr = await deliver(act);
    const isLeaving = acts.length === 1 && (act.destination || leadsAway(xhr));
    if (isLeaving) {
      act.isDone = true;
      if (act.destination) location.href = act.destination;
      await new Promise((left) => setTimeout(left, LEAVING_MS)); // No poll may lead elsewhere.
    }
    // What comes behind an act that did not go through may have counted on it.
    const hasFailed = xhr.status >= 400 && !xhr.getResponseHeader("HX-Retarget");
    for (const each of acts.splice(0, hasFailed ? acts.length : 1)) hold(each, false);
    if (hasFailed) htmx.trigger(document.body, "unsent");
  }
}

function enqueue(act) {
  const last = acts[acts.length - 1];
  if (last && last.made === act.made) return; // A double tap.
  // An answer that leads away would drop the acts behind it.
  act.mayShow = (xhr) => !act.destination && (acts.length === 1 || !leadsAway(xhr));
  hold(act, true);
  htmx.trigger(document.body, "acting");
  if (acts.push(act) === 1) sendAll();
}

function act(element, method, url, button) {
  const form = element.matches("a") ? undefined : element.closest("form");
  const values = new FormData(form);
  const included = document.querySelector(element.getAttribute("hx-include") || null);
  for (const each of [button, included]) if (each && each.name) values.append(each.name, each.value);
  if (!htmx.trigger(element, "beforeact", { values, button })) return;
  const made = url + JSON.stringify(Array.from(values));
  const isMove = element.matches("[data-move]");
  const isLook = element.matches("[data-ready]");
  if (isLook && element.matches(".held")) return;
  if (isMove) values.set("nonce", `${values.get("nonce")}-${moves++}`); // One form makes many.
  enqueue({
    method,
    url,
    values,
    made,
    isLook,
    patience: isLook ? HURRY_MS : undefined,
    isPaused: () => isLook && document.hidden, // Nobody would be looking.
    elements: button ? [element, button] : [element],
    fields: isMove ? [] : Array.from(element.querySelectorAll("input:not([type]), textarea")).filter((each) => each.value && !each.readOnly),
  });
}

// Leaving now would drop an act, or end on the browser's error page. So it waits for an answer.
function leaveInTurn(event, destination) {
  if (!acts.length && navigator.onLine && !network.isOffline) return;
  if (acts.length === 1 && acts[0].isDone) return;
  event.preventDefault();
  const url = document.querySelector("[rel=icon]").href;
  enqueue({ method: "GET", url, destination, made: destination, elements: [], fields: [] });
}

document.addEventListener("click", (event) => {
  pressed = event.target.closest("button");
  setTimeout(() => (pressed = null));
  const link = event.target.closest("a[href]:not([target]):not([download]):not([href^='#'])");
  if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) leaveInTurn(event, link.href);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  const button = event.isTrusted && pressed && pressed.form === form ? pressed : null;
  const url = (button && button.getAttribute("formaction")) || form.getAttribute("action");
  if (form.getAttribute("method") !== "post") {
    return leaveInTurn(event, `${url}?${new URLSearchParams(Array.from(new FormData(form)))}`);
  }
  event.preventDefault();
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) act(form, "POST", url, button);
});

document.addEventListener("htmx:confirm", (event) => {
  const { elt, verb, path } = event.detail;
  if (!elt.matches("[hx-get]:not([data-poll]), [hx-post]")) return;
  event.preventDefault();
  act(elt, verb.toUpperCase(), path);
});

// Every POST is safe to send twice. Beacons keep no order, so only one goes that has not yet set
// out. A look that starts now would be lost.
addEventListener("pagehide", () => {
  for (const { method, url, values, isLook, isDone } of acts.slice(0, 2)) {
    if (method === "POST" && !isLook && !isDone) navigator.sendBeacon(url, values);
  }
});
