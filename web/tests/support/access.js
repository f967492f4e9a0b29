/** The commonest answers in the table of who may send what. */

export const ANYONE = "ok ok ok ok ok";
export const UNLESS_BANNED = "ok ok ok ok banned";
export const ANY_USER = "signed-out ok ok ok ok";
export const USER_UNLESS_BANNED = "signed-out ok ok ok banned";

/** Strangers get that refusal. The owner's answer may be one too, where the rules say no. */
export const ownerOnly = (refusal, owner = "ok", banned = "banned") =>
  [refusal, refusal, refusal, owner, banned].join(" ");

/** All who are not banned get as far as that refusal. */
export const allGet = (refusal) => ownerOnly(refusal, refusal);
