/** Loads the schema, and reduces its parts to the few kinds that the generators tell apart. */

import { fileURLToPath } from "node:url";
import { load } from "../../tests/support/modules.js";

export const { topics, requests, messages } = load(
  fileURLToPath(new URL("../../src/protocol/schema", import.meta.url)),
);

const choicesOf = (schema) =>
  "const" in schema ? [schema.const] : schema.anyOf?.flatMap((form) => choicesOf(form) ?? [null]);

/** The fields of all of a union's objects. One is optional unless every form needs it. */
function mergeFields(forms) {
  const keys = new Set(forms.flatMap((form) => Object.keys(form.properties)));
  return [...keys].map((key) => {
    const shapes = forms.flatMap(({ properties }) =>
      properties[key] ? [shapeOf(properties[key])] : [],
    );
    const choices = shapes[0].choices && [...new Set(shapes.flatMap((shape) => shape.choices))];
    const optional = !forms.every((form) => form.required?.includes(key));
    return { ...shapes[0], choices, key, optional };
  });
}

/**
 * A schema's keywords, and its `kind`: text, base64, integer, number, boolean, list (of `item`), map,
 * object (of `fields`) or any. Text may have `choices`, and anything may be `nullable`.
 */
export function shapeOf(schema) {
  if (schema.anyOf?.at(-1).type === "null") return { ...shapeOf(schema.anyOf[0]), nullable: true };
  const choices = choicesOf(schema);
  if (choices && !choices.includes(null)) return { ...schema, kind: "text", choices };
  if (schema.anyOf || schema.properties)
    return { ...schema, kind: "object", fields: mergeFields(schema.anyOf ?? [schema]) };
  if (schema.type === "array") return { ...schema, kind: "list", item: shapeOf(schema.items) };
  const kinds = { string: schema.contentEncoding ?? "text", object: "map" };
  return { ...schema, kind: kinds[schema.type] ?? schema.type ?? "any" };
}

const number = (value) => value.toLocaleString("en");

/** A shape's bounds in words, or nothing. */
export function boundsOf(shape) {
  const least = shape.minimum ?? shape.minLength ?? shape.minItems;
  const most = shape.maximum ?? shape.maxLength ?? shape.maxItems;
  if (most === undefined) return "";
  const span = `${least === undefined ? "up" : number(least)} to ${number(most)}`;
  return shape.kind === "text" ? `${span} bytes` : span;
}
