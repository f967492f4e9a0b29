/** Holds what a server sends against the protocol's schema, so that the two cannot drift apart. */

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { messages, requests } from "../../tools/protocol/schema.js";

// The build that the schema was loaded with, so that the package is read only once.
const { TypeCompiler } = createRequire(import.meta.url)("@sinclair/typebox/compiler");

const checkers = new Map();

function check(schema, value, name) {
  assert(schema, `the schema has no ${name}`);
  if (!checkers.has(schema)) checkers.set(schema, TypeCompiler.Compile(schema));
  if (checkers.get(schema).Check(value)) return;
  const { path, message, value: found } = checkers.get(schema).Errors(value).First();
  assert.fail(
    `${name} is not as the schema says, at ${path}: ${message}: ${JSON.stringify(found)}`,
  );
}

/** `request` is the type of the request that it answers, if that is known. */
export function checkMessage(message, request) {
  const { type, id, ...fields } = message;
  if (type !== "ok" && type !== "progress") check(messages[type]?.fields, message, type);
  else if (request) check(requests[request]?.[type], fields, `${type} of ${request}`);
}
