import type { Backend } from "../../backend/backend";
import { navigate } from "../../lib/router";
import type { Line } from "../../protocol";
import { makeAnalysis } from "../../shared/analyses";

/** The analysis board opens where a puzzle starts, with a line ahead of it. */
export async function analyse(
  backend: Backend,
  id: string,
  start: Line,
  line: string[],
): Promise<void> {
  const origin = { ...start, plies: [...start.plies, ...line] };
  const analysis = await makeAnalysis(backend, origin, `puzzle ${id} ${line}`);
  const { nodes } = await backend.request("analysis", { analysis });
  navigate(`analysis/${analysis}#${nodes[start.plies.length]?.id ?? ""}`);
}
