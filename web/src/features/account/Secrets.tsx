/** A recovery code or a bot's token, which the server shows only once. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { saveFile } from "../../lib/download";
import { base } from "../../lib/router";
import { comeBack } from "../../shared/comingBack";
import { Button } from "../../ui/Button";
import { LinkField } from "../../ui/CopyLink";
import type { Words } from "./Form";

interface Secrets {
  name: string;
  recovery?: string;
  token?: string;
}

/** They stay until they are said to be kept, whatever pages are visited meanwhile. */
export const secrets = signal<Secrets | null>(null);

export function showSecrets(shown: Secrets | null): void {
  secrets.value = shown;
}

const takeFocus = (heading: HTMLElement | null): void => heading?.focus();

export function SecretsSheet({ words, shown }: { words: Words; shown: Secrets }): JSX.Element {
  const { t: w } = words;
  const { name, recovery, token } = shown;
  const lines = [
    base.href,
    `${w("name")}: ${name}`,
    recovery && `${w("recovery")}: ${recovery}`,
    token && `${w("token")}: ${token}`,
  ];
  const save = () =>
    saveFile(new File([`${lines.filter(Boolean).join("\n")}\n`], "waggle-account.txt"));
  function close(): void {
    showSecrets(null);
    comeBack();
  }
  return (
    <section class="sheet account">
      <h2 tabIndex={-1} ref={takeFocus}>
        {w("secrets.title")}
      </h2>
      {recovery && <p>{w("secrets.recovery")}</p>}
      {recovery && <LinkField label={w("recovery")} url={recovery} />}
      {token && <p>{w("secrets.token")}</p>}
      {token && <LinkField label={w("token")} url={token} />}
      <div class="chips">
        <Button glyph="download" onClick={save}>
          {w("secrets.save")}
        </Button>
        <Button primary onClick={close}>
          {w("secrets.kept")}
        </Button>
      </div>
    </section>
  );
}
