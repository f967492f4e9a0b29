import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { t } from "../../lib/i18n/locale";
import { me } from "../../lib/me";
import { replaceAddress } from "../../lib/router";
import type { Lobby } from "../../protocol";
import { wakeLobby } from "../../shared/lobbyNews";
import { profileOf } from "../../shared/ratings";
import { Button } from "../../ui/Button";
import { Loading, Page } from "../../ui/Page";
import { ChallengeForm } from "./ChallengeForm";
import type { Words } from "./context";
import { BotOffer, QuickGame, Seeking, sameTerms } from "./QuickGame";
import { describe, describeChallenge, OwnChallengeRow, Row } from "./rows";
import { accept, ownChallenges, refreshChallenges, seek, type Terms, waits } from "./waiting";

const ASK_AGAIN = 2000;

function useLobby(): Lobby | undefined {
  const backend = useBackend();
  const [lobby, setLobby] = useState<Lobby>();
  const online = backend.link.value === "online";
  useEffect(() => {
    wakeLobby();
    if (!online) return;
    let timer = 0;
    function ask(): void {
      backend.request("lobby", {}).then(setLobby, () => {
        timer = window.setTimeout(ask, ASK_AGAIN);
      });
    }
    ask();
    refreshChallenges(backend);
    const stop = backend.listen("lobbyChanged", setLobby);
    return () => {
      stop();
      clearTimeout(timer);
      backend.request("leaveLobby", {}).catch(() => {});
    };
  }, [backend, online]);
  return lobby;
}

function OwnChallenges({ lobby, words }: { lobby: Lobby; words: Words }): JSX.Element | null {
  const waited = waits.value.every(({ seeks }) => !seeks) && waits.value[0]?.terms;
  if (!ownChallenges.value.length) return null;
  return (
    <section class="sheet listing" aria-label={words("yours")}>
      <h2>{words("yours")}</h2>
      <ul class="rows">
        {ownChallenges.value.map((own) => {
          const latest = lobby.challenges.find(({ challenge }) => challenge === own.challenge);
          return (
            <OwnChallengeRow key={own.challenge} challenge={{ ...own, ...latest }} words={words} />
          );
        })}
      </ul>
      {waited && <BotOffer terms={waited} words={words} />}
    </section>
  );
}

function Waiting(props: {
  lobby: Lobby;
  sought?: Terms;
  member: boolean;
  words: Words;
  onChallenge(): void;
}): JSX.Element {
  const { lobby, sought, member, words } = props;
  const backend = useBackend();
  const pools = lobby.seeks.filter((pool) => !(sought && sameTerms(pool, sought)));
  const open = lobby.challenges.filter(
    ({ challenge }) => !ownChallenges.value.some((own) => own.challenge === challenge),
  );
  const action = ({ rated }: Terms, label: string, act: () => void): JSX.Element =>
    rated && !member ? (
      <Button href="account/register">{words("register")}</Button>
    ) : (
      <Button primary onClick={act}>
        {label}
      </Button>
    );
  return (
    <section class="sheet listing" aria-label={words("waiting")}>
      <h2>{words("waiting")}</h2>
      {pools.length + open.length ? (
        <ul class="rows">
          {open.map((each) => (
            <Row
              key={each.challenge}
              players={each.players}
              detail={describeChallenge(each, words)}
            >
              {action(each, t("accept"), () => accept(backend, each))}
            </Row>
          ))}
          {pools.map((pool) => (
            <Row
              key={describe(pool, words)}
              title={`${words("quick")} · ${words("waitingCount", { count: pool.count })}`}
              detail={describe(pool, words)}
            >
              {action(pool, t("play"), () => seek(backend, pool))}
            </Row>
          ))}
        </ul>
      ) : (
        <p class="listing-note">{words("nobody")}</p>
      )}
      <Button glyph="plus" onClick={props.onChallenge}>
        {words("newChallenge")}
      </Button>
    </section>
  );
}

function LiveGames({ lobby, words }: { lobby: Lobby; words: Words }): JSX.Element {
  return (
    <section class="sheet listing" aria-label={words("live")}>
      <h2>{words("live")}</h2>
      {lobby.games.length ? (
        <ul class="rows">
          {lobby.games.map((game) => (
            <Row key={game.table} players={game.players} detail={describe(game, words)}>
              <Button glyph="eye" href={`t/${game.table}`}>
                {words("watch")}
              </Button>
            </Row>
          ))}
        </ul>
      ) : (
        <p class="listing-note">{words("noGames")}</p>
      )}
      <p class="listing-note">{words("public")}</p>
    </section>
  );
}

export function LobbyPage({ words, rival }: { words: Words; rival?: string }): JSX.Element {
  const lobby = useLobby();
  const self = me.value;
  const [challenging, setChallenging] = useState(false);
  const sought = waits.value.find(({ seeks }) => seeks)?.terms;
  const member = !!self && self.account !== "guest";
  function closeForm(): void {
    setChallenging(false);
    if (rival !== undefined) replaceAddress("lobby");
  }
  return (
    <Page title={t("section.lobby")}>
      <div class="listing">
        <div class="listing-head">
          <h1>{t("section.lobby")}</h1>
          <div class="chips">
            {member && (
              <Button glyph="person" href={profileOf(self.name)}>
                {words("profile")}
              </Button>
            )}
            <Button glyph="trophy" href="tournaments">
              {t("section.tournaments")}
            </Button>
            <Button glyph="crown" href="players">
              {words("leaderboards")}
            </Button>
          </div>
        </div>
        {lobby && self ? (
          <div class="listing-columns">
            <div class="listing">
              <OwnChallenges {...{ lobby, words }} />
              {sought && <Seeking terms={sought} {...{ lobby, words }} />}
              <QuickGame hidden={!!sought} {...{ member, lobby, words }} />
            </div>
            <div class="listing">
              <Waiting
                {...{ lobby, sought, member, words }}
                onChallenge={() => setChallenging(true)}
              />
              <LiveGames {...{ lobby, words }} />
            </div>
          </div>
        ) : (
          <Loading />
        )}
      </div>
      {self && (challenging || rival !== undefined) && (
        <ChallengeForm rival={rival ?? ""} {...{ member, words }} onClose={closeForm} />
      )}
    </Page>
  );
}
