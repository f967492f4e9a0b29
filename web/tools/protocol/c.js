/** Writes the requests as C: their structs, and the table by which src/protocol/request.c fills them. */

import { boundsOf, requests, shapeOf } from "./schema.js";

const NOTICE = `/* Written by scripts/generate-protocol from web/src/protocol. Do not edit. */
// clang-format off`;

const snake = (name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
/** A request's member of the union, which cannot be one of C's keywords. */
const memberName = (name) => snake(name).replace(/^register$/, "$&_");
const capital = (name) => name[0].toUpperCase() + name.slice(1);
const constant = (name) => `REQUEST_${snake(name).toUpperCase()}`;

const all = Object.entries(requests).map(([name, { about, fields, http }]) => ({
  http,
  ...shapeOf(fields),
  name,
  about,
  struct: `${capital(name)}Request`,
}));
const withFields = all.filter(({ fields }) => fields.length);

const kindOf = (shape) =>
  shape.kind === "integer" && shape.maximum === undefined ? "id" : shape.kind;
const mayBeAbsent = (field) => Boolean(field.optional || field.nullable);

function typeOf(shape) {
  if (shape.kind === "list")
    return `${shape.item.kind === "text" ? "Text" : capital(typeOf(shape.item)).replace(/Field$/, "")}List`;
  if (shape.kind === "object" && (shape.struct || shape.title))
    return shape.struct ?? `${shape.title}Field`;
  const type = {
    text: "const char *",
    base64: "Binary",
    integer: "int",
    id: "int64_t",
    boolean: "bool",
    map: "TextMap",
  }[kindOf(shape)];
  if (!type) throw new Error(`A request cannot have an unnamed ${shape.kind}: ${shape.key}`);
  return type;
}

/** The lists and objects in these shapes, by their C types, each after those that it holds. */
function compoundsOf(shapes, found = new Map()) {
  for (const shape of shapes.filter(({ kind }) => kind === "list" || kind === "object")) {
    compoundsOf(shape.fields ?? [shape.item], found);
    found.set(typeOf(shape), shape);
  }
  return found;
}
const compounds = [...compoundsOf(withFields)];

const declare = (type, name) => `${type}${type.endsWith("*") ? "" : " "}${name}`;

function member(field) {
  const pointer = field.kind === "object" && mayBeAbsent(field);
  const notes = [
    field.default === undefined ? mayBeAbsent(field) && "optional" : `${field.default} by default`,
    field.choices?.join(", "),
    boundsOf(field),
    field.description,
  ].filter(Boolean);
  const declaration = declare(typeOf(field), `${pointer ? "*" : ""}${snake(field.key)}`);
  return `    ${declaration};${notes.length ? ` /* ${notes.join("; ")} */` : ""}`;
}

function struct([type, shape]) {
  if (shape.kind === "list")
    return `typedef struct { int count; ${declare(typeOf(shape.item), "*items")}; } ${type};`;
  return `/* ${shape.about} */\ntypedef struct {\n${shape.fields.map(member).join("\n")}\n} ${type};`;
}

export const header = `${NOTICE}
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An optional field that is missing or null is ABSENT, NULL, false or empty. */
enum { ABSENT = -1 };

typedef enum {
${all.map(({ name }) => `    ${constant(name)},`).join("\n")}
    REQUEST_TYPES
} RequestType;

typedef struct { const char *bytes; size_t size; } Binary;
typedef struct { const char *key, *value; } TextPair;
typedef struct { int count; TextPair *items; } TextMap;

${compounds.map(struct).join("\n\n")}

/* It owns all that it points to, and may be moved by assignment. */
typedef struct {
    RequestType type;
    int64_t id; /* ABSENT if it has none */
    union {
${withFields.map(({ name, struct }) => `        ${struct} ${memberName(name)};`).join("\n")}
    };
    struct RequestBlock *memory;
} Request;
`;

const fieldsName = (shape) => `${snake(typeOf(shape))}_members`;

function shapeLiteral(shape) {
  const least = shape.minimum ?? shape.minLength ?? shape.minItems;
  const most = shape.maximum ?? shape.maxLength ?? shape.maxItems;
  const parts = [
    `SHAPE_${kindOf(shape).toUpperCase()}`,
    `.size = sizeof(${typeOf(shape)})`,
    least && `.least = ${least}`,
    most && `.most = ${most}`,
    shape.kind === "integer" && `.fallback = ${shape.default ?? "ABSENT"}`,
    shape.choices &&
      `.choices = (const char *const[]){${shape.choices.map((word) => `"${word}", `).join("")}NULL}`,
    shape.item && `.item = &(const Shape)${shapeLiteral(shape.item)}`,
    shape.fields && `.members = ${fieldsName(shape)}`,
  ];
  return `{${parts.filter(Boolean).join(", ")}}`;
}

function members([type, shape]) {
  const rows = shape.fields.map(
    (field) =>
      `    {"${field.key}", offsetof(${type}, ${snake(field.key)}), ${mayBeAbsent(field)}, ${shapeLiteral(field)}},\n`,
  );
  return `static const Member ${fieldsName(shape)}[] = {\n${rows.join("")}    {0}};`;
}

const requestRow = (request) =>
  request.fields.length
    ? `    {"${request.name}", offsetof(Request, ${memberName(request.name)}), false, ${shapeLiteral(request)}},`
    : `    {.key = "${request.name}"},`;

export const table = `${NOTICE}
#include "protocol/shapes.h"

${compounds
  .filter(([, shape]) => shape.fields)
  .map(members)
  .join("\n\n")}

const Member request_shapes[REQUEST_TYPES] = {
${all.map(requestRow).join("\n")}
};

const char *const request_routes[REQUEST_TYPES] = {
${all.flatMap(({ name, http }) => (http ? `    [${constant(name)}] = "${http}",` : [])).join("\n")}
};
`;
