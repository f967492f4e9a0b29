/** Brings in a file that `waggle puzzles` wrote, and leads to its puzzles. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Backend, OFFLINE, type Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { localBackend } from "../../../backend/local";
import { withRetries } from "../../../backend/retry";
import { loadCatalog } from "../../../games/registry";
import { locale, t as shellWords } from "../../../lib/i18n/locale";
import { until } from "../../../lib/until";
import { Button } from "../../../ui/Button";
import { inWords } from "../../../ui/coded";
import { Question } from "../../../ui/Dialog";
import type { Words } from "../Layout";
import {
  addOwnPuzzles,
  forgetOwnPuzzles,
  nextOwnPuzzle,
  OWN_PUZZLES,
  type OwnPuzzle,
  ownPuzzles,
} from "./own";

const FILE_MEGABYTES = 5;
const FAULTS_SHOWN = 10;
/** A request is 64 KB at most, and a longer one would close the connection. */
const PUZZLE_CHARACTERS = 15000;

interface Report {
  headline: string;
  faults: string[];
}

/** The device, which takes requests as fast as they come; or else the server. */
async function checker(backend: Backend): Promise<Backend> {
  const device = localBackend();
  await until(device.link, (state) => state !== "connecting");
  return device.link.peek() === "online" ? device : backend;
}

async function bringIn(backend: Backend, file: File, t: Words): Promise<Report> {
  if (file.size > FILE_MEGABYTES << 20)
    return { headline: t("own.tooLarge", { size: FILE_MEGABYTES }), faults: [] };
  const { readPuzzleFile } = await import("./file");
  const lines = readPuzzleFile(new Uint8Array(await file.arrayBuffer()));
  if (!lines.some(({ puzzle }) => puzzle)) return { headline: t("own.notPuzzles"), faults: [] };
  const catalog = await loadCatalog("hive", locale.value.language);
  const judge = await checker(backend);
  const known = ownPuzzles();
  const added = new Map<string, OwnPuzzle>();
  const faults: string[] = [];
  let repeated = 0;
  for (const { line, puzzle } of lines) {
    const fail = (text: string) => faults.push(t("own.atLine", { line, text }));
    if (!puzzle || JSON.stringify(puzzle).length > PUZZLE_CHARACTERS) {
      fail(t("own.badLine"));
      continue;
    }
    try {
      const { unknown, ...row } = puzzle;
      const { position, solution } = row;
      const check = () => judge.request("puzzle", { position, solution });
      const { id } = (await withRetries(judge, check, undefined, false)).puzzle;
      if (unknown) fail(t("own.unknownTheme", { theme: unknown.join(", ") }));
      if (known.has(id) || added.has(id)) repeated++;
      else if (known.size + added.size < OWN_PUZZLES) added.set(id, row);
      else {
        faults.unshift(t("own.atLine", { line, text: t("own.full", { count: OWN_PUZZLES }) }));
        break;
      }
    } catch (why) {
      fail(inWords("refusal", why as Refusal, { catalog }));
      if (why === OFFLINE) break;
    }
  }
  addOwnPuzzles(added);
  return { headline: t("own.added", { added: added.size, repeated }), faults };
}

export function OwnPuzzles({ t }: { t: Words }): JSX.Element {
  const backend = useBackend();
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report | "reading" | null>(null);
  const [asking, setAsking] = useState(false);
  const all = [...ownPuzzles().values()];
  const next = nextOwnPuzzle();
  async function read(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    if (!file) return;
    setReport("reading");
    const failed = { headline: shellWords("loadFailed"), faults: [] };
    setReport(await bringIn(backend, file, t).catch(() => failed));
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  }
  const forget = (): void => {
    forgetOwnPuzzles();
    setReport(null);
  };
  const done = report === "reading" ? null : report;
  return (
    <section class="sheet" aria-label={t("own")}>
      <h2>{t("own")}</h2>
      <p>{t("own.about")}</p>
      <code>waggle puzzles games.pgn &gt; puzzles.tsv</code>
      {all.length > 0 && (
        <strong>
          {t("own.count", { solved: all.filter(({ solved }) => solved).length, total: all.length })}
        </strong>
      )}
      <div class="mine-buttons">
        {next && (
          <Button primary href={`puzzles/own/${next}`}>
            {t("own.solve")}
          </Button>
        )}
        <Button
          glyph="upload"
          disabled={report === "reading"}
          onClick={() => chooser.current?.click()}
        >
          {t("own.choose")}
        </Button>
        {all.length > 0 && (
          <Button glyph="trash" label={t("own.forget")} onClick={() => setAsking(true)} />
        )}
      </div>
      <input type="file" hidden ref={chooser} onChange={(event) => read(event.currentTarget)} />
      <div role="status">
        {report === "reading" ? shellWords("loading") : done?.headline}
        {done?.faults.slice(0, FAULTS_SHOWN).map((fault) => (
          <small key={fault}>{fault}</small>
        ))}
        {done && done.faults.length > FAULTS_SHOWN && (
          <small>{t("own.moreFaults", { count: done.faults.length - FAULTS_SHOWN })}</small>
        )}
      </div>
      {asking && (
        <Question
          title={t("own.forget")}
          text={t("own.forgetSure")}
          label={t("own.forget")}
          action={forget}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
