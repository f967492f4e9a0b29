import type { ComponentType, JSX } from "preact";
import { t } from "../lib/i18n/locale";
import { useLoaded } from "../lib/useLoaded";
import { Loading } from "./Page";

/** A component whose code is fetched when it is first drawn, so that a first game need not pay for it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  return (props) => {
    const loaded = useLoaded(async () => ({ View: await load() }), []);
    if (loaded === "loading") return <Loading />;
    return loaded === "failed" ? <p role="alert">{t("loadFailed")}</p> : <loaded.View {...props} />;
  };
}
