/** Loads a feature, and its words, when it is visited. */

import type { JSX } from "preact";
import { t } from "../lib/i18n/locale";
import { useFeatureView } from "../shared/FeaturePart";
import { Loading, Problem } from "../ui/Page";

/** One that is `quiet` shows nothing until it has come. */
export function Section(props: {
  feature: string;
  path: string[];
  quiet?: boolean;
}): JSX.Element | null {
  const loaded = useFeatureView(props.feature, "Section");
  if (props.quiet && typeof loaded === "string") return null;
  if (loaded === "loading") return <Loading />;
  if (loaded === "failed") return <Problem text={t("loadFailed")} />;
  return <loaded.View path={props.path} {...loaded.words} />;
}
