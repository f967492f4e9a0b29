/** What this tab waits for. It outlives the lobby's page, so that one can play a bot meanwhile. */

import { batch, signal } from "@preact/signals";
import { type Backend, OFFLINE, type Refusal } from "../../backend/backend";
import { preferences } from "../../lib/preferences";
import { currentPath, navigate } from "../../lib/router";
import { playSound } from "../../lib/sound";
import type { Challenge, Requests } from "../../protocol";
import { lobbyNews } from "../../shared/lobbyNews";
import { showRefusal } from "../../ui/Toast";

export type Terms = Pick<Challenge, "game" | "options" | "clock" | "rated">;
export type OwnChallenge = Requests["challenges"][1]["challenges"][number];

/** A seek, or a place in an open challenge for now. The server forgets these with the socket. */
interface Wait {
  terms: Terms;
  seeks: boolean;
  ask(): Promise<string>;
  id?: string;
}

export const waits = signal<Wait[]>([]);
export const ownChallenges = signal<OwnChallenge[]>([]);

const myName = () => preferences.value.name.trim();
const isForNow = ({ clock }: Terms) => !(clock && "days" in clock);

function refused(refusal: Refusal): void {
  showRefusal(refusal);
}

function forget(test: (wait: Wait) => boolean): void {
  waits.value = waits.value.filter((wait) => !test(wait));
}

export function refreshChallenges(backend: Backend): void {
  backend.request("challenges", {}).then(
    ({ challenges }) => {
      ownChallenges.value = challenges;
    },
    () => {},
  );
}

async function send(backend: Backend, wait: Wait): Promise<void> {
  try {
    wait.id = await wait.ask();
  } catch (refusal) {
    if (refusal === OFFLINE) return;
    forget((each) => each === wait);
    refused(refusal as Refusal);
  }
  refreshChallenges(backend);
}

function begin(backend: Backend, wait: Wait): Promise<void> {
  waits.value = [...waits.value.filter(({ seeks }) => !(seeks && wait.seeks)), wait];
  return send(backend, wait);
}

export function seek(backend: Backend, { game, options, clock, rated }: Terms): void {
  const terms = { game, options, clock, rated };
  const ask = async () => (await backend.request("seek", { ...terms, name: myName() })).seek;
  begin(backend, { terms, seeks: true, ask });
}

export function unseek(backend: Backend): void {
  forget(({ seeks }) => seeks);
  backend.request("unseek", {}).catch(() => {});
}

/** Fails with the refusal, for the form to show. */
export async function challenge(
  backend: Backend,
  terms: Terms & { seats: number; to?: string },
): Promise<void> {
  const ask = async () =>
    (await backend.request("challenge", { ...terms, name: myName() })).challenge;
  const id = await ask();
  if (!terms.to && isForNow(terms))
    waits.value = [...waits.value, { terms, seeks: false, ask, id }];
  refreshChallenges(backend);
}

export async function accept(backend: Backend, terms: Challenge): Promise<void> {
  async function ask(): Promise<string> {
    const fields = { challenge: terms.challenge, name: myName() };
    const { table } = await backend.request("acceptChallenge", fields);
    if (table) goToGame(table);
    return terms.challenge;
  }
  if (isForNow(terms)) return begin(backend, { terms, seeks: false, ask });
  await ask().catch(refused);
  refreshChallenges(backend);
}

export async function decline(backend: Backend, challenge: string): Promise<void> {
  forget(({ id }) => id === challenge);
  await backend.request("declineChallenge", { challenge }).catch(refused);
  refreshChallenges(backend);
}

/** A game by days leaves the server's waits standing, so they are ended here. */
let leaveAll = (): void => {};

export function goToGame(table: string): void {
  leaveAll();
  batch(() => {
    waits.value = [];
    lobbyNews.value = {};
  });
  if (currentPath() === `t/${table}`) return;
  playSound("start");
  navigate(`t/${table}`);
}

/** Keeps all this true to the server, and gives the function that stops that. */
export function followWaits(backend: Backend): () => void {
  leaveAll = () => {
    for (const { seeks, id } of waits.value)
      if (seeks) backend.request("unseek", {}).catch(() => {});
      else if (id) backend.request("declineChallenge", { challenge: id }).catch(() => {});
  };
  const refresh = () => refreshChallenges(backend);
  const stops = [
    backend.link.subscribe((link) => {
      if (link !== "online") return;
      for (const wait of waits.peek()) send(backend, wait);
      refresh();
    }),
    lobbyNews.subscribe((news) => {
      if (!news?.table) return;
      if (waits.peek().length || currentPath().startsWith("lobby")) goToGame(news.table);
      refresh();
    }),
    backend.listen("challenged", refresh),
    backend.listen("withdrawn", ({ proposal }) => {
      forget(({ id }) => id === proposal);
      refresh();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
