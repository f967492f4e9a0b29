/** A comb that is built freely, with its loose tiles: the heart of the race and of the puzzle. */

import type { ComponentChildren, JSX } from "preact";
import { isNews } from "../../board/browsing";
import type { LogEntry } from "../../protocol";
import "./building.css";
import { Frame, IconButton } from "./controls";
import { Hand } from "./Hand";
import { type Bench, cellName, type Details, type LaidTile, type Props, sameCell } from "./model";
import { Table } from "./Table";
import { type Builder, useBuilder } from "./useBuilder";

/** Only where the way on is not plain: at the start, when nothing fits, and for a hinted lift. */
function advice({ canAct, t }: Props<unknown>, builder: Builder, tiles: LaidTile[]): string {
  if (!canAct) return "";
  if (!tiles.length) return t(builder.held ? "advice.place" : "advice.tile");
  if (builder.hintsLift) return t("advice.lift");
  return builder.stuck ? t("advice.stuck") : "";
}

export function Workbench(props: {
  board: Props<unknown>;
  bench: Bench;
  tiles: LaidTile[];
  last?: LogEntry<Details>;
  header: ComponentChildren;
  /** A few words in a corner of the table. */
  corner?: string;
  status: ComponentChildren;
  action: ComponentChildren;
}): JSX.Element {
  const { board } = props;
  const { t, hint } = board;
  const builder = useBuilder(board, props.bench, props.tiles);
  const { tiles } = builder;
  const finished = board.live && board.table.status === "over" && !builder.hand.length;
  // A finger on the comb pans or pinches it, unless it is on the chosen tile.
  const onTilePress = (tile: LaidTile, press: PointerEvent): void => {
    if (press.pointerType !== "touch" || sameCell(tile.at, builder.chosen))
      builder.carry(tile, press);
  };
  return (
    <Frame
      class="hc-workbench"
      onTurn={builder.turn}
      onLift={builder.lift}
      onCancel={builder.cancel}
    >
      <div class="hc-header">{props.header}</div>
      <Table
        tiles={tiles}
        places={builder.places}
        chosen={builder.chosen}
        last={props.last}
        fresh={isNews(board, props.last)}
        hint={hint}
        scene={board.table.table}
        t={t}
        explain={board.explain}
        onPlace={builder.choosePlace}
        onTile={board.canAct ? builder.chooseTile : undefined}
        onTilePress={onTilePress}
        onBackground={builder.cancel}
      />
      {props.corner && <div class="hc-corner">{props.corner}</div>}
      <p class="hc-advice" role="status">
        {advice(board, builder, tiles)}
      </p>
      {!finished && (
        <Hand
          tiles={builder.hand}
          held={builder.held}
          hinted={hint?.face}
          order={builder.target && cellName(builder.target)}
          t={t}
          onChoose={builder.chooseTile}
          onPress={builder.carry}
        />
      )}
      <div class="hc-bar">
        <div class="hc-status">{props.status}</div>
        {board.viewer !== null && (
          <>
            <IconButton
              icon="turn"
              label={t("turn")}
              disabled={!builder.canTurn}
              onClick={builder.turn}
            />
            <IconButton
              icon="lift"
              label={t("lift")}
              disabled={!builder.canLift}
              onClick={builder.lift}
            />
            {props.action}
          </>
        )}
      </div>
    </Frame>
  );
}
