/** The way into the puzzles that are the player's own: their mistakes, and a file's. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t as shellWords } from "../../lib/i18n/locale";
import { isLearnt } from "../../lib/mistakes";
import { mistakes } from "../../shared/mistakes";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { OwnPuzzles } from "./hive/OwnPuzzles";
import { Tabs, type Words } from "./Layout";
import { dueNow, timeUntil, waiting } from "./mistakes/queue";

const REDRAW = 30_000;

function Mistakes({ t }: { t: Words }): JSX.Element {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), REDRAW);
    return () => clearInterval(timer);
  }, []);
  const open = waiting();
  const due = dueNow().length;
  const learnt = mistakes.value.filter(({ card }) => isLearnt(card)).length;
  return (
    <section class="sheet" aria-label={t("mistakes")}>
      <h2>{t("mistakes")}</h2>
      <p>{t("help.mistakes")}</p>
      <strong>{t("mistakes.count", { due, later: open.length - due, learnt })}</strong>
      {!due && (
        <p>
          {open[0] ? t("mistakes.next", { when: timeUntil(open[0].card.due) }) : t("mistakes.none")}
        </p>
      )}
      <div class="mine-buttons">
        <Button primary={due > 0} href={due ? "puzzles/mistakes" : "analysis"}>
          {due ? t("mistakes.start") : shellWords("section.analysis")}
        </Button>
      </div>
    </section>
  );
}

export function MinePage({ t }: { t: Words }): JSX.Element {
  return (
    <Page title={t("tab.mine")}>
      <h1 class="visually-hidden">{t("tab.mine")}</h1>
      <div class="mine-grid">
        <Tabs tab="mine" t={t} />
        <Mistakes t={t} />
        <OwnPuzzles t={t} />
      </div>
    </Page>
  );
}
