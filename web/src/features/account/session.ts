import { askOverHttp, refreshMe } from "../../backend/api";
import { reopenSockets } from "../../backend/socket";
import type { Requests } from "../../protocol";
import { sync } from "./sync";

/** Sends a request that changes the cookie. What the browser has is first saved under the old one. */
export async function changeSession<Type extends keyof Requests>(
  route: string,
  fields: Requests[Type][0],
  onDone?: (answer: Requests[Type][1]) => void,
): Promise<void> {
  await sync();
  const answer = await askOverHttp<Type>(route, fields);
  onDone?.(answer);
  reopenSockets();
  await refreshMe().catch(() => {});
}
