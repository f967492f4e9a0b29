import { ANY_USER, USER_UNLESS_BANNED } from "../../support/access.js";

const endpoint = "https://push.invalid/device";

export default {
  turns: [ANY_USER],
  pushKey: [USER_UNLESS_BANNED],
  // It gets as far as the address, which is never sent to.
  pushSubscribe: [
    "signed-out unknown-push-service unknown-push-service unknown-push-service banned",
    () => ({ endpoint, keys: { p256dh: "", auth: "" }, language: "en" }),
  ],
  pushUnsubscribe: [ANY_USER, () => ({ endpoint })],
};
