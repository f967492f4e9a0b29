import type { JSX } from "preact";
import { HomePage } from "../features/play/home/HomePage";
import { RulesPage } from "../features/play/RulesPage";
import { SetupPage } from "../features/play/setup/SetupPage";
import { TablePage } from "../features/play/table/TablePage";
import { isGame } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { Problem } from "../ui/Page";
import { Toasts } from "../ui/Toast";
import { Section, sections } from "./Section";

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
