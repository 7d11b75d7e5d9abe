// Reactions go in the background: one that is slow must not hold up the show, and one that is late
// is no longer wanted.

const game = bundle();
const APART_MS = 1000;
const WANTED_MS = 5000;
let sentAt = -APART_MS;

game.on("beforeact", (event) => {
  if (!event.target.matches(".reactions")) return;
  event.preventDefault();
  const { values } = event.detail;
  const now = performance.now();
  if (now < sentAt + APART_MS) return;
  sentAt = now;
  values.set("nonce", `${values.get("nonce")}-${Math.round(now)}`);
  network.deliver({ url: event.target.getAttribute("action"), values, isWanted: () => performance.now() < now + WANTED_MS });
});
