import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../backend/connection";
import { withRetries } from "../../../backend/retry";
import { isGame } from "../../../games/registry";
import { type Messages, t } from "../../../lib/i18n/locale";
import { useStore } from "../../../lib/store";
import { useLoaded } from "../../../lib/useLoaded";
import type { AnalysisSummary } from "../../../protocol";
import { fileWanted, myAnalyses, openFile, useFileDrop } from "../../../shared/analyses";
import { Glyph } from "../../../ui/Glyph";
import { Page } from "../../../ui/Page";
import { SavedList } from "../../play/home/MyTables";
import { outcomeOf, playersOf, type Words } from "../words";
import { GameList } from "./GameList";
import { library, readFile } from "./library";
import { NewAnalysis } from "./NewAnalysis";

const ANALYSES_A_REQUEST = 100;

async function fetchSummaries(): Promise<AnalysisSummary[]> {
  const ids = myAnalyses();
  const found: AnalysisSummary[] = [];
  while (ids.length) {
    const analyses = ids.splice(0, ANALYSES_A_REQUEST);
    found.push(...(await withRetries(() => ask("analyses", { analyses }))).analyses);
  }
  return found.sort((one, other) => other.updated - one.updated);
}

function MyAnalyses({ w }: { w: Words }): JSX.Element {
  const summaries = useLoaded(fetchSummaries, []);
  const games = (typeof summaries === "string" ? [] : summaries).flatMap((summary) => {
    const { analysis, game, updated } = summary;
    const names = playersOf(summary);
    const standing = outcomeOf(summary, names, w);
    return isGame(game) ? [{ href: `/analysis/${analysis}`, game, names, standing, updated }] : [];
  });
  return <SavedList title={w("mine")} games={games} />;
}

function Intake({ w }: { w: Words }): JSX.Element {
  const dragging = useFileDrop();
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const choose = (field: HTMLInputElement): void => {
    if (field.files?.[0]) openFile(field.files[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    openFile(new File([text], ""));
  };
  return (
    <div class="intake">
      <div class="drop-zone" data-dragging={dragging}>
        <Glyph name="upload" />
        <strong>{w("drop")}</strong>
        <small>{w("formats")}</small>
        <button type="button" class="button primary" onClick={() => chooser.current?.click()}>
          {w("choose")}
        </button>
        <input type="file" hidden ref={chooser} onChange={(event) => choose(event.currentTarget)} />
      </div>
      <form class="sheet study-form" onSubmit={submit}>
        <label class="field">
          <span>{w("paste")}</span>
          <textarea
            rows={4}
            required
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {w("open")}
        </button>
      </form>
    </div>
  );
}

export function OpenPage({ w, catalog }: { w: Words; catalog: Messages }): JSX.Element {
  const opened = useStore(library);
  const file = useStore(fileWanted);
  useEffect(() => {
    if (!file) return;
    fileWanted.set(null);
    readFile(file);
    scrollTo(0, 0);
  }, [file]);
  return (
    <Page title={t("section.analysis")}>
      <div class="hero">
        <h1>{t("section.analysis")}</h1>
        <p>{t("about.analysis")}</p>
      </div>
      {opened && <GameList library={opened} w={w} catalog={catalog} />}
      <Intake w={w} />
      <MyAnalyses w={w} />
      <NewAnalysis w={w} />
    </Page>
  );
}
