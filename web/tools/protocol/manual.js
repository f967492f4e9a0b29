/** Writes docs/messages.md. */

import { boundsOf, messages, shapeOf, topics } from "./schema.js";

/** The named objects that the page has linked to so far. */
const objects = new Map();

function link(shape) {
  objects.set(shape.title, shape);
  return `[${shape.title}](#${shape.title.toLowerCase()}-object)`;
}

function typeOf(shape) {
  if (shape.title) return link(shape);
  if (shape.choices) return shape.choices.map((word) => `\`${word}\``).join(", ");
  const bounds = boundsOf(shape);
  if (shape.kind === "list") return `list of ${bounds && `${bounds} `}${typeOf(shape.item)}`;
  return (shape.kind === "map" ? "map of text" : shape.kind) + (bounds && `, ${bounds}`);
}

/** The fields of an object with no name follow its own row. */
function rowsOf(fields, prefix = "") {
  return fields.flatMap((field) => {
    const type = [
      typeOf(field) + (field.nullable ? ", or null" : ""),
      field.default === undefined ? field.optional && "optional" : `${field.default} by default`,
    ];
    const inner = field.item ?? field;
    const path = `${prefix}${field.key}`;
    return [
      `| \`${path}\` | ${type.filter(Boolean).join("; ")} | ${field.description ?? ""} |`,
      ...rowsOf((!inner.title && inner.fields) || [], `${path}${field.item ? "[]" : ""}.`),
    ];
  });
}

const table = (heading, fields) =>
  [`| ${heading} | Type | |`, "|---|---|---|", ...rowsOf(fields)].join("\n");

function part(heading, schema) {
  const shape = schema && shapeOf(schema);
  if (!shape?.fields.length) return [];
  return shape.title ? `${heading} the fields of ${link(shape)}.` : table(heading, shape.fields);
}

const section = ([name, { about, http, fields, ok, progress }]) =>
  [
    `### \`${name}\``,
    http ? `\`${http}\`. ${about}` : about,
    part("Field", fields),
    part("`ok` adds", ok),
    part("`progress` has", progress),
  ].flat();

const blocks = [
  "# Messages",
  `Every message of the [protocol](protocol.md), field by field. \`scripts/generate-protocol\` writes this page from the
schema in [web/src/protocol](../web/src/protocol/schema.ts).`,
  `A request also has its \`type\`, and an \`id\` that its \`ok\`, \`progress\` or \`error\` repeats. In a request, null is the same as
leaving a field out, and unknown fields are ignored. Seats count from 0, and times are milliseconds.`,
  ...Object.entries({ ...topics, "From the server": messages }).flatMap(([heading, group]) => [
    `## ${heading}`,
    ...Object.entries(group).flatMap(section),
  ]),
  "## Objects",
];
// An object's table may link to more of them, which the loop then reaches.
for (const [title, shape] of objects)
  blocks.push(`### ${title} object`, shape.about, table("Field", shape.fields));

export const manual = `${blocks.join("\n\n")}\n`;
