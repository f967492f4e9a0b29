/** Stepping through a game, by buttons and by keys. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { Button } from "./Button";

const STEPS = ["first", "back", "next", "last"] as const;

/** Boards, fields and dialogs have their own use for the arrows. */
const TAKES_ARROWS = "[data-board] *, input:not([type=checkbox]), textarea, select, dialog";

/** A key whose action is missing is left to the browser. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || modified || (event.target as Element).closest(TAKES_ARROWS)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}

/** `to` says where each step leads from `here`. */
export function Steps<Place>(props: {
  here: Place;
  to: Record<(typeof STEPS)[number], Place>;
  go(place: Place): void;
}): JSX.Element {
  const { here, to, go } = props;
  useKeys({
    Home: () => go(to.first),
    ArrowLeft: () => go(to.back),
    ArrowRight: () => go(to.next),
    End: () => go(to.last),
  });
  return (
    <>
      {STEPS.map((step) => (
        <Button
          quiet
          key={step}
          data-repeats
          glyph={step}
          label={t(`step.${step}`)}
          disabled={to[step] === here}
          onClick={() => go(to[step])}
        />
      ))}
    </>
  );
}
