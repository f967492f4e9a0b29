/** Who this browser is to the server. */

import { signal } from "@preact/signals";

export interface Identity {
  user: string;
  /** Empty for a guest. */
  name: string;
  account: "guest" | "member" | "bot";
  banned: boolean;
  registration: "open" | "invite" | "off";
}

/** Null until the server has said, and always on the static site. */
export const me = signal<Identity | null>(null);
