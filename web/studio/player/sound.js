// A sound for each event, made of oscillators and noise.

/** @import { Cue } from "../api.js" */
import { icon } from "../icons.js";
import { recall, remember } from "../store/storage.js";

/** @typedef {Cue | "undo" | "restart" | "hint" | "lost" | "open" | "star" | "choose" | "ending"} Sound */
/**
 * A glide from one pitch to another that dies away. For noise the pitch is that of its filter.
 * @typedef {[wave: OscillatorType | "noise", from: number, to: number, seconds: number, gain: number, delay?: number]} Voice
 */

/** @type {(wave: OscillatorType, pitches: number[], gap: number, seconds: number, gain: number) => Voice[]} */
const notes = (wave, pitches, gap, seconds, gain) =>
  pitches.map((pitch, index) => [wave, pitch, pitch, seconds, gain, index * gap]);

/** @type {(pitches: number[], gap: number, gain: number) => Voice[]} */
const bubbles = (pitches, gap, gain) =>
  pitches.map((pitch, index) => ["sine", pitch, pitch * 1.9, 0.07, gain, index * gap]);

/** @type {(pitches: number[], gap: number, gain: number) => Voice[]} */
const grit = (pitches, gap, gain) =>
  pitches.map((pitch, index) => ["noise", pitch, pitch * 0.6, 0.07, gain, index * gap]);

/** Small speakers give nothing below 200 Hz, so each thud has a knock above that. @type {Record<Sound, Voice[]>} */
// prettier-ignore
const SOUNDS = {
  stand: [["sine", 130, 42, 0.22, 0.7], ["triangle", 260, 110, 0.08, 0.3], ["noise", 700, 200, 0.09, 0.5]],
  lie: [["sine", 170, 62, 0.14, 0.55], ["triangle", 340, 150, 0.06, 0.25], ["noise", 1100, 350, 0.07, 0.45]],
  cube: [["triangle", 460, 210, 0.07, 0.4], ["noise", 1900, 800, 0.04, 0.35]],
  swap: notes("triangle", [587, 784], 0.05, 0.08, 0.2),
  fall: [["sine", 620, 70, 0.6, 0.25], ["noise", 900, 150, 0.55, 0.2]],
  shatter: [...grit([5200, 6800, 4400], 0.035, 0.5), ...notes("sine", [2637, 3520, 2349, 3136], 0.04, 0.15, 0.07)],
  refuse: notes("square", [150, 130], 0.08, 0.07, 0.09),
  switch: [["square", 1300, 700, 0.025, 0.12], ["square", 700, 450, 0.03, 0.12, 0.055]],
  raise: [["sawtooth", 110, 260, 0.24, 0.08], ["triangle", 420, 260, 0.09, 0.35, 0.22]],
  lower: [["sawtooth", 260, 90, 0.32, 0.08], ["noise", 500, 200, 0.25, 0.2]],
  crumble: [...grit([900, 620, 760, 430, 330], 0.06, 0.6), ["sine", 90, 45, 0.35, 0.25]],
  crack: grit([3200, 2100, 2700], 0.028, 0.55),
  gem: notes("sine", [1319, 1976], 0.07, 0.3, 0.2),
  unseal: notes("triangle", [659, 880, 1109, 1319], 0.06, 0.4, 0.15),
  teleport: [["sine", 220, 1760, 0.22, 0.18], ["sine", 1760, 330, 0.24, 0.18, 0.2]],
  split: [["triangle", 392, 784, 0.25, 0.2], ["triangle", 392, 196, 0.25, 0.2], ["noise", 2500, 5000, 0.12, 0.2]],
  join: [["triangle", 784, 392, 0.14, 0.2], ["triangle", 196, 392, 0.14, 0.2], ["sine", 392, 392, 0.3, 0.25, 0.13]],
  sink: [["noise", 700, 140, 0.45, 0.4], ["sine", 200, 60, 0.45, 0.3]],
  win: notes("triangle", [523, 659, 784, 1047], 0.09, 0.55, 0.2),
  turn: [["noise", 2600, 1600, 0.03, 0.35], ["triangle", 520, 380, 0.05, 0.22, 0.1]],
  pin: [["triangle", 990, 660, 0.05, 0.25]],
  water: [...bubbles([420, 560, 490, 680], 0.06, 0.13), ["noise", 1200, 2200, 0.3, 0.07]],
  drain: [["sine", 520, 240, 0.14, 0.12], ["sine", 400, 170, 0.16, 0.1, 0.09]],
  undo: [["triangle", 300, 460, 0.08, 0.2]],
  restart: [["noise", 2400, 400, 0.25, 0.25], ["triangle", 520, 260, 0.2, 0.12]],
  hint: notes("sine", [880, 1175], 0.1, 0.35, 0.15),
  lost: notes("triangle", [330, 277], 0.16, 0.3, 0.16),
  open: [...notes("sine", [262, 330, 392, 523], 0.1, 0.4, 0.09), ["noise", 300, 1400, 0.5, 0.08]],
  star: notes("sine", [1568, 2093], 0.03, 0.3, 0.12),
  choose: [["triangle", 660, 740, 0.06, 0.16]],
  ending: notes("triangle", [392, 523, 659, 784, 659, 784, 1047], 0.14, 0.7, 0.18),
};

const SAMPLE_RATE = 44_100;
const LOUDNESS = 0.7;

let isMuted = recall("muted") === true;
/** There is none until the user has pressed something. @type {AudioContext | undefined} */
let audio;
/** Each sound is synthesized once, so that playing it costs a move next to nothing. @type {Map<Sound, Promise<AudioBuffer>>} */
const recordings = new Map();
/** @type {HTMLElement[]} */
let buttons = [];

function wake() {
  if (isMuted) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

function showMute() {
  for (const button of buttons) {
    button.ariaPressed = String(isMuted);
    button.replaceChildren(icon(isMuted ? "muted" : "sound"));
  }
}

export function toggleMute() {
  remember("muted", (isMuted = !isMuted));
  showMute();
  if (isMuted) void audio?.suspend();
  wake();
  sound("choose");
}

/** @param {HTMLElement[]} mutes The buttons that turn it off and on. */
export function connectSound(mutes) {
  buttons = mutes;
  for (const button of buttons) button.addEventListener("click", toggleMute);
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => navigator.userActivation?.hasBeenActive === false || wake(), true);
  showMute();
}

/**
 * @param {Sound} name
 * @param {number} [milliseconds] From now.
 */
export function sound(name, milliseconds = 0) {
  if (!audio || isMuted) return;
  const [context, start] = [audio, audio.currentTime + milliseconds / 1000];
  const recording = recordings.get(name) ?? synthesize(SOUNDS[name]);
  recordings.set(name, recording);
  // No two thuds are quite alike. A tune keeps its pitch.
  const playbackRate = SOUNDS[name].some(([wave]) => wave === "noise") ? 0.94 + 0.12 * Math.random() : 1;
  void recording.then((buffer) => {
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(context.destination);
    source.start(start);
  });
}

/** @param {Voice[]} voices */
function synthesize(voices) {
  const seconds = Math.max(...voices.map(([, , , seconds, , delay = 0]) => delay + seconds));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const noise = context.createBuffer(1, SAMPLE_RATE / 10, SAMPLE_RATE);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
  for (const [wave, from, to, seconds, gain, start = 0] of voices) {
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start);
    pitched.frequency.exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDNESS * gain, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
  return context.startRendering();
}
