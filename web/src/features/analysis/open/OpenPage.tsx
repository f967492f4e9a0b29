import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Backend } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { withRetries } from "../../../backend/retry";
import { isGame } from "../../../games/registry";
import { type Messages, t } from "../../../lib/i18n/locale";
import { useLoaded } from "../../../lib/useLoaded";
import type { AnalysisSummary } from "../../../protocol";
import { filesWanted, myAnalyses, openFiles, useFileDrop } from "../../../shared/analyses";
import { fetchMine } from "../../../shared/mine";
import { OfflineNote } from "../../../shared/OfflineNote";
import { SavedList } from "../../../shared/SavedList";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Glyph } from "../../../ui/Glyph";
import { Page } from "../../../ui/Page";
import { stored, withUnsentEdits } from "../stored";
import { outcomeOf, playersOf, type Words } from "../words";
import { GameList } from "./GameList";
import { library, readFiles } from "./library";
import { NewAnalysis } from "./NewAnalysis";

const ANALYSES_A_REQUEST = 100;

/** With no connection, each analysis of the server is listed from its mirror. */
async function fetchSummaries(backend: Backend, offline: boolean): Promise<AnalysisSummary[]> {
  const mine = [...myAnalyses(), ...withUnsentEdits()];
  const originals = new Map(
    mine.map((id) => [(offline && stored("mirror", id)?.analysis) || id, id]),
  );
  const found = (await fetchMine(backend, "myAnalyses")).flatMap((page) => page.analyses);
  const ids = [...originals.keys()].filter((id) => !found.some(({ analysis }) => analysis === id));
  while (ids.length) {
    const analyses = ids.splice(0, ANALYSES_A_REQUEST);
    found.push(
      ...(await withRetries(backend, () => backend.request("analyses", { analyses }))).analyses,
    );
  }
  return found
    .map((each) => ({ ...each, analysis: originals.get(each.analysis) ?? each.analysis }))
    .sort((one, other) => other.updated - one.updated);
}

function MyAnalyses({ w }: { w: Words }): JSX.Element {
  const backend = useBackend();
  const offline = backend.link.value === "offline";
  const summaries = useLoaded(() => fetchSummaries(backend, offline), [backend, offline]);
  const games = (typeof summaries === "string" ? [] : summaries).flatMap((summary) => {
    const { analysis, game, updated } = summary;
    const names = playersOf(summary);
    const count = stored("edits", analysis)?.length;
    const standing = count
      ? w("unsent", { count })
      : outcomeOf(summary, names, w, backend.games.value);
    return isGame(game) ? [{ href: `analysis/${analysis}`, game, names, standing, updated }] : [];
  });
  return <SavedList title={w("mine")} games={games} />;
}

function Intake({ w }: { w: Words }): JSX.Element {
  const dragging = useFileDrop();
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const choose = (field: HTMLInputElement): void => {
    openFiles([...(field.files ?? [])]);
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    openFiles([new File([text], "")]);
  };
  return (
    <div class="intake">
      <div class="drop-zone" data-dragging={dragging}>
        <Glyph name="upload" />
        <strong>{w("drop")}</strong>
        <small>{w("formats")}</small>
        <Button primary onClick={() => chooser.current?.click()}>
          {w("choose")}
        </Button>
        <input
          type="file"
          multiple
          hidden
          ref={chooser}
          onChange={(event) => choose(event.currentTarget)}
        />
      </div>
      <form class="sheet study-form" onSubmit={submit}>
        <Field label={w("paste")}>
          <textarea
            rows={4}
            required
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit">{w("open")}</Button>
      </form>
    </div>
  );
}

export function OpenPage({ w, catalog }: { w: Words; catalog: Messages }): JSX.Element {
  const backend = useBackend();
  const opened = library.value;
  const files = filesWanted.value;
  useEffect(() => {
    if (!files) return;
    filesWanted.value = null;
    readFiles(backend, files);
    scrollTo(0, 0);
  }, [files]);
  return (
    <Page title={t("section.analysis")}>
      <div class="hero">
        <h1>{t("section.analysis")}</h1>
        <p>{t("about.analysis")}</p>
        <Button glyph="edit" href="editor">
          {w("setUpPosition")}
        </Button>
      </div>
      <OfflineNote />
      {opened && <GameList library={opened} w={w} catalog={catalog} />}
      <Intake w={w} />
      <MyAnalyses w={w} />
      <NewAnalysis w={w} />
    </Page>
  );
}
