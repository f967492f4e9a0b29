/** What is generated from the schema, by its path in the project. */

import { header, table } from "./c.js";
import { manual } from "./manual.js";

export const files = {
  "src/protocol/requests.h": header,
  "src/protocol/shapes.c": table,
  "docs/messages.md": manual,
};
