import type { JSX } from "preact";
import type { GameName } from "../../games/registry";
import { useGame } from "../../games/useGame";
import { t } from "../../lib/i18n/locale";
import { GameHeading } from "../../shared/GamePicture";
import { Button } from "../../ui/Button";
import { Loading, Page, Problem } from "../../ui/Page";

export function RulesPage({ name }: { name: GameName }): JSX.Element {
  const game = useGame(name);
  if (game === "failed") return <Problem text={t("loadFailed")} />;
  return (
    <Page title={t("rulesOf", { game: t(`game.${name}`) })}>
      <div class="column">
        <GameHeading name={name}>
          <Button primary href={`new/${name}`}>
            {t("play")}
          </Button>
        </GameHeading>
        {game === "loading" ? (
          <Loading />
        ) : (
          <article class="sheet prose">
            <game.module.Rules t={game.t} />
          </article>
        )}
      </div>
    </Page>
  );
}
