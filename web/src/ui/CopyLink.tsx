/** Handing a link to someone: by the clipboard, by hand, or as a QR code. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Field } from "./Field";
import { showToast } from "./Toast";

export function QrCode({ url }: { url: string }): JSX.Element {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(url, { border: 3 }).data),
      () => setRows([]),
    );
  }, [url]);
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("qrCode")}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** Says whether it worked. Plain http has no clipboard API. */
async function toClipboard(url: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(url);
    showToast(t("copied"));
    return true;
  } catch {
    return false;
  }
}

/** A field's text can also be copied by the old command. */
async function copyField(field: HTMLInputElement | null): Promise<void> {
  field?.select();
  if (!field || (await toClipboard(field.value))) return;
  const copied = document.execCommand("copy");
  showToast(t(copied ? "copied" : "copyByHand"), !copied);
}

export function LinkField(props: { label: string; url: string; withCode?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      {props.withCode && <QrCode url={props.url} />}
      <div class="share-link">
        <Field label={props.label}>
          <input
            type="text"
            readOnly
            value={props.url}
            ref={field}
            onFocus={() => field.current?.select()}
          />
        </Field>
        <Button
          primary={props.withCode}
          glyph="copy"
          label={t("copy", { what: props.label })}
          onClick={() => copyField(field.current)}
        />
      </div>
    </>
  );
}

/** Copies at one press; or where there is no clipboard, shows the link, which is called `name`. */
export function CopyLinkButton(props: {
  label: string;
  name: string;
  url: string;
  glyphOnly?: boolean;
}): JSX.Element {
  const { label, name, url } = props;
  const [shown, setShown] = useState(false);
  const copy = async (): Promise<void> => setShown(!(await toClipboard(url)));
  return (
    <>
      <Button
        quiet
        glyph="link"
        onClick={copy}
        {...(props.glyphOnly ? { label } : { children: label })}
      />
      {shown && (
        <Dialog title={t("share")} onClose={() => setShown(false)}>
          <LinkField label={name} url={url} withCode />
        </Dialog>
      )}
    </>
  );
}
