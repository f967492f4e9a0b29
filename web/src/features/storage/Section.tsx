/** What this browser keeps, and how to carry it to another. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { exportBackup, type Imported, importBackup } from "../../backend/backup/backup";
import { askToPersist } from "../../backend/local";
import { saveFile } from "../../lib/download";
import { hasServer, savedOffline } from "../../lib/host";
import { locale, t } from "../../lib/i18n/locale";
import type { SectionProps } from "../../shared/section";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Glyph } from "../../ui/Glyph";
import { Page } from "../../ui/Page";
import { showToast } from "../../ui/Toast";
import type english from "./messages/en";
import "./storage.css";

type Words = SectionProps<typeof english>["t"];

function Fact({ good, text }: { good: boolean; text: string }): JSX.Element {
  return (
    <p class="storage-fact" data-good={good}>
      <Glyph name={good ? "check" : "warning"} />
      {text}
    </p>
  );
}

function megabytes(bytes: number): string {
  const format = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 } as const;
  return (bytes / 1e6).toLocaleString(locale.value.language, format);
}

function Standing({ w }: { w: Words }): JSX.Element {
  const [persists, setPersists] = useState<boolean | null>(null);
  const [used, setUsed] = useState<number>();
  const saved = savedOffline.value;
  // Plain http has neither a service worker nor `navigator.storage`.
  const unsaved = navigator.serviceWorker ? "unsaved" : "unsavable";
  useEffect(() => {
    const { storage } = navigator;
    Promise.all([storage?.persisted(), storage?.estimate()]).then(
      ([promised, estimate]) => {
        setPersists(promised ?? false);
        setUsed(estimate?.usage);
      },
      () => setPersists(false),
    );
  }, [saved]);
  async function ask(): Promise<void> {
    if (await askToPersist()) setPersists(true);
    else showToast(w("declined"), true);
  }
  return (
    <section class="sheet storage">
      <h2>{w("device")}</h2>
      <Fact good={saved} text={w(saved ? "saved" : unsaved)} />
      {persists !== null && <Fact good={persists} text={w(persists ? "persists" : "mayClear")} />}
      {used !== undefined && <small>{w("used", { size: megabytes(used) })}</small>}
      {persists === false && navigator.storage && <Button onClick={ask}>{w("ask")}</Button>}
    </section>
  );
}

/** The page loads again, since it holds preferences and progress in memory; the count outlives that. */
function reloadWith(imported: Imported): void {
  history.replaceState({ imported }, "");
  location.reload();
}

function Backup({ w }: { w: Words }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<Imported | undefined>(history.state?.imported);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => history.replaceState(null, ""), []);
  async function attempt(work: Promise<void>): Promise<void> {
    setImported(undefined);
    setRefusal(null);
    setBusy(true);
    await work.catch(setRefusal);
    setBusy(false);
  }
  function choose(field: HTMLInputElement): void {
    if (field.files?.[0]) attempt(importBackup(field.files[0]).then(reloadWith));
    // Otherwise the same file could not be chosen again.
    field.value = "";
  }
  const save = () => attempt(exportBackup().then(saveFile));
  return (
    <section class="sheet storage">
      <h2>{w("backup")}</h2>
      <p>{w("contents")}</p>
      {hasServer && <p>{w("seats")}</p>}
      <p>{w("merges")}</p>
      <div class="chips">
        <Button primary glyph="download" disabled={busy} onClick={save}>
          {w("export")}
        </Button>
        <Button glyph="upload" disabled={busy} onClick={() => chooser.current?.click()}>
          {w("import")}
        </Button>
      </div>
      <input type="file" hidden ref={chooser} onChange={(event) => choose(event.currentTarget)} />
      <div role="status">
        {imported && <Fact good text={w("imported", imported)} />}
        {refusal && <Fact good={false} text={inWords("refusal", refusal)} />}
      </div>
    </section>
  );
}

export default function Section({ t: w }: SectionProps<typeof english>): JSX.Element {
  return (
    <Page title={t("storage")}>
      <div class="column">
        <div class="hero">
          <h1>{t("storage")}</h1>
        </div>
        <Backup w={w} />
        <Standing w={w} />
      </div>
    </Page>
  );
}
