/** The pen: what it has drawn on the position on show, and its buttons. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { showToast } from "../../../ui/Toast";
import type { AnalysisContext } from "../context";
import type { Step } from "../tree";
import {
  COLOURS,
  type Colour,
  DRAWINGS_A_MOVE,
  type Drawing,
  drawingsIn,
  toggled,
  withDrawings,
} from "./drawings";
import type { Pen } from "./Sketchpad";

interface PenControls extends Pen {
  /** For a screen reader. */
  news: string;
  button: JSX.Element;
  choose(colour: Colour): void;
  clear(): void;
}

export function usePen({ session, w }: AnalysisContext, step: Step): PenControls {
  const [inHand, take] = useState(false);
  const [colour, choose] = useState<Colour>("green");
  const [news, setNews] = useState("");
  const button = useRef<HTMLButtonElement>(null);
  const comment = session.drafts.value[step.head.id] ?? step.head.comment;
  const drawings = drawingsIn(comment);
  function keep(kept: Drawing[]): void {
    if (kept.length > DRAWINGS_A_MOVE) {
      showToast(w("pen.full", { count: DRAWINGS_A_MOVE }), true);
      return;
    }
    session.comment(step.head.id, withDrawings(comment, kept));
    setNews(w("pen.count", { count: kept.length }));
  }
  return {
    ...{ drawings, colour, choose, inHand, news },
    help: w("pen.keys"),
    tell: (cell, what) => setNews(`${cell.join(", ")}. ${what}`),
    draw: (drawing) => keep(toggled(drawings, drawing)),
    clear: () => keep([]),
    putDown() {
      take(false);
      button.current?.focus();
    },
    button: (
      <Button
        quiet
        glyph="edit"
        label={w("pen")}
        aria-pressed={inHand}
        buttonRef={button}
        onClick={() => take(!inHand)}
      />
    ),
  };
}

/** It stands in the caption's place while the pen is in hand. */
export function Palette(props: { context: AnalysisContext; pen: PenControls }): JSX.Element {
  const { pen } = props;
  const { w } = props.context;
  return (
    <div class="status-bar study-caption pen-palette" role="group" aria-label={w("pen")}>
      <small>{w("pen.help")}</small>
      <span class="visually-hidden" role="status">
        {pen.news}
      </span>
      {COLOURS.map((colour) => (
        <Button
          quiet
          key={colour}
          data-colour={colour}
          label={w(`colour.${colour}`)}
          aria-pressed={colour === pen.colour}
          onClick={() => pen.choose(colour)}
        />
      ))}
      <Button
        quiet
        glyph="trash"
        label={w("pen.clear")}
        disabled={!pen.drawings.length}
        onClick={pen.clear}
      />
    </div>
  );
}
