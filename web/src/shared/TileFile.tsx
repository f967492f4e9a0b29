import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, type Refusal } from "../backend/connection";
import { loadCatalog } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import { inWords } from "../ui/coded";
import { HouseRule } from "../ui/Field";
import { GlyphButton } from "../ui/Glyph";
import type { OptionProps } from "./OptionFields";

/** Far more than a set needs, and small enough for the server to take as one message. */
const FILE_BYTES_MAX = 40000;

async function readTiles(file: File): Promise<string> {
  if (file.size > FILE_BYTES_MAX) throw { code: "too-large", args: [], message: "" };
  const bytes = await file.arrayBuffer().catch(() => {
    throw { code: "not-text", args: [], message: "" };
  });
  const data = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return (await ask("tiles", { data })).tiles;
}

export function TileFile({ name, option, onChange }: OptionProps): JSX.Element {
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
      use(await readTiles(file), file.name);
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
    <fieldset class="field">
      <legend>
        {t("tiles")} {!fileName && <HouseRule />}
      </legend>
      <div class="tile-file">
        <span role="status">{fileName || t("tiles.ours")}</span>
        {fileName && (
          <GlyphButton
            glyph="close"
            label={t("tiles.reset")}
            onClick={() => use(option.default, "")}
          />
        )}
        <button type="button" class="button" onClick={() => input.current?.click()}>
          {t("tiles.choose")}
        </button>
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
    </fieldset>
  );
}
