/** Short synthesised sounds, so that there is nothing to download. */

import { preferences } from "./preferences";

/** Each is a run of pitches in hertz, the seconds between them, and how long each rings. */
const sounds = {
  move: { pitches: [240], step: 0, ring: 0.09 },
  score: { pitches: [392, 587], step: 0.07, ring: 0.2 },
  refusal: { pitches: [165, 131], step: 0.09, ring: 0.12 },
  notice: { pitches: [659, 880], step: 0.11, ring: 0.3 },
  start: { pitches: [392, 523, 659], step: 0.09, ring: 0.3 },
  win: { pitches: [523, 659, 784, 1047], step: 0.12, ring: 0.6 },
  end: { pitches: [523, 440, 349], step: 0.16, ring: 0.5 },
};

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the person has touched the page. */
export function allowSound(): void {
  const wake = (): void => {
    if (preferences.value.muted || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);
}

function pluck(context: AudioContext, frequency: number, start: number, ring: number): void {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.22, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + ring);
}

export function playSound(sound: Sound): void {
  if (preferences.value.muted || audio?.state !== "running") return;
  const { pitches, step, ring } = sounds[sound];
  for (const [index, pitch] of pitches.entries())
    pluck(audio, pitch, audio.currentTime + index * step, ring);
}
