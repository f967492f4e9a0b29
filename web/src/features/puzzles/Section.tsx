import type { JSX } from "preact";
import type { SectionProps } from "../../shared/section";
import { OwnPuzzlePage, PuzzlePage } from "./hive/PuzzlePage";
import { HandPage } from "./honeycombs/HandPage";
import { MinePage } from "./MinePage";
import type english from "./messages/en";
import { MistakesPage } from "./mistakes/MistakesPage";

export default function Section({ path, t }: SectionProps<typeof english>): JSX.Element {
  const [name = "", id = ""] = path;
  if (name === "hand") return <HandPage t={t} />;
  if (name === "mine") return <MinePage t={t} />;
  if (name === "mistakes") return <MistakesPage t={t} />;
  return name === "own" ? <OwnPuzzlePage id={id} t={t} /> : <PuzzlePage name={name} t={t} />;
}
