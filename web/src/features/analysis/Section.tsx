import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { absorbDoubleTap } from "../../board/once";
import type { SectionProps } from "../../shared/section";
import { AnalysisPage } from "./AnalysisPage";
import { OpenPage } from "./open/OpenPage";
import type { English } from "./words";
import "./open/open.css";
import "./board/board.css";
import "./board/layouts.css";
import "./review/review.css";

/** A second tap would delete another move, or cancel what the first began. Only steps may be hurried. */
function absorbSecondTap({ target }: MouseEvent): void {
  const pressed = (target as Element).closest(".button, .engine-line, .listed-game");
  if (pressed && !pressed.closest("[data-board], .table-toolbar > :not(.primary)"))
    absorbDoubleTap();
}

export default function Section({ path, t, catalog }: SectionProps<English>): JSX.Element {
  const [id] = path;
  useEffect(() => {
    document.addEventListener("click", absorbSecondTap, true);
    return () => document.removeEventListener("click", absorbSecondTap, true);
  }, []);
  return id ? (
    <AnalysisPage id={id} w={t} catalog={catalog} />
  ) : (
    <OpenPage w={t} catalog={catalog} />
  );
}
