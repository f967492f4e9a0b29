/** Short ways to write the schema, each with the description that the manual and the C header get. */

import {
  type ArrayOptions,
  type IntegerOptions,
  type StringOptions,
  type TProperties,
  type TSchema,
  Type,
} from "@sinclair/typebox";

/** In a request, lengths count bytes of UTF-8. */
export const text = (description?: string, limits?: StringOptions) =>
  Type.String({ description, ...limits });

export const base64 = (description: string) => text(description, { contentEncoding: "base64" });

export const integer = (description?: string, limits?: IntegerOptions) =>
  Type.Integer({ description, ...limits });

export const range = (minimum: number, maximum: number, description?: string) =>
  integer(description, { minimum, maximum });

export const decimal = (description?: string) => Type.Number({ description });

export const flag = (description?: string) => Type.Boolean({ description });

export const anything = (description: string) => Type.Unknown({ description });

export const choice = <const Value extends string | number>(
  values: readonly Value[],
  description?: string,
) =>
  Type.Union(
    values.map((value) => Type.Literal(value)),
    { description },
  );

export const list = <Item extends TSchema>(
  item: Item,
  description?: string,
  limits?: ArrayOptions,
) => Type.Array(item, { description, ...limits });

export const textMap = (description: string) =>
  Type.Record(Type.String(), Type.String(), { description });

/** Closed, so that tests notice a field that the schema lacks. A request's unknown fields are ignored. */
export const object = <Fields extends TProperties>(fields: Fields, description?: string) =>
  Type.Object(fields, { description, additionalProperties: false });

/** One of several objects. C gets a single struct, with the fields of them all. */
export const either = <Forms extends TSchema[]>(...forms: [...Forms]) => Type.Union(forms);

export const nullable = <Value extends TSchema>(value: Value) =>
  Type.Union([value, Type.Null()], { description: value.description });

export const optional = <Value extends TSchema>(value: Value) => Type.Optional(value);

/** Gives a schema its own section in the manual, and its own struct in C. */
export const named = <Value extends TSchema>(
  title: string,
  about: string,
  value: Value,
): Value => ({
  ...value,
  title,
  about,
});

/** Says what a shared schema means in one place. */
export const described = <Value extends TSchema>(value: Value, description: string): Value => ({
  ...value,
  description,
});

export const nothing = object({});

/** What a type of request means, its fields, what its `ok` adds, and what any `progress` has. */
export interface RequestSchema {
  about: string;
  /** Its route, as `GET /api/users/:name`. The path and the query fill fields, as a body does. */
  http?: string;
  fields: TSchema;
  ok: TSchema;
  progress?: TSchema;
}
