import type { JSX } from "preact";
import { isGame } from "../games/registry";
import { locale, t } from "../i18n/locale";
import { Problem } from "./Frame";
import { HomePage } from "./pages/HomePage";
import { RulesPage } from "./pages/RulesPage";
import { address } from "./router";
import { Section, sections } from "./Section";
import { SetupPage } from "./setup/SetupPage";
import { useStore } from "./store";
import { Toasts } from "./Toast";
import { TablePage } from "./table/TablePage";

function Route(): JSX.Element {
  const { path, hash } = useStore(address);
  const [, section, ...rest] = path.split("/");
  if (!section) return <HomePage />;
  const [name = ""] = rest;
  const folder = sections.get(section);
  if (folder) return <Section key={folder} folder={folder} path={rest} hash={hash} />;
  if (section === "t" && name) return <TablePage key={name} table={name} invite={hash} />;
  if (section === "new" && isGame(name)) return <SetupPage key={name} name={name} />;
  if (section === "rules" && isGame(name)) return <RulesPage key={name} name={name} />;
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
