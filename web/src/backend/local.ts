/** The backend that is this device. Its code and its module are fetched at the first call. */

import type { Backend } from "./backend";
import { createChannel } from "./channel";
import type { DeviceLink } from "./device/device";
import { localProgress } from "./device/status";

export { askToPersist, localProgress, storagePersists, storageTrouble } from "./device/status";

const FIRST_RETRY = 500;
const LAST_RETRY = 30_000;

let local: Backend | undefined;

function createLocalBackend(): Backend {
  const { backend, receive, lose } = createChannel((text) => link.send(text));
  let link: DeviceLink;
  let retry = FIRST_RETRY;

  /** All that was answered is in the store, so a new start loses nothing. */
  function fail(reason: unknown): void {
    console.warn("The service on this device has stopped:", reason);
    lose();
    setTimeout(start, retry);
    retry = Math.min(retry * 2, LAST_RETRY);
  }

  async function start(): Promise<void> {
    localProgress.value = 0;
    try {
      const { startDevice } = await import("./device/browser");
      link = (await startDevice(fail)).connect(receive);
    } catch (failure) {
      fail(failure);
    }
    localProgress.value = null;
  }

  // Not at once, as a component may call this while it is being drawn.
  queueMicrotask(start);
  return backend;
}

/**
 * Always the same one. Its link is `connecting` while it loads, and requests wait for that. It is
 * `offline` if the module cannot be had, or has crashed, and it then keeps trying.
 */
export function localBackend(): Backend {
  local ??= createLocalBackend();
  return local;
}
