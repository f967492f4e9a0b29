import type { JSX } from "preact";
import type { SectionProps } from "../shell/Section";
import { HandPage } from "./HandPage";
import type english from "./messages/en";
import { PuzzlePage } from "./PuzzlePage";

export default function Section({ path, t }: SectionProps<typeof english>): JSX.Element {
  const [name = ""] = path;
  return name === "hand" ? <HandPage t={t} /> : <PuzzlePage name={name} t={t} />;
}
