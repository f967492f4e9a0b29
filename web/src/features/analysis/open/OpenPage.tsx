import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { type Messages, t } from "../../../lib/i18n/locale";
import { filesWanted, openFiles, useFileDrop } from "../../../shared/analyses";
import { OfflineNote } from "../../../shared/OfflineNote";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Glyph } from "../../../ui/Glyph";
import { Page } from "../../../ui/Page";
import type { Words } from "../words";
import { GameList } from "./GameList";
import { library, readFiles } from "./library";
import { MyAnalyses } from "./MyAnalyses";
import { NewAnalysis } from "./NewAnalysis";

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
