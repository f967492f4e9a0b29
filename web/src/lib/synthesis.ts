/** The table's sounds, as samples. Each is made of knocks, so there is nothing to download. */

/** A struck thing: how bright and how long its contact is, and the ways in which it then rings. */
interface Material {
  /** The noise of the contact: its level, the seconds in which it falls to 1/e, and its cutoff in hertz. */
  contact: [level: number, decay: number, cutoff: number];
  /** Pitches are multiples of a knock's own. They are not harmonic, or it would be a beep. */
  modes: [pitch: number, level: number, decay: number][];
}

/** A hard tile, and under it the table. */
const TILE: Material = {
  contact: [0.9, 0.003, 5000],
  modes: [
    [0.13, 0.34, 0.022],
    [0.29, 0.3, 0.016],
    [0.57, 0.26, 0.011],
    [1, 0.36, 0.009],
    [1.63, 0.26, 0.006],
    [2.51, 0.18, 0.004],
  ],
};

const KNUCKLE: Material = {
  contact: [1.2, 0.006, 900],
  modes: [
    [1, 0.5, 0.024],
    [1.72, 0.36, 0.017],
    [2.9, 0.24, 0.01],
  ],
};

/** A wooden bar, whose overtones are those of any free beam. */
const BAR: Material = {
  contact: [0.4, 0.002, 3000],
  modes: [
    [1, 0.55, 0.085],
    [2.76, 0.22, 0.028],
    [5.4, 0.1, 0.01],
  ],
};

type Knock = [material: Material, start: number, hertz: number, force: number];

/** One edge lands first, and then the face. */
const lay: Knock[] = [
  [TILE, 0, 1750, 0.3],
  [TILE, 0.022, 1500, 0.6],
];

const run = (from: number, step: number, pitches: number[]): Knock[] =>
  pitches.map((hertz, index) => [BAR, from + index * step, hertz, 0.5]);

const knocks = {
  move: lay,
  score: [...lay, ...run(0.11, 0.08, [784, 1175])],
  refusal: [0, 0.11].map((start): Knock => [KNUCKLE, start, 210 - 200 * start, 0.55]),
  notice: run(0, 0.13, [880, 880]),
  lowTime: [0, 1, 2, 3].map((tick): Knock => [BAR, 0.15 * tick, tick % 2 ? 1245 : 1568, 0.6]),
  /** Tiles are tipped out of the bag. */
  start: [0, 50, 75, 130, 160, 185, 250, 330].map(
    (time, index): Knock => [TILE, time / 1000, 1400 + ((index * 370) % 900), 0.45 - index / 30],
  ),
  win: [...lay, ...run(0.14, 0.1, [523, 659, 784, 1047])],
  end: [...lay, ...run(0.14, 0.16, [523, 392])],
};

export type Sound = keyof typeof knocks;
export const sounds = Object.keys(knocks) as Sound[];

/** Longer than the slowest mode takes to fall by 60 dB. */
const RING_SECONDS = 0.6;

/** `tuning` scales every pitch, since no two tiles sound quite alike. */
export function synthesise(sound: Sound, rate: number, tuning = 1): Float32Array<ArrayBuffer> {
  const last = Math.max(...knocks[sound].map(([, start]) => start));
  const samples = new Float32Array(Math.ceil((last + RING_SECONDS) * rate) + 1);
  for (const [{ contact, modes }, start, hertz, force] of knocks[sound]) {
    const [level, decay, cutoff] = contact;
    const length = 7 * Math.max(...modes.map((mode) => mode[2])) * rate;
    const smoothing = 1 - Math.exp((-2 * Math.PI * cutoff) / rate);
    let noise = 0;
    for (let index = 0; index < length; index++) {
      const time = index / rate;
      noise += smoothing * (2 * Math.random() - 1 - noise);
      let value = level * noise * Math.exp(-time / decay);
      for (const [pitch, share, fall] of modes)
        value +=
          share * Math.sin(2 * Math.PI * pitch * hertz * tuning * time) * Math.exp(-time / fall);
      const at = Math.round(start * rate) + index;
      samples[at] = (samples[at] ?? 0) + force * value;
    }
  }
  // Knocks that overlap must not clip.
  return samples.map(Math.tanh);
}
