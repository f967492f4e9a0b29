import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Backend, Refusal } from "../backend/backend";
import { useBackend } from "../backend/context";
import { type GameName, loadCatalog } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import { recall, remember } from "../lib/storage";
import type { GameInfo } from "../protocol";
import { Button } from "../ui/Button";
import { inWords } from "../ui/coded";
import { Field } from "../ui/Field";
import { EncodingChoice } from "./EncodingChoice";

export interface OptionProps {
  name: GameName;
  option: GameInfo["options"][number];
  value: string;
  onChange(value: string): void;
}

/** Far more than a set needs, and small enough for the server to take as one message. */
const FILE_BYTES_MAX = 40000;
const KEY = "waggle.tiles";

/** The tile file that was last used, and its name. */
export function keptTiles(): { file: string; tiles: string } | null {
  return recall(KEY);
}

async function readTiles(backend: Backend, file: File, encoding?: string): Promise<string> {
  if (file.size > FILE_BYTES_MAX) throw { code: "too-large", args: [], message: "" };
  const bytes = await file.arrayBuffer().catch(() => {
    throw { code: "not-text", args: [], message: "" };
  });
  const data = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return (await backend.request("tiles", { data, encoding })).tiles;
}

/** A file that is being read, or has been refused. */
interface Unsettled {
  file: File;
  encoding?: string;
  problem?: string;
  askEncoding?: boolean;
}

/** Its form cannot be sent from when a file is chosen until that is read, or given up. */
export function TileFile({ name, option, value, onChange }: OptionProps): JSX.Element {
  const backend = useBackend();
  const input = useRef<HTMLInputElement>(null);
  const [unsettled, setUnsettled] = useState<Unsettled | null>(null);
  const fileName = value === option.default ? "" : keptTiles()?.file;
  const inUse = fileName || t("tiles.ours");
  const obstacle = unsettled ? t(unsettled.problem ? "tiles.settle" : "loading") : "";
  useLayoutEffect(() => input.current?.setCustomValidity(obstacle), [obstacle]);

  function use(tiles: string, file: string): void {
    remember(KEY, file ? { file, tiles } : null);
    onChange(tiles);
    setUnsettled(null);
  }
  async function read(file: File, encoding?: string): Promise<void> {
    setUnsettled({ file, encoding, askEncoding: !!encoding });
    try {
      use(await readTiles(backend, file, encoding), file.name);
    } catch (error) {
      const refusal = error as Refusal;
      const { line } = refusal;
      const catalog = await loadCatalog(name, locale.value.language).catch(() => undefined);
      const place = line ? t("tiles.line", { file: file.name, line }) : file.name;
      const problem = `${place}: ${inWords("refusal", refusal, { catalog })}`;
      setUnsettled({
        file,
        encoding,
        problem,
        askEncoding: !!encoding || refusal.code === "not-utf8",
      });
    }
  }
  function choose(field: HTMLInputElement): void {
    const file = field.files?.[0];
    if (file) read(file);
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  }
  return (
    <Field group label={t("tiles")} houseRule={!fileName && !unsettled}>
      <div class="tile-file">
        <span role="status">{unsettled?.file.name ?? inUse}</span>
        {fileName && !unsettled && (
          <Button
            quiet
            glyph="close"
            label={t("tiles.reset")}
            onClick={() => use(option.default, "")}
          />
        )}
        <Button onClick={() => input.current?.click()}>{t("tiles.choose")}</Button>
        <input
          type="file"
          class="visually-hidden"
          tabIndex={-1}
          aria-label={t("tiles")}
          ref={input}
          onChange={(event) => choose(event.currentTarget)}
        />
      </div>
      {unsettled?.problem && (
        <p class="form-error" role="alert">
          {unsettled.problem}
        </p>
      )}
      {unsettled?.askEncoding && (
        <EncodingChoice
          file={unsettled.file.name}
          value={unsettled.encoding}
          onChange={(encoding) => read(unsettled.file, encoding || undefined)}
        />
      )}
      {unsettled?.problem && (
        <Button onClick={() => setUnsettled(null)}>
          {fileName ? t("tiles.keep", { file: fileName }) : t("tiles.reset")}
        </Button>
      )}
      <details class="tile-help" open={!!unsettled?.problem && !unsettled.askEncoding}>
        <summary>{t("tiles.how")}</summary>
        <small>{t("tiles.help")}</small>
      </details>
    </Field>
  );
}
