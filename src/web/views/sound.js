// Sounds, made on the spot, so that there is nothing to download. They are off until asked for.
import { state } from "../state/store.js";

/** @import { Line } from "../protocol/lines.js" */

/** @type {AudioContext | null} */
let context = null;
let waking = false;
/** When each sound was last played. @type {Record<string, number>} */
const playedAt = {};

/**
 * Plays a source, fading out.
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the end of the source's chain
 * @param {{ volume: number, seconds: number, delay?: number }} shape
 */
function fade(audio, source, output, { volume, seconds, delay = 0 }) {
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio);
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Noise through a closing filter: a splash when it starts high, a blast when low.
 * @param {number} hertz
 * @param {number} seconds
 * @param {number} volume
 */
const rumble = (hertz, seconds, volume) => (/** @type {AudioContext} */ audio) => {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { frequency: hertz });
  filter.frequency
    .setValueAtTime(hertz, audio.currentTime)
    .exponentialRampToValueAtTime(hertz / 6, audio.currentTime + seconds);
  fade(audio, source, source.connect(filter), { volume, seconds });
};

/** @param {number[]} notes in hertz */
const chime = (notes) => (/** @type {AudioContext} */ audio) =>
  notes.forEach((frequency, index) => {
    const source = new OscillatorNode(audio, { frequency });
    fade(audio, source, source, { volume: 0.12, seconds: 0.5, delay: 0.25 + index * 0.12 });
  });

/** @type {Record<string, (audio: AudioContext) => void>} */
const sounds = {
  water: rumble(4000, 0.45, 0.15),
  hit: rumble(900, 0.6, 0.7),
  damage: rumble(600, 0.8, 0.8),
  sunk: rumble(600, 1.5, 0.9),
  bomb: rumble(350, 1.2, 1),
  turn: chime([880]),
  round: chime([880]),
  invite: chime([660, 880]),
  paired: chime([660, 880]),
  started: chime([440, 660]),
  over: chime([523, 659, 784]),
};

/** iOS starts sound only during a tap or a key's press, and stops it for a call or a locked screen. */
function wake() {
  if (!state.prefs.sound || context?.state === "running" || navigator.userActivation?.isActive === false)
    return;
  context ??= new AudioContext();
  waking = true;
  void context.resume().finally(() => (waking = false));
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, true);

/** @param {string} name */
function playSound(name) {
  // What is played to a stopped context would all be heard at its next start.
  if (state.prefs.sound && context && (waking || context.state === "running")) sounds[name]?.(context);
}

/** Call it straight from a tap. */
export function trySound() {
  wake();
  playSound("water");
}

/** @param {Line} event */
export function sound({ kind, fields }) {
  if (kind === "turn" && Number(fields.seat) !== state.matches.get(fields.match)?.seat) return;
  const name = kind === "shot" ? fields.result : kind;
  // The shots of a salvo land together, and would add up to a roar.
  const inSalvo = kind === "shot" && Number(state.matches.get(fields.match)?.rules.shots) > 1;
  if (inSalvo && performance.now() - playedAt[name] < 50) return;
  playedAt[name] = performance.now();
  playSound(name);
}
