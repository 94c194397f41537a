// Short tunes, made on the spot. A browser allows them only after the first tap or key on the page.

import { h } from "../draw.js";
import { button, keepFocus } from "../pieces.js";
import { recall, remember } from "../saved.js";

// Each note is semitones above middle C, and when it starts, in seconds.
const TUNES = {
  turn: [
    [12, 0],
    [19, 0.12],
  ],
  tick: [[24, 0]],
  match: [
    [12, 0.5],
    [16, 0.6],
    [19, 0.7],
    [24, 0.8],
  ],
  block: [
    [-5, 0.7],
    [-12, 0.85],
  ],
  winner: [
    [7, 0],
    [12, 0.15],
    [16, 0.3],
    [19, 0.45],
    [16, 0.75],
    [19, 0.9],
    [24, 0.9],
  ],
};
const MIDDLE_C = 261.63;
const NOTE_SECONDS = 0.35;

/** @type {AudioContext | undefined} */
let audio;
let muted = recall("muted") ?? false;

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (muted) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => null); // A phone suspends it while asleep, and may have no speaker to give.
  });
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (muted || !audio) return;
  for (const [semitones, delay] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}

/**
 * A television that nobody has touched is silent, and its button says so.
 * @param {() => void} redraw
 */
export function muteButton(redraw) {
  const isOn = !muted && Boolean(audio);
  const toggle = () => {
    muted = isOn;
    remember("muted", muted);
    if (!muted) audio ??= new AudioContext();
    redraw();
  };
  return button("sound", h("span", { "aria-hidden": true }, isOn ? "🔊" : "🔇"), toggle, {
    "aria-label": "Sound",
    "aria-pressed": isOn,
    ...keepFocus,
  });
}
