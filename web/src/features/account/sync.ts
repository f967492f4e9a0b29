/**
 * Shares what this browser remembers with its user's other devices, through the server.
 * Loading this starts it. */

import { askOverHttp } from "../../backend/api";
import { mergeKey } from "../../backend/backup/keys";
import { isLocal } from "../../lib/localIds";
import { type Identity, me } from "../../lib/me";
import { forget, keysAfter, recall, remember, remembered } from "../../lib/storage";

/** Outside `waggle.`, so that no backup carries it to another browser. */
const OWNER = "waggle-owner";
const PROGRESS = /^waggle\.(lessons\.|match\.|mistakes\.|puzzles$|hand$|\w+\.best$)/;
const HOLDINGS = { tables: "waggle.table.", analyses: "waggle.analysis." };
const HOLDINGS_A_REQUEST = 100;
const PAUSE = 1000;

/** Whose the remembered things are, and the ids whose tokens the server has been shown. */
interface Owner {
  user: string;
  member: boolean;
  shown: string[];
}

const progressKeys = (): string[] => keysAfter("").filter((key) => PROGRESS.test(key));
const serverIds = (prefix: string): string[] => keysAfter(prefix).filter((id) => !isLocal(id));

/** The games that only this device has stay. */
export function forgetUser(): void {
  for (const prefix of Object.values(HOLDINGS))
    for (const id of serverIds(prefix)) forget(prefix + id);
  for (const key of [...progressKeys(), OWNER]) forget(key);
}

/** A guest's things go along to the next user. A member's must not. */
function takeOver({ user, account }: Identity): Owner {
  const last = recall<Owner>(OWNER);
  if (last?.member && last.user !== user) forgetUser();
  const owner = { user, member: account !== "guest", shown: last?.user === user ? last.shown : [] };
  remember(OWNER, owner);
  return owner;
}

async function showTokens(owner: Owner): Promise<void> {
  const shown = new Set(owner.shown);
  for (const [kind, prefix] of Object.entries(HOLDINGS)) {
    const holdings = serverIds(prefix)
      .filter((id) => !shown.has(id))
      .map((of) => ({ of, token: recall<{ token?: string }>(prefix + of)?.token ?? "" }));
    while (holdings.length) {
      const some = holdings.splice(0, HOLDINGS_A_REQUEST);
      await askOverHttp<"adopt">("POST me/adopt", { [kind]: some });
      owner.shown.push(...some.map(({ of }) => of));
      remember(OWNER, owner);
    }
  }
}

function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

async function shareProgress(): Promise<void> {
  const { progress } = await askOverHttp<"progress">("GET me/progress");
  const stored = new Map(progress.map(({ key, value }) => [key, value]));
  const keys = new Set([...progressKeys(), ...stored.keys()].filter((key) => PROGRESS.test(key)));
  for (const key of keys) {
    const [own, theirs] = [recall(key), parse(stored.get(key))];
    const merged = theirs === null ? own : mergeKey(key, own, theirs);
    const value = JSON.stringify(merged);
    if (value !== JSON.stringify(own)) remember(key, merged);
    if (value !== stored.get(key))
      await askOverHttp<"keepProgress">(`PUT me/progress/${key}`, { key, value });
  }
}

async function share(): Promise<void> {
  const identity = me.peek();
  if (!identity?.user) return;
  const owner = takeOver(identity);
  if (identity.banned) return;
  await showTokens(owner);
  await shareProgress();
}

let sharing = Promise.resolve();

/** After any that is under way. What fails is tried again at the next change or connection. */
export function sync(): Promise<void> {
  sharing = sharing.then(share).catch(() => {});
  return sharing;
}

let pause: ReturnType<typeof setTimeout> | undefined;
me.subscribe(sync);
remembered.subscribe(({ key }) => {
  if (!PROGRESS.test(key)) return;
  clearTimeout(pause);
  pause = setTimeout(sync, PAUSE);
});
