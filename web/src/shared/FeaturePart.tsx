/** Draws a part of one feature on another's page. It and its words are loaded only then. */

import type { JSX } from "preact";
import { locale } from "../lib/i18n/locale";
import { type Loaded, useLoaded } from "../lib/useLoaded";
import type { FeatureView } from "./features";

export function useFeatureView(feature: string, file: string): Loaded<FeatureView> {
  const { language } = locale.value;
  return useLoaded(
    async () => (await import("./features")).loadView(feature, file, language),
    [feature, file, language],
  );
}

/** `part` is as "social/Chat". It is given the other props, and `t` and `catalog` as a section is. */
export function FeaturePart(props: { part: string } & Record<string, unknown>): JSX.Element | null {
  const [feature = "", name] = props.part.split("/");
  const loaded = useFeatureView(feature, `parts/${name}`);
  return typeof loaded === "string" ? null : <loaded.View {...props} {...loaded.words} />;
}
