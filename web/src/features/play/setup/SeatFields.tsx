import type { JSX } from "preact";
import { type GameName, games } from "../../../games/registry";
import { t } from "../../../lib/i18n/locale";
import type { GameInfo } from "../../../protocol";
import { StrengthField } from "../../../shared/StrengthField";
import { Button } from "../../../ui/Button";
import { NAME_LENGTH } from "../../../ui/Field";
import { newPlayer, PEOPLE, type Player, TEAMMATE, withPlayer } from "./plan";

function PlayerRow(props: {
  label: string;
  info: GameInfo;
  player: Player;
  /** A bot sits alone, so a team is offered none. */
  teamed: boolean;
  onChange(player: Player): void;
  onRemove?: () => void;
}): JSX.Element {
  const { label, info, player, teamed, onChange, onRemove } = props;
  return (
    <div class="player-row">
      <select
        aria-label={label}
        value={player.kind}
        onChange={(event) =>
          onChange({ ...player, kind: event.currentTarget.value as Player["kind"] })
        }
      >
        {PEOPLE.map((kind) => (
          <option key={kind} value={kind}>
            {t(`seat.${kind}`)}
          </option>
        ))}
        {!teamed && <option value="bot">{t("seat.bot")}</option>}
      </select>
      {onRemove && (
        <Button quiet glyph="close" label={t("seat.remove", { label })} onClick={onRemove} />
      )}
      {player.kind === "bot" && (
        <StrengthField
          info={info}
          of={label}
          value={player.strength}
          onChange={(strength) => onChange({ ...player, strength })}
          onMatch={() => onChange({ ...player, strength: undefined })}
        />
      )}
      {player.kind === "device" && (
        <input
          type="text"
          aria-label={`${label}: ${t("seat.name")}`}
          placeholder={t("seat.name")}
          maxLength={NAME_LENGTH}
          value={player.name}
          onInput={(event) => onChange({ ...player, name: event.currentTarget.value })}
        />
      )}
    </div>
  );
}

interface Props {
  name: GameName;
  info: GameInfo;
  seats: Player[][];
  onChange(seats: Player[][]): void;
}

function SeatField(props: Props & { seat: Player[]; index: number }): JSX.Element {
  const { name, info, seats, onChange, seat, index } = props;
  const side = games[name].sides?.[index];
  const label = side ? t(`word.${side}`) : t("player", { number: index + 1 });
  const replace = (players: Player[]): void =>
    onChange(seats.map((each) => (each === seat ? players : each)).filter(({ length }) => length));
  const removable = seat.length > 1 || seats.length > info.minSeats;
  return (
    <li class="seat-field" data-seat={index}>
      <span class="seat-field-label">{label}</span>
      {seat.map((player, place) => (
        <PlayerRow
          key={place}
          label={place ? `${label}: ${t("seat.partner")}` : label}
          info={info}
          player={player}
          teamed={seat.length > 1}
          onChange={(chosen) => onChange(withPlayer(seats, player, chosen))}
          onRemove={removable ? () => replace(seat.filter((each) => each !== player)) : undefined}
        />
      ))}
      {info.teams && seat.length === 1 && seat[0]?.kind !== "bot" && (
        <Button quiet glyph="plus" onClick={() => replace([...seat, newPlayer(TEAMMATE)])}>
          {t("seat.addPartner")}
        </Button>
      )}
    </li>
  );
}

export function SeatFields(props: Props): JSX.Element {
  const { info, seats, onChange } = props;
  const last = seats.at(-1)?.[0];
  const another = (): Player =>
    last && last.kind !== "me"
      ? newPlayer(last.kind, last.strength)
      : newPlayer(info.cooperative ? TEAMMATE : "bot");
  return (
    <>
      <ol class="seat-fields">
        {seats.map((seat, index) => (
          <SeatField key={index} {...props} seat={seat} index={index} />
        ))}
      </ol>
      {seats.length < info.maxSeats && (
        <Button glyph="plus" onClick={() => onChange([...seats, [another()]])}>
          {t("seat.add")}
        </Button>
      )}
    </>
  );
}
