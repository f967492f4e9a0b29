/** The steps that this browser has done, by their names. */

import { recall, remember, remembered } from "../../lib/storage";

const PREFIX = "waggle.lessons.";

export function stepsDone(course: string): string[] {
  // Whatever draws these is drawn again when more arrive from the server.
  void remembered.value;
  const stored = recall<unknown>(PREFIX + course);
  return Array.isArray(stored) ? stored : [];
}

export function markDone(course: string, step: string): void {
  remember(PREFIX + course, [...new Set([...stepsDone(course), step])]);
}
