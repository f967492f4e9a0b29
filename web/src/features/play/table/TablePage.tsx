import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { type GameName, isGame } from "../../../games/registry";
import { useGame } from "../../../games/useGame";
import { t } from "../../../lib/i18n/locale";
import { seatNames } from "../../../lib/names";
import type { GameInfo, TableState } from "../../../protocol";
import { inWords } from "../../../ui/coded";
import { Loading, Problem } from "../../../ui/Page";
import { dropRefusal, showRefusal } from "../../../ui/Toast";
import type { Table } from "./context";
import { createFollower, type Follower, type Snapshot } from "./follower";
import { useRatings } from "./ratings";
import { TableLayout } from "./TableLayout";

function seatToSpeakFor({ you, turn }: TableState): number | undefined {
  return you.viewer ?? you.seats.find((seat) => turn.must.includes(seat)) ?? you.seats[0];
}

function JoinedTable(props: {
  follower: Follower;
  snapshot: Snapshot;
  name: GameName;
  info: GameInfo;
  invite: string;
}): JSX.Element {
  const { follower, snapshot, name, info } = props;
  const backend = useBackend();
  const game = useGame(name);
  const ratings = useRatings(snapshot.state);
  if (game === "loading") return <Loading />;
  if (game === "failed") return <Problem text={t("loadFailed")} />;

  const { state } = snapshot;
  const names = seatNames(
    state.seats.map(({ players, bot }) => ({
      names: players.map(({ name, account }) =>
        account === "bot" ? t("botAccount", { name }) : name,
      ),
      bot,
    })),
  );
  const wording = { catalog: game.catalog, names };
  const refused = (refusal: Refusal): null => {
    showRefusal(refusal, wording);
    return null;
  };
  const table: Table = {
    ...snapshot,
    name,
    info,
    game,
    names,
    ratings,
    mySeat: seatToSpeakFor(state),
    explain: (note) => inWords("note", note, wording),
    send: (type, fields) => backend.request(type, fields).catch(refused),
    sit: async (...place) => (await follower.sit(...place).catch(refused)) !== null,
    async play(move, ...then) {
      // A board may hold this function across states, so it reads the latest.
      const { you, ply } = follower.snapshot.value?.state ?? state;
      if (you.viewer === null) return false;
      const fields = { seat: you.viewer, move, then, ply: info.simultaneous ? undefined : ply };
      const played = (await follower.move(fields).catch(refused)) !== null;
      if (played) dropRefusal();
      return played;
    },
  };
  return <TableLayout table={table} invite={props.invite} />;
}

export function TablePage({ table, invite }: { table: string; invite: string }): JSX.Element {
  const backend = useBackend();
  const follower = useMemo(() => createFollower(backend, table), [backend, table]);
  const snapshot = follower.snapshot.value;
  const failure = follower.failure.value;
  const infos = backend.games.value;
  useLayoutEffect(() => follower.start(), [follower]);
  if (failure) return <Problem text={inWords("refusal", failure)} />;
  if (!snapshot) return <Loading />;
  const name = snapshot.state.game;
  const info = infos.find((each) => each.name === name);
  if (!info || !isGame(name)) return <Problem text={t("loadFailed")} />;
  return <JoinedTable {...{ follower, snapshot, name, info, invite }} />;
}
