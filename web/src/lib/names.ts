import { listOf, t } from "./i18n/locale";

const AND = " & ";

export const levels = [1, 2, 3, 4, 5] as const;

export function levelName(level: number): string {
  return t(`level.${levels[level - 1] ?? 5}`);
}

/** The server's name for somebody whose account is erased. */
const FORMER_PLAYER = "a former player";

/** What to call each seat. People keep their names when a bot plays for them. */
export function seatNames(seats: { names: string[]; bot: number }[]): string[] {
  const plain = seats.map(({ names, bot }, seat) => {
    const given = names
      .filter(Boolean)
      .map((name) => (name === FORMER_PLAYER ? t("formerPlayer") : name))
      .join(AND);
    if (given) return given;
    return bot ? t("botName", { level: levelName(bot) }) : t("player", { number: seat + 1 });
  });
  return plain.map((name, seat) => {
    if (plain.indexOf(name) === plain.lastIndexOf(name)) return name;
    return `${name} ${plain.slice(0, seat + 1).filter((other) => other === name).length}`;
  });
}

/** The same for a list of games, where a bot's rating has no other place. */
export function listedNames(
  seats: { names: string[]; bot: number; botRating?: number }[],
): string[] {
  return seatNames(seats).map((name, seat) => {
    const rating = seats[seat]?.names.length ? undefined : seats[seat]?.botRating;
    return rating ? t("botListed", { name, rating }) : name;
  });
}

/** A sentence about some seats, whose verb agrees with a team or a list. */
export function about(
  key: "result.winner" | "turnOf" | "claims" | "hasLeft" | "offer.takeback",
  names: string[],
): string {
  const several = names.length > 1 || names[0]?.includes(AND);
  return t(several ? `${key}.several` : key, { name: listOf(names) });
}

/** What must be said beside a seat's result for that to be true. */
export function remarksOn(seat: {
  forfeit?: "resignation" | "time" | "abandonment" | null;
  standIn?: boolean;
  helped?: boolean;
}): string[] {
  return [
    seat.forfeit && t(`forfeit.${seat.forfeit}`),
    seat.standIn && t("remark.standIn"),
    seat.helped && t("remark.helped"),
  ].filter((remark) => typeof remark === "string");
}

export function firstPlaced(seats: { rank: number }[]): number[] {
  return seats.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []));
}

/** How a finished game came out. The seat `me` is called "you". */
export function resultOf(
  seats: { rank: number; score: number }[],
  names: string[],
  cooperative: boolean,
  me?: number,
): string {
  if (seats.every(({ rank }) => rank === 0)) return t("result.aborted");
  if (cooperative) return t("result.together", { count: seats[0]?.score ?? 0 });
  const first = firstPlaced(seats);
  if (first.length === seats.length) return t("result.draw");
  const winners = first.map((seat) => names[seat] ?? "");
  if (first.length > 1) return t("result.shared", { names: listOf(winners) });
  return first[0] === me ? t("result.you") : about("result.winner", winners);
}
