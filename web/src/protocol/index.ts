/**
 * The messages between a page and its backend. Everything else imports them from here, and gets
 * only their types, so the schema costs the bundle nothing.
 */

export type * from "./accounts";
export type * from "./analysis";
export type * from "./chat";
export type * from "./common";
export * from "./constants";
export type * from "./engine";
export type * from "./explorer";
export type * from "./lobby";
export type * from "./puzzles";
export type * from "./ratings";
export type * from "./schema";
export type * from "./state";
export type * from "./tables";
export type * from "./tournaments";
