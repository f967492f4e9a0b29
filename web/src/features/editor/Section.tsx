import type { JSX } from "preact";
import { useBackend } from "../../backend/context";
import { editableGames, loadEditor } from "../../games/editors";
import type { GameName } from "../../games/registry";
import { useGame } from "../../games/useGame";
import { t } from "../../lib/i18n/locale";
import { useLoaded } from "../../lib/useLoaded";
import type { SectionProps } from "../../shared/section";
import { Loading, Problem } from "../../ui/Page";
import type { English, Words } from "./context";
import { EditorPage } from "./EditorPage";
import "./editor.css";

function Loader({ name, w }: { name: GameName; w: Words }): JSX.Element {
  const game = useGame(name);
  const editor = useLoaded(() => loadEditor(name), [name]);
  const info = useBackend().games.value.find((each) => each.name === name);
  if (game === "failed" || editor === "failed") return <Problem text={t("loadFailed")} />;
  if (game === "loading" || editor === "loading" || !info) return <Loading />;
  return <EditorPage context={{ name, game, editor, info, w }} />;
}

export default function Section({ path, t: w }: SectionProps<English>): JSX.Element {
  const name = editableGames.find((game) => !path[0] || game === path[0]);
  return name ? <Loader key={name} name={name} w={w} /> : <Problem text={t("noSuchPage")} />;
}
