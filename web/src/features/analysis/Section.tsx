import type { JSX } from "preact";
import type { SectionProps } from "../../shared/section";
import { AnalysisPage } from "./AnalysisPage";
import { OpenPage } from "./open/OpenPage";
import type { English } from "./words";
import "../../shared/records.css";
import "./open/open.css";
import "./board/board.css";
import "./board/drawings.css";
import "./board/layouts.css";
import "./review/review.css";

export default function Section({ path, t, catalog }: SectionProps<English>): JSX.Element {
  const [id] = path;
  return id ? (
    <AnalysisPage id={id} w={t} catalog={catalog} />
  ) : (
    <OpenPage w={t} catalog={catalog} />
  );
}
