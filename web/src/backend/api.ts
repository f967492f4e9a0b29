/** The requests that go over HTTP, as only that can set the session's cookie. */

import { me } from "../lib/me";
import { base } from "../lib/router";
import type { Requests } from "../protocol";
import { type Backend, OFFLINE } from "./backend";
import { reopenSockets } from "./socket";

/** `route` is the schema's, as `POST login`. It fails as a backend's request does. */
export async function askOverHttp<Type extends keyof Requests>(
  route: string,
  fields?: Requests[Type][0],
): Promise<Requests[Type][1]> {
  const [method, path] = route.split(" ");
  const body = fields && JSON.stringify(fields);
  const [response, answer] = await fetch(new URL(`api/${path}`, base), { method, body })
    .then(async (got) => [got, await got.json()])
    .catch(() => Promise.reject(OFFLINE));
  return response.ok ? answer : Promise.reject(answer);
}

export async function refreshMe(): Promise<void> {
  let found = await askOverHttp<"me">("GET me");
  // There was no session, so that has set a cookie, which the socket lacks.
  if (!found.user) {
    found = await askOverHttp<"me">("GET me");
    if (found.user) reopenSockets();
  }
  me.value = found;
}

/** Keeps `me` up to date. A socket whose session changes is closed, so each new one may be another's. */
export function followMe(server: Backend): void {
  const refresh = () => void refreshMe().catch(() => {});
  server.link.subscribe((link) => link === "online" && refresh());
  server.listen("account", refresh);
}
