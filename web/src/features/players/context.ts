import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { locale } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import { useLoaded } from "../../lib/useLoaded";
import type { Requests } from "../../protocol";
import type english from "./messages/en";

export type Words = Translate<typeof english>;

export function dateText(time: number): string {
  return new Date(time).toLocaleDateString(locale.value.language, { dateStyle: "medium" });
}

/** Asks again when the fields change, or the connection comes back. It is empty at first. */
export function useAnswer<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type][0],
): { ok?: Requests[Type][1]; refusal?: Refusal } {
  const backend = useBackend();
  const loaded = useLoaded(
    () =>
      backend.request(type, fields).then(
        (ok) => ({ ok }),
        (refusal: Refusal) => ({ refusal }),
      ),
    [JSON.stringify(fields), backend.link.value === "online"],
  );
  return typeof loaded === "string" ? {} : loaded;
}
