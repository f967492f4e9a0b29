import type { JSX } from "preact";
import type { SectionProps } from "../../shared/section";
import { PuzzlePage } from "./hive/PuzzlePage";
import { HandPage } from "./honeycombs/HandPage";
import type english from "./messages/en";

export default function Section({ path, t }: SectionProps<typeof english>): JSX.Element {
  const [name = ""] = path;
  return name === "hand" ? <HandPage t={t} /> : <PuzzlePage name={name} t={t} />;
}
