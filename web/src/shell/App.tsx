import type { JSX } from "preact";
import { isGame } from "../games/registry";
import { locale, t } from "../i18n/locale";
import { Problem } from "./Frame";
import { address } from "./router";
import { useStore } from "./store";
import { Toasts } from "./Toast";
import { TablePage } from "./table/TablePage";

function Route(): JSX.Element {
  const { path, hash } = useStore(address);
  const [, section, name = ""] = path.split("/");
  if (section === "t" && name) return <TablePage key={name} table={name} invite={hash} />;
  return <Problem text={t("noSuchPage")} />;
}

export function App(): JSX.Element {
  useStore(locale);
  return (
    <>
      <Route />
      <Toasts />
    </>
  );
}
