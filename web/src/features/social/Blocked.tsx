import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { useLoaded } from "../../lib/useLoaded";
import { Button } from "../../ui/Button";
import { showRefusal } from "../../ui/Toast";
import type { Words } from "./words";

export function Blocked(props: Words & { onChange?(): void }): JSX.Element | null {
  const { t, onChange } = props;
  const backend = useBackend();
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(() => backend.request("blocks", {}), [backend.link.value, changes]);
  if (typeof loaded === "string" || !loaded.blocks.length) return null;
  async function unblock(block: string): Promise<void> {
    await backend.request("unblock", { block }).catch(showRefusal);
    setChanges((count) => count + 1);
    onChange?.();
  }
  return (
    <details class="social-blocked">
      <summary>{t("blocked", { count: loaded.blocks.length })}</summary>
      <ul>
        {loaded.blocks.map(({ block, name }) => (
          <li key={block}>
            <bdi>{name || t("guest")}</bdi>
            <Button onClick={() => unblock(block)}>{t("unblock")}</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
