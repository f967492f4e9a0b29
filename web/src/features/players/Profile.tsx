import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n/locale";
import { me } from "../../lib/me";
import { type GameFilter, PROVISIONAL_DEVIATION, type Requests } from "../../protocol";
import { FeaturePart } from "../../shared/FeaturePart";
import { gameTitle } from "../../shared/players";
import { ratingText } from "../../shared/ratings";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Choice } from "../../ui/Field";
import { Loading, Page, Problem } from "../../ui/Page";
import { dateText, useAnswer, type Words } from "./context";
import { Games } from "./Games";
import { RatingGraph } from "./RatingGraph";
import { Rivals } from "./Rivals";

type User = Requests["user"][1];

function Ratings({ user, words }: { user: User; words: Words }): JSX.Element {
  const ratings = Object.entries(user.ratings).map(([game, rating]) => ({
    game,
    ...rating,
    provisional: rating.deviation >= PROVISIONAL_DEVIATION,
  }));
  const [chosen, setChosen] = useState<string>();
  const shown = ratings.find(({ game }) => game === chosen) ?? ratings[0];
  if (!shown) return <p class="listing-note">{words("noRatings")}</p>;
  return (
    <>
      <Choice<string>
        legend={words("game")}
        value={shown.game}
        choices={ratings.map((each) => [each.game, `${gameTitle(each.game)} ${ratingText(each)}`])}
        onChange={setChosen}
      />
      <RatingGraph key={shown.game} name={user.name} game={shown.game} words={words} />
      <p class="listing-note">
        {words("ratedGames", { count: shown.games })} {shown.provisional && words("provisional")}
      </p>
    </>
  );
}

function Found({ user, words }: { user: User; words: Words }): JSX.Element {
  const { name } = user;
  const [filter, setFilter] = useState<GameFilter>({ name });
  const games = useRef<HTMLHeadingElement>(null);
  const isOther = me.value && me.value.name !== name;
  function showGamesAgainst(rival: string): void {
    setFilter({ name, rival });
    games.current?.focus();
  }
  return (
    <Page title={name}>
      <div class="listing">
        <div class="listing-head">
          <div>
            <h1>
              <bdi>{name}</bdi>{" "}
              {user.account === "bot" && <span class="badge">{t("mark.bot")}</span>}
            </h1>
            <p class="listing-note">{words("joined", { date: dateText(user.joined) })}</p>
            {isOther && <FeaturePart part="social/Complain" name={name} />}
          </div>
          <div class="chips">
            {isOther && (
              <Button primary glyph="play" href={`lobby/challenge/${encodeURIComponent(name)}`}>
                {words("challenge")}
              </Button>
            )}
            <Button glyph="crown" href="players">
              {words("leaderboards")}
            </Button>
          </div>
        </div>
        <div class="listing-columns">
          <div class="listing">
            <section class="sheet listing" aria-label={words("ratings")}>
              <h2>{words("ratings")}</h2>
              <Ratings user={user} words={words} />
            </section>
            <section class="sheet listing" aria-label={words("rivals")}>
              <h2>{words("rivals")}</h2>
              <Rivals name={name} words={words} onPick={showGamesAgainst} />
            </section>
          </div>
          <section class="sheet listing" aria-label={words("games")}>
            <h2 tabIndex={-1} ref={games}>
              {words("games")}
            </h2>
            <Games filter={filter} onChange={setFilter} words={words} />
          </section>
        </div>
      </div>
    </Page>
  );
}

export function Profile({ name, words }: { name: string; words: Words }): JSX.Element {
  const { ok, refusal } = useAnswer("user", { name });
  if (ok) return <Found user={ok} words={words} />;
  return refusal ? <Problem text={inWords("refusal", refusal)} /> : <Loading />;
}
