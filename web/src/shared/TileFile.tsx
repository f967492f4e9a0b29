import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Backend, Refusal } from "../backend/backend";
import { useBackend } from "../backend/context";
import { type GameName, loadCatalog } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import type { GameInfo } from "../protocol";
import { Button } from "../ui/Button";
import { inWords } from "../ui/coded";
import { Field } from "../ui/Field";

export interface OptionProps {
  name: GameName;
  option: GameInfo["options"][number];
  value: string;
  onChange(value: string): void;
}

/** Far more than a set needs, and small enough for the server to take as one message. */
const FILE_BYTES_MAX = 40000;

async function readTiles(backend: Backend, file: File): Promise<string> {
  if (file.size > FILE_BYTES_MAX) throw { code: "too-large", args: [], message: "" };
  const bytes = await file.arrayBuffer().catch(() => {
    throw { code: "not-text", args: [], message: "" };
  });
  const data = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return (await backend.request("tiles", { data })).tiles;
}

export function TileFile({ name, option, onChange }: OptionProps): JSX.Element {
  const backend = useBackend();
  const input = useRef<HTMLInputElement>(null);
  const [fileName, setFileName] = useState("");
  const [problem, setProblem] = useState("");
  const use = (tiles: string, from: string): void => {
    onChange(tiles);
    setFileName(from);
    setProblem("");
  };
  async function choose(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    try {
      use(await readTiles(backend, file), file.name);
    } catch (error) {
      const { line } = error as Refusal;
      const catalog = await loadCatalog(name, locale.value.language).catch(() => undefined);
      const place = line ? t("tiles.line", { file: file.name, line }) : file.name;
      setProblem(`${place}: ${inWords("refusal", error as Refusal, { catalog })}`);
    }
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  }
  return (
    <Field group label={t("tiles")} houseRule={!fileName}>
      <div class="tile-file">
        <span role="status">{fileName || t("tiles.ours")}</span>
        {fileName && (
          <Button
            quiet
            glyph="close"
            label={t("tiles.reset")}
            onClick={() => use(option.default, "")}
          />
        )}
        <Button onClick={() => input.current?.click()}>{t("tiles.choose")}</Button>
        <input type="file" hidden ref={input} onChange={(event) => choose(event.currentTarget)} />
      </div>
      <details class="tile-help" open={problem !== ""}>
        <summary>{t("tiles.how")}</summary>
        <small>{t("tiles.help")}</small>
      </details>
      {problem && (
        <p class="form-error" role="alert">
          {problem}
        </p>
      )}
    </Field>
  );
}
