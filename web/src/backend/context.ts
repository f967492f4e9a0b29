import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Backend } from "./backend";

/** The app provides the server. A part of the page that runs elsewhere has a provider of its own. */
export const BackendContext = createContext<Backend | null>(null);

/** The app's own backend if it has a server, even on a page that speaks only to the device. */
export const ServerContext = createContext<Backend | undefined>(undefined);

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error("there is no backend here");
  return backend;
}
