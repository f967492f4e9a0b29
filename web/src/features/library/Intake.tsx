/** Taking files into a collection, and how that went. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { library } from "../../backend/library/client";
import { UNREADABLE } from "../../backend/library/constants";
import { t } from "../../lib/i18n/locale";
import { navigate } from "../../lib/router";
import { type Dropped, importWanted, openFiles, useFileDrop } from "../../shared/analyses";
import { BadGame } from "../../shared/BadGame";
import { EncodingChoice } from "../../shared/EncodingChoice";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Glyph } from "../../ui/Glyph";
import { showRefusal } from "../../ui/Toast";
import { numberText, timeText, type Wording } from "./context";
import { type Import, lastImport, nameOf, pickAll, revision, startImport } from "./imports";

const PROBLEMS_AT_FIRST = 5;

/** With no `collection`, the files go to the one that is named after them. */
export function Intake({ collection, w, catalog }: Wording & { collection?: string }): JSX.Element {
  const dragging = useFileDrop();
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const dropped = importWanted.value;
  async function take(wanted: Dropped[]): Promise<void> {
    const picked = await pickAll(wanted).catch(() => Promise.reject(UNREADABLE));
    const name = nameOf(picked).trim() || w("untitled", { date: timeText(Date.now()) });
    const id = collection ?? (await library.create(name));
    revision.value++;
    startImport(id, picked);
    if (!collection) navigate(`library/${id}`);
  }
  useEffect(() => {
    if (!dropped) return;
    importWanted.value = null;
    take(dropped).catch((refusal: Refusal) => showRefusal(refusal, { catalog }));
  }, [dropped]);
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    openFiles([...(currentTarget.files ?? [])]);
    // Otherwise the same files, once mended, could not be chosen again.
    currentTarget.value = "";
  }
  return (
    <div class={collection ? "drop-zone drop-row" : "drop-zone"} data-dragging={dragging}>
      {!collection && <Glyph name="upload" />}
      <strong>{w(collection ? "dropMore" : "drop")}</strong>
      {!collection && <small>{w("formats")}</small>}
      <div class="chips">
        <Button primary={!collection} onClick={() => files.current?.click()}>
          {w("chooseFiles")}
        </Button>
        <Button onClick={() => folder.current?.click()}>{w("chooseFolder")}</Button>
      </div>
      <input type="file" multiple hidden ref={files} onChange={choose} />
      <input type="file" {...{ webkitdirectory: true }} hidden ref={folder} onChange={choose} />
    </div>
  );
}

export function ImportReport({ of, w, catalog }: Wording & { of: Import }): JSX.Element {
  const { collection, files, encoding, report, refusal, stop } = of;
  const { problems, problemCount } = report;
  const [all, setAll] = useState(false);
  const undecoded = problems.find(({ code }) => code === "not-utf8");
  const close = (): void => {
    lastImport.value = null;
  };
  return (
    <section class="sheet listing import-report" aria-label={w("import")} aria-busy={!!stop}>
      <div class="listing-head">
        <p role={stop ? undefined : "status"}>
          {w("imported", {
            added: numberText(report.added),
            known: numberText(report.known),
            problems: numberText(problemCount),
          })}
        </p>
        <Button quiet glyph="close" label={t(stop ? "cancel" : "close")} onClick={stop ?? close} />
      </div>
      {stop && <progress value={report.fraction} aria-label={w("import")} />}
      {refusal && (
        <p class="form-error sentence" role="alert">
          {inWords("refusal", refusal, { catalog })}
        </p>
      )}
      {!stop && (undecoded || encoding) && (
        <EncodingChoice
          file={undecoded?.path || w("thoseFiles")}
          value={encoding}
          onChange={(chosen) => startImport(collection, files, chosen)}
        />
      )}
      {problems.length > 0 && (
        <ul class="rows">
          {problems.slice(0, all ? undefined : PROBLEMS_AT_FIRST).map((problem, index) => (
            <li key={index}>
              <BadGame
                error={problem}
                origin={problem.path}
                remark={problem.warning ? w("cameIn") : undefined}
                {...{ w, catalog }}
              />
            </li>
          ))}
        </ul>
      )}
      {problems.length > PROBLEMS_AT_FIRST && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t("home.fewer") : t("home.all", { count: problems.length })}
        </Button>
      )}
    </section>
  );
}
