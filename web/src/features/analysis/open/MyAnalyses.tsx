/** The reader's analyses: those in no group, and then each group. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { isGame } from "../../../games/registry";
import { locale } from "../../../lib/i18n/locale";
import { useLoaded } from "../../../lib/useLoaded";
import { outcomeOf, playersOf, titleOf } from "../../../shared/headers";
import { type SavedGame, SavedList } from "../../../shared/SavedList";
import { Button } from "../../../ui/Button";
import { claim, deleteAnalysis, type Listed, listMine, rename } from "../mine";
import { NameDialog } from "../NameDialog";
import { stored } from "../stored";
import type { Words } from "../words";

export function MyAnalyses({ w }: { w: Words }): JSX.Element {
  const backend = useBackend();
  const offline = backend.link.value === "offline";
  const [changes, refresh] = useState({});
  const [picked, pick] = useState<Listed | null>(null);
  const loaded = useLoaded(() => listMine(backend), [backend, offline, changes]);
  const summaries = typeof loaded === "string" ? [] : loaded;
  const groups = [...new Set(summaries.map(({ group }) => group ?? ""))];
  groups.sort(new Intl.Collator(locale.value.language, { numeric: true }).compare);

  function rowOf(summary: Listed): SavedGame[] {
    const { analysis, game, updated } = summary;
    const names = playersOf(summary);
    const title = summary.name || titleOf(game);
    const count = stored("edits", analysis)?.filter(
      ({ type }) => offline || type !== "nameAnalysis",
    ).length;
    const standing = count
      ? w("unsent", { count })
      : outcomeOf(summary, names, w, backend.games.value);
    const label = `${w("naming")}: ${title}`;
    const button = <Button quiet glyph="edit" label={label} onClick={() => pick(summary)} />;
    const href = `analysis/${analysis}`;
    return isGame(game) ? [{ href, game, title, names, standing, updated, button }] : [];
  }

  async function change(of: Listed, job: (id: string) => Promise<void>): Promise<void> {
    if (of.ofAccount) claim(of.analysis);
    await job(of.analysis);
    refresh({});
  }

  return (
    <>
      {groups.map((name) => (
        <SavedList
          key={name}
          title={name || w("mine")}
          games={summaries.filter(({ group = "" }) => group === name).flatMap(rowOf)}
        />
      ))}
      {picked && (
        <NameDialog
          of={picked}
          w={w}
          onSave={(naming) => change(picked, (id) => rename(backend, id, naming))}
          onDelete={() => change(picked, (id) => deleteAnalysis(backend, id))}
          onClose={() => pick(null)}
        />
      )}
    </>
  );
}
