import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type GameName, loadPicture } from "../games/registry";
import { t } from "../lib/i18n/locale";
import { Button } from "../ui/Button";

const loaded = new Map<GameName, ComponentType | undefined>();

/** Its box has its size before the drawing comes, and keeps it if that never does. */
export function GamePicture({ name }: { name: GameName }): JSX.Element {
  const [, redraw] = useState(0);
  const Picture = loaded.get(name);
  useEffect(() => {
    loadPicture(name).then(
      (picture) => redraw(loaded.set(name, picture).size),
      () => {},
    );
  }, [name]);
  return <div class="game-picture">{Picture && <Picture />}</div>;
}

/** The head of a game's own pages, with a link to its course. */
export function GameHeading(props: { name: GameName; children: ComponentChildren }): JSX.Element {
  return (
    <div class="game-heading">
      <GamePicture name={props.name} />
      <div>
        <h1>{t(`game.${props.name}`)}</h1>
        <p>{t(`about.${props.name}`)}</p>
        <div class="chips">
          {props.children}
          <Button glyph="hint" href={`learn/${props.name}`}>
            {t("section.learn")}
          </Button>
        </div>
      </div>
    </div>
  );
}
