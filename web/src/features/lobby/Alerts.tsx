/** The lobby's news on any other page: a challenge, a game that has begun, a wait that goes on. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useBackend } from "../../backend/context";
import { t } from "../../lib/i18n/locale";
import { playSound } from "../../lib/sound";
import { lobbyNews } from "../../shared/lobbyNews";
import { Button } from "../../ui/Button";
import type { Words } from "./context";
import { OwnChallengeRow } from "./rows";
import { followWaits, goToGame, ownChallenges, waits } from "./waiting";

function dismiss(): void {
  lobbyNews.value = {};
}

function Begun({ table, words }: { table: string; words: Words }): JSX.Element {
  return (
    <li>
      <strong class="row-text">{words("begun")}</strong>
      <Button primary onClick={() => goToGame(table)}>
        {t("play")}
      </Button>
      <Button quiet glyph="close" label={t("close")} onClick={dismiss} />
    </li>
  );
}

export function Alerts({ words }: { words: Words }): JSX.Element | null {
  const backend = useBackend();
  const { path } = useLocation();
  const table = lobbyNews.value?.table;
  const received = ownChallenges.value.find(({ role }) => role === "received");
  useEffect(() => followWaits(backend), [backend]);
  useEffect(() => {
    if (path === `/t/${table}`) dismiss();
  }, [path, table]);
  useEffect(() => {
    if (received || table) playSound("notice");
  }, [received?.challenge, table]);
  if (path.startsWith("/lobby")) return null;
  return (
    <aside class="lobby-alerts" aria-label={t("section.lobby")} aria-live="polite">
      {(table || received) && (
        <ul class="rows">
          {table && <Begun table={table} words={words} />}
          {received && !table && <OwnChallengeRow challenge={received} words={words} />}
        </ul>
      )}
      {waits.value.length > 0 && !table && !received && (
        <a href="lobby">
          <span class="spinner" />
          {words("seeking")}
        </a>
      )}
    </aside>
  );
}
