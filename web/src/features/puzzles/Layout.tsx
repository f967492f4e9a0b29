/** What the puzzle pages share: the tabs, a status line, the board and the buttons. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { withRetries } from "../../backend/retry";
import type { LoadedGame } from "../../board/contract";
import type { GameName } from "../../games/registry";
import { locale, t as shellWords } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import { useTitle } from "../../lib/router";
import { type Loaded, useLoaded } from "../../lib/useLoaded";
import type { Scene } from "../../protocol";
import { RulesButton } from "../../shared/RulesButton";
import { inWords } from "../../ui/coded";
import { Header, Loading, Problem } from "../../ui/Page";
import type english from "./messages/en";
import "./puzzles.css";

export type Words = Translate<typeof english>;

const tabs = {
  training: "puzzles",
  daily: "puzzles/daily",
  hand: "puzzles/hand",
  mine: "puzzles/mine",
};
type Tab = keyof typeof tabs;

export interface Status {
  headline: string;
  detail: string;
  tone?: "good" | "bad";
}

export function dateOf(day: number): string {
  const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day * 86400000).toLocaleDateString(locale.value.language, format);
}

/** Draws a page once it has its game and the server's answers. It waits out a lost connection. */
export function Awaiting<Data extends object>(props: {
  game: Loaded<LoadedGame>;
  load(): Promise<Data>;
  children(game: LoadedGame, data: Data): JSX.Element;
}): JSX.Element {
  const backend = useBackend();
  const load = (): Promise<{ data: Data } | Refusal> =>
    withRetries(backend, props.load).then(
      (data) => ({ data }),
      (refusal) => refusal,
    );
  const { game } = props;
  const loaded = useLoaded(load, []);
  if (game === "failed" || loaded === "failed") return <Problem text={shellWords("loadFailed")} />;
  if (game === "loading" || loaded === "loading") return <Loading />;
  if (!("data" in loaded)) return <Problem text={inWords("refusal", loaded)} />;
  return props.children(game, loaded.data);
}

function StatusLine({ status, spoken }: { status: Status; spoken: string }): JSX.Element {
  const line = useRef<HTMLDivElement>(null);
  // The button that was pressed has often gone, and the keyboard would have to start from the top.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) line.current?.focus({ preventScroll: true });
  }, [status.headline]);
  return (
    <div class="puzzle-status" role="status" tabIndex={-1} data-tone={status.tone} ref={line}>
      <span class="visually-hidden">{spoken}</span>
      <strong>{status.headline}</strong>
      <small>{status.detail}</small>
    </div>
  );
}

export function Tabs({ tab, t }: { tab: Tab; t: Words }): JSX.Element {
  return (
    <nav class="puzzle-tabs" aria-label={shellWords("section.puzzles")}>
      {(Object.keys(tabs) as Tab[]).map((name) => (
        <a key={name} href={tabs[name]} aria-current={name === tab && "page"}>
          {t(`tab.${name}`)}
        </a>
      ))}
    </nav>
  );
}

export function Layout(props: {
  tab: Tab;
  /** What the rules begin with. */
  help: string;
  name: GameName;
  game: LoadedGame;
  status: Status;
  scene: Scene;
  actions: ComponentChildren;
  facts?: ComponentChildren;
  children: ComponentChildren;
  t: Words;
}): JSX.Element {
  const { tab, game, t } = props;
  const title = shellWords("section.puzzles");
  const last = props.scene.log.at(-1);
  useTitle(t(`tab.${tab}`), title);
  return (
    <div class="table-page">
      <Header>
        <h1>{title}</h1>
        <RulesButton name={props.name} game={game} preface={props.help} />
      </Header>
      <main class="puzzle-grid">
        <Tabs tab={tab} t={t} />
        <StatusLine status={props.status} spoken={last ? game.module.describe(last, game.t) : ""} />
        <div class="table-stage">{props.children}</div>
        <div class="puzzle-actions">{props.actions}</div>
        {props.facts}
      </main>
    </div>
  );
}
