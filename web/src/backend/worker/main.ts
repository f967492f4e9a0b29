/** A worker's script. */

import { createHost } from "./host";

const take = createHost((message) => postMessage(message));
addEventListener("message", ({ data }) => take(data));
