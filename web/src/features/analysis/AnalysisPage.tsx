import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { localBackend } from "../../backend/local";
import type { LoadedGame } from "../../board/contract";
import { type GameName, isGame } from "../../games/registry";
import { useGame } from "../../games/useGame";
import { type Messages, t } from "../../lib/i18n/locale";
import { useTitle } from "../../lib/router";
import type { Analysis, GameInfo } from "../../protocol";
import { reviewWanted, useFileDrop } from "../../shared/analyses";
import { playersOf } from "../../shared/headers";
import { RulesButton } from "../../shared/RulesButton";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Header, Loading, Problem } from "../../ui/Page";
import { showRefusal, showToast } from "../../ui/Toast";
import { AnalysisBoard } from "./board/AnalysisBoard";
import { Notices } from "./board/Notices";
import { Replay } from "./board/Replay";
import type { AnalysisContext } from "./context";
import { useCursor } from "./hooks";
import { countGames, library } from "./open/library";
import { createSession, type Session } from "./session";
import { NO_SEAT, store, stored } from "./stored";
import { growTree } from "./tree";
import type { Words } from "./words";

interface Props {
  session: Session;
  analysis: Analysis;
  name: GameName;
  info: GameInfo;
  w: Words;
  catalog: Messages;
}

function Layout(props: Props & { game: LoadedGame }): JSX.Element {
  const { analysis, game, name, info, w } = props;
  const tree = useMemo(() => growTree(analysis), [analysis.nodes, analysis.plies]);
  const [step, goToNode] = useCursor(analysis.analysis, tree, () =>
    showToast(t("refusal.no-such-node"), true),
  );
  const [wanted] = useState(reviewWanted.value);
  const seats = wanted?.analysis === analysis.analysis ? wanted.seats : undefined;
  useLayoutEffect(() => {
    reviewWanted.value = null;
    // A spectator has no seat, and of several round one device, nobody knows which is the reader's.
    if (seats && stored("seat", analysis.analysis) === null)
      store("seat", analysis.analysis, seats.length === 1 ? (seats[0] as number) : NO_SEAT);
  }, []);
  const names = playersOf(analysis);
  const wording = { catalog: game.catalog, names };
  const context: AnalysisContext = {
    ...props,
    names,
    tree,
    seatAtTable: seats && (seats[0] ?? 0),
    step,
    goToNode,
    go: (to) => goToNode(to.head.id),
    explain: (note) => inWords("note", note, wording),
    refuse: (refusal) => showRefusal(refusal, wording),
  };
  const title = t(`game.${name}`);
  const back = library.value && countGames(library.value) > 1 ? w("backToList") : w("openAnother");
  useFileDrop();
  useTitle(analysis.name ?? names.join(" – "), title);
  return (
    <div class="table-page study-page">
      <Header>
        <h1>{analysis.name ?? title}</h1>
        <Button quiet glyph="folder" href="analysis" label={back} />
        <RulesButton name={name} game={game} options={analysis.options} />
      </Header>
      <Notices context={context} />
      {info.analysed ? <AnalysisBoard context={context} /> : <Replay context={context} />}
    </div>
  );
}

function WithGame(props: Props): JSX.Element {
  const game = useGame(props.name);
  if (game === "loading") return <Loading />;
  if (game === "failed") return <Problem text={t("loadFailed")} />;
  return <Layout {...props} game={game} />;
}

function WithSession({
  session,
  w,
  catalog,
}: Pick<Props, "session" | "w" | "catalog">): JSX.Element {
  const analysis = session.analysis.value;
  const failure = session.failure.value;
  const backend = useBackend();
  const served = backend.games.value;
  const infos = served.length ? served : localBackend().games.value;
  if (failure) return <Problem text={inWords("refusal", failure)} />;
  if (!analysis && backend.link.value === "offline" && !stored("mirror", session.outbox.id.value))
    return <Problem text={t("refusal.offline")} />;
  if (!analysis) return <Loading />;
  const name = analysis.game;
  const info = infos.find((each) => each.name === name);
  if (!info || !isGame(name)) return <Problem text={t("loadFailed")} />;
  return <WithGame {...{ session, analysis, name, info, w, catalog }} />;
}

/** A session stays when a copy takes over its address, and goes when the reader goes elsewhere. */
export function AnalysisPage({
  id,
  ...words
}: {
  id: string;
  w: Words;
  catalog: Messages;
}): JSX.Element {
  const backend = useBackend();
  const session = useRef<Session>();
  const opened = useMemo(() => {
    if (session.current?.analysis.value?.analysis !== id)
      session.current = createSession(backend, id);
    return session.current;
  }, [id]);
  return <WithSession session={opened} {...words} />;
}
