/** Brings a position into the editor from its notation: typed, pasted, or in the page's address. */

import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { withRetries } from "../../backend/retry";
import type { Draft } from "../../board/editing";
import { decodePart, dropHash, useHash } from "../../lib/router";
import type { EditorContext } from "./context";

export interface Opening {
  text: string;
  /** Why the text could not be opened. */
  refusal: Refusal | null;
  /** How many positions have been opened. */
  count: number;
  type(text: string): void;
  open(text: string): Promise<void>;
  dismiss(): void;
}

export function useOpening(context: EditorContext, show: (draft: Draft) => void): Opening {
  const backend = useBackend();
  const [state, setState] = useState({ text: "", refusal: null as Refusal | null, count: 0 });
  const type = (text: string): void => setState((old) => ({ ...old, text, refusal: null }));

  async function open(text: string): Promise<void> {
    const line = { game: context.name, seats: context.info.minSeats, options: { position: text } };
    try {
      const { view, viewer } = await withRetries(backend, () => backend.request("position", line));
      show({ ...context.editor.draftOf(view), seat: viewer ?? 0 });
      setState(({ count }) => ({ text: "", refusal: null, count: count + 1 }));
    } catch (refusal) {
      setState((old) => ({ ...old, text, refusal: refusal as Refusal }));
    }
  }

  // The address loses the position, so that a reload or Back finds the edits made since.
  const hash = useHash();
  useEffect(() => {
    if (hash) open(decodePart(hash)).then(() => location.hash.slice(1) === hash && dropHash());
  }, [hash]);

  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      const text = clipboardData?.getData("text").trim();
      if (text && !(target as Element).closest('input[type="text"]')) open(text);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const dismiss = (): void => setState((old) => ({ ...old, refusal: null }));
  return { ...state, type, open, dismiss };
}
