import type { JSX } from "preact";
import { t } from "../../../lib/i18n/locale";
import type { Position, Review } from "../../../protocol";
import { sideOf } from "../../../shared/headers";
import { Glyph } from "../../../ui/Glyph";
import { Name } from "../../../ui/Name";
import { Score } from "../../../ui/Score";
import type { AnalysisContext } from "../context";
import { Tally } from "../review/Summary";

/** With `onPick`, a seat can be pressed to see the game as it does. */
export function Players(props: {
  context: AnalysisContext;
  position?: Position;
  review?: Review | null;
  onPick?(seat: number): void;
}): JSX.Element {
  const { context, position, onPick } = props;
  const { names, info, analysis } = context;
  const won = (seat: number): boolean =>
    analysis.winners.includes(seat) && analysis.winners.length < names.length;
  return (
    <ul class="seats" aria-label={t("players")} data-count={names.length}>
      {names.map((name, seat) => {
        const side = sideOf(context.name, seat);
        const onTurn = !info.simultaneous && !!position?.turn.must.includes(seat);
        const reviewed = props.review?.seats[seat];
        const caption = [side && t(`word.${side}`), onTurn && t("onTurn")];
        return (
          <li key={seat} class="seat" data-seat={seat} data-turn={onTurn && !onPick}>
            <span class="seat-mark" data-side={side}>
              <Glyph name={won(seat) ? "crown" : "person"} />
            </span>
            <span class="seat-name" title={name}>
              <Name names={names} seat={seat} />
            </span>
            <span class={reviewed ? "visually-hidden" : "seat-caption"}>
              {caption.filter((part) => part && part !== name).join(" · ")}
            </span>
            {reviewed && <Tally seat={reviewed} w={context.w} />}
            {info.keepsScore && position && <Score score={position.scores[seat] ?? 0} />}
            {onPick && (
              <button
                type="button"
                class="seat-switch"
                aria-label={context.w("viewAs", { name })}
                title={context.w("viewAs", { name })}
                aria-pressed={position?.viewer === seat}
                onClick={() => onPick(seat)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
