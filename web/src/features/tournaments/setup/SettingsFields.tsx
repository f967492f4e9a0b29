/** What is chosen when a tournament is made, and can be changed afterwards. */

import type { JSX } from "preact";
import { useBackend } from "../../../backend/context";
import { t } from "../../../lib/i18n/locale";
import { spanText } from "../../../lib/span";
import type { Requests, TournamentSettings } from "../../../protocol";
import { StrengthField } from "../../../shared/StrengthField";
import { USUAL_LEVEL } from "../../../shared/strength";
import { Check, Choice, Field } from "../../../ui/Field";
import type { Words } from "../context";
import { Select } from "../controls";
import type { TournamentState } from "../model";

const NAME_LENGTH = 60;
const ROUNDS = Array.from({ length: 30 }, (_, index) => index + 1);
const ARENA_MINUTES = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360, 720, 1440];
const GAP_SECONDS = [60, 120, 300, 600, 900, 1800, 3600, 86400];
const BY_HAND = -1;

interface Props {
  settings: TournamentSettings;
  kind: Pick<TournamentState, "format" | "league" | "status">;
  words: Words;
  change(part: Partial<TournamentSettings>): void;
}

export function requestOf(
  settings: TournamentSettings,
): Omit<Requests["changeTournament"][0], "tournament"> {
  return { ...settings, rounds: settings.rounds ?? undefined };
}

/** A value that was set by a program may be none of ours. */
function including(usual: number[], value: number | null): number[] {
  return [...new Set([...usual, value || usual[0] || 0])].sort((one, other) => one - other);
}

/** As a `datetime-local` field has it. */
function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

export function NameField({ settings, words, change }: Props): JSX.Element {
  return (
    <Field label={words("setup.name")}>
      <input
        type="text"
        required
        maxLength={NAME_LENGTH}
        value={settings.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
    </Field>
  );
}

export function LengthField({ settings, kind, words, change }: Props): JSX.Element | null {
  if (kind.format === "round-robin") return null;
  return kind.format === "arena" ? (
    <Select
      label={words("setup.minutes")}
      value={settings.minutes}
      choices={including(ARENA_MINUTES, settings.minutes).map((n) => [n, spanText(n * 60000)])}
      onChange={(minutes) => change({ minutes })}
    />
  ) : (
    <Select
      label={words("setup.rounds")}
      value={settings.rounds ?? 0}
      choices={[
        [0, words("setup.roundsAuto")],
        ...including(ROUNDS, settings.rounds).map((n) => [n, String(n)] as const),
      ]}
      onChange={(rounds) => change({ rounds: rounds || null })}
    />
  );
}

export function TilesField({ settings, words, change }: Props): JSX.Element {
  const value = settings.real ? "real" : "online";
  return (
    <Choice
      legend={words("setup.where")}
      value={value}
      choices={[
        ["online", words("setup.online")],
        ["real", words("realTiles")],
      ]}
      help={words(`setup.${value}Help`)}
      onChange={(chosen) => change({ real: chosen === "real" })}
    />
  );
}

export function TimerFields({ settings, kind, words, change }: Props): JSX.Element {
  const gapText = (seconds: number) => (seconds % 60 ? `${seconds} s` : spanText(seconds * 1000));
  return (
    <>
      {kind.status === "open" && (
        <Field label={words("setup.startsAt")} help={words("setup.startsAtHelp")}>
          <input
            type="datetime-local"
            min={localTime(Math.min(Date.now(), settings.startsAt ?? Infinity))}
            defaultValue={settings.startsAt ? localTime(settings.startsAt) : ""}
            onChange={(event) =>
              change({ startsAt: Date.parse(event.currentTarget.value) || null })
            }
          />
        </Field>
      )}
      {kind.format !== "arena" && !kind.league && (
        <Select
          label={words("setup.gap")}
          value={settings.gap ?? BY_HAND}
          choices={[
            [BY_HAND, words("setup.gapByHand")],
            [0, words("setup.gapNone")],
            ...including(GAP_SECONDS, settings.gap).map(
              (gap) => [gap, words("setup.gapAfter", { time: gapText(gap) })] as const,
            ),
          ]}
          onChange={(gap) => change({ gap: gap === BY_HAND ? null : gap })}
        />
      )}
    </>
  );
}

export function EntryFields(props: Props & { game: string }): JSX.Element {
  const { settings, kind, words, change } = props;
  const info = useBackend().games.value.find(({ name }) => name === props.game);
  const hasOdd = kind.format === "swiss" && !settings.real;
  return (
    <>
      {(["guests", "screened", "listed"] as const).map((key) => (
        <Check
          key={key}
          label={words(`setup.${key}`)}
          checked={settings[key]}
          onChange={(checked) => change({ [key]: checked })}
        />
      ))}
      {hasOdd && (
        <Select
          label={words("setup.odd")}
          value={settings.bot && USUAL_LEVEL}
          choices={[
            [0, words("bye")],
            [USUAL_LEVEL, t("seat.bot")],
          ]}
          onChange={(bot) => change({ bot })}
        />
      )}
      {hasOdd && info && settings.bot > 0 && (
        <StrengthField info={info} value={settings.bot} onChange={(bot) => change({ bot })} />
      )}
    </>
  );
}
