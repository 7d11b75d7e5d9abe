// The TV: reactions float up it, and it makes short sounds once someone has tapped for them.

const game = bundle();
const FLOAT_MS = 3000;
const NOTE_SECONDS = 0.11;
const TUNES = {
  join: [523, 784],
  round: [392, 523, 659],
  original: [523],
  link: [659],
  ends: [659, 523, 392],
  verdict: [220, 208, 196],
  superlative: [587, 784],
  podium: [523, 659, 784, 1047],
  end: [784, 1047],
  ending: [880, 880],
};
const Sound = window.AudioContext || window.webkitAudioContext;
const layer = Object.assign(document.createElement("aside"), { className: "over-tv" });
const button = document.createElement("button");
let floated = [];
let audio = null;
let cue;

function play(name) {
  if (!audio) return;
  (TUNES[name] || []).forEach((pitch, index) => {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_SECONDS);
  });
}

function float({ textContent }) {
  const face = layer.appendChild(Object.assign(document.createElement("i"), { textContent }));
  face.style.left = `${5 + 85 * Math.random()}%`;
  setTimeout(() => face.remove(), FLOAT_MS);
}

function labelButton() {
  const { sayOn, sayOff } = document.getElementById("page").dataset;
  button.textContent = audio ? sayOff : sayOn;
}

button.addEventListener("click", () => {
  if (audio) audio.close();
  audio = audio ? null : new Sound();
  labelButton();
  play("join");
});

game.on("ending", () => play("ending"));

game.onLoad(() => {
  const panel = document.getElementById("panel");
  if (!panel) return;
  labelButton();
  if (!layer.isConnected) document.body.appendChild(layer).append(Sound ? button : "");
  const reactions = Array.from(panel.querySelectorAll("[data-reaction]"));
  reactions.filter((each) => !floated.includes(each.dataset.reaction)).forEach(float);
  floated = reactions.map((each) => each.dataset.reaction);
  if (cue !== panel.dataset.cue) play((cue = panel.dataset.cue).split(" ")[0]);
});
