import type { JSX } from "preact";
import { hexGrid } from "../../board/grid";
import { useOnce } from "../../board/once";
import { Viewport } from "../../board/Viewport";
import { boxAround } from "../../lib/geometry";
import { Field } from "./Field";
import { Hand } from "./Hand";
import { centre, placesInReach, stackAt } from "./model";
import { DrawWarning, PassPanel, PlanPanel, StackPanel } from "./panels";
import { type HiveProps, useControls } from "./useControls";

export function Board(props: HiveProps): JSX.Element {
  const { view, table, t } = props;
  const controls = useControls(useOnce(props));
  const { doubtful } = controls;
  const opened = controls.opened && stackAt(view, controls.opened);
  const pass = controls.moves.find((move) => !move.piece);
  const firstMove = !props.browsing && controls.moves.length > 0 && props.log.length < 2;
  // With both seats on one device the hands stay where they are.
  const near = table.you.seats.includes(1) && !table.you.seats.includes(0) ? 1 : 0;
  return (
    <div class="hive-frame">
      <div class="board hive">
        <Hand {...props} side={near ? 0 : 1} controls={controls} />
        <div class="hive-table">
          <Viewport
            bounds={boxAround(placesInReach(view).map(centre), 50)}
            label={t("board.label")}
            fitLabel={t("board.fit")}
            largest={1.2}
            grid={hexGrid}
            scene={table.table}
            onBackground={controls.clear}
          >
            <Field {...props} controls={controls} />
          </Viewport>

          {firstMove && !doubtful && !controls.dropped && (
            <p class="hive-panel hive-advice">{t(controls.selected ? "ask.place" : "ask.pick")}</p>
          )}
          {opened && <StackPanel stack={opened} t={t} />}
          {pass && (
            <PassPanel
              t={t}
              brief={!!props.browsing}
              suggestions={props.suggestions}
              onPass={() => controls.choose(pass)}
            />
          )}
        </div>
        <Hand {...props} side={near} controls={controls} />
        <PlanPanel controls={controls} />
        {doubtful?.draws && (
          <DrawWarning
            t={t}
            onAnswer={(confirmed) => (confirmed ? controls.confirm() : controls.clear())}
          />
        )}
      </div>
    </div>
  );
}
