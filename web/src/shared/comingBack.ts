/** A page that sends its visitor to sign in or register gets them back afterwards. */

import { navigate } from "../lib/router";

let wayBack: string | undefined;

export function signInFrom(address: string): void {
  wayBack = address;
  navigate("account");
}

/** Goes to that page, if there is one, or else to `otherwise`, if that is given. */
export function comeBack(otherwise?: string): void {
  const address = wayBack ?? otherwise;
  wayBack = undefined;
  if (address) navigate(address);
}
