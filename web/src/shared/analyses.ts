/** The ways into the analysis section, from it and from the pages outside it. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Backend } from "../backend/backend";
import { currentPath, navigate } from "../lib/router";
import { forget, keysAfter, recall, remember } from "../lib/storage";
import type { Origin } from "../protocol";

interface Kept {
  token: string;
  /** Names what it was made from, so that opening that again finds it. */
  source?: string;
}

const ANALYSIS = "waggle.analysis.";

/** Before the id of an analysis, the key of its edits that the server does not have yet. */
export const EDITS = "waggle.edits.";

export const myAnalyses = (): string[] => keysAfter(ANALYSIS);

export function tokenFor(analysis: string): string | undefined {
  return recall<Kept>(ANALYSIS + analysis)?.token;
}

export function keepAnalysis(analysis: string, kept: Kept): void {
  remember(ANALYSIS + analysis, kept);
}

export function forgetAnalysis(analysis: string): void {
  forget(ANALYSIS + analysis);
}

async function madeFrom(backend: Backend, source: string): Promise<string | undefined> {
  const analyses = myAnalyses().filter((id) => recall<Kept>(ANALYSIS + id)?.source === source);
  return analyses.length
    ? (await backend.request("analyses", { analyses })).analyses[0]?.analysis
    : undefined;
}

/** Gives the id of an analysis that this browser may edit. */
export async function makeAnalysis(
  backend: Backend,
  origin: Origin,
  source?: string,
): Promise<string> {
  const known = source && (await madeFrom(backend, source));
  if (known) return known;
  const { analysis, token } = await backend.request("analyse", origin);
  keepAnalysis(analysis, { token, source });
  return analysis;
}

/** The analysis that somebody has just left a table for, to review it; and the seats that they had. */
export const reviewWanted = signal<{ analysis: string; seats: number[] } | null>(null);

/** The files that wait for the analysis section to open them. */
export const filesWanted = signal<File[] | null>(null);

export type Dropped = File | FileSystemEntry;

/** What waits for the library to take it in. */
export const importWanted = signal<Dropped[] | null>(null);

const isPlain = (file: Dropped): file is File => file instanceof File && !/\.zip$/i.test(file.name);

/** A folder or a zip goes to the library, as does all that is dropped there. */
export function openFiles(files: Dropped[]): void {
  if (!files.length) return;
  const inLibrary = currentPath().split("/")[0] === "library";
  if (!inLibrary && files.every(isPlain)) {
    filesWanted.value = files;
    if (currentPath() !== "analysis") navigate("analysis");
  } else {
    importWanted.value = files;
    if (!inLibrary) navigate("library");
  }
}

/** Opens the files dropped on the page, or what is pasted outside its fields. True during a drag. */
export function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.items ?? [])].flatMap<Dropped>((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
      });
      setDragging(false);
      if (files.length) event.preventDefault();
      openFiles(files);
    };
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      const typing = (target as Element).closest("input, textarea");
      const text = typing ? "" : clipboardData?.getData("text").trim();
      const files = [...(clipboardData?.files ?? [])];
      openFiles(text && !files.length ? [new File([text], "")] : files);
    };
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", drop, options);
    addEventListener("paste", paste, options);
    return () => stop.abort();
  }, []);
  return dragging;
}
