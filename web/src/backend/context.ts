import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Backend } from "./backend";

/** The app provides the server. A part of the page that runs elsewhere has a provider of its own. */
export const BackendContext = createContext<Backend | null>(null);

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error("there is no backend here");
  return backend;
}
