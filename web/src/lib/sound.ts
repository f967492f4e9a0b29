/** Plays the table's sounds, and on a phone lets the hand feel them. */

import { preferences } from "./preferences";
import { type Sound, synthesise } from "./synthesis";

export type { Sound };

/** Milliseconds on and off. */
const vibrations: Record<Sound, number[]> = {
  move: [12],
  score: [12, 60, 12],
  refusal: [35, 50, 35],
  notice: [60],
  lowTime: [90, 70, 90, 70, 90],
  start: [60],
  win: [40, 60, 120],
  end: [120],
};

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

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function playSound(sound: Sound): void {
  const { muted, volume, vibrate } = preferences.value;
  if (vibrate && canVibrate && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(vibrations[sound]);
  if (muted || audio?.state !== "running") return;
  const tuning = sound === "move" ? 0.93 + 0.14 * Math.random() : 1;
  const samples = synthesise(sound, audio.sampleRate, tuning);
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  // Squared, so that the slider's steps sound about even.
  source.connect(new GainNode(audio, { gain: (volume / 100) ** 2 })).connect(audio.destination);
  source.start();
}
