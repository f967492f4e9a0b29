import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replaceAddress } from "../../../lib/router";
import type { TournamentSettings } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { useTournament } from "../context";
import { AskFirst, Form } from "../controls";
import {
  EntryFields,
  LengthField,
  NameField,
  requestOf,
  TilesField,
  TimerFields,
} from "../setup/SettingsFields";

export function Settings(): JSX.Element {
  const { event, words, act } = useTournament();
  const [changed, setChanged] = useState<Partial<TournamentSettings>>({});
  const settings = { ...event.settings, ...changed };
  const change = (part: Partial<TournamentSettings>) => setChanged({ ...changed, ...part });
  const props = { settings, kind: event, words, change };
  return (
    <>
      <Form onSubmit={() => act("changeTournament", requestOf(settings))}>
        <NameField {...props} />
        <LengthField {...props} />
        <TimerFields {...props} />
        <TilesField {...props} />
        <EntryFields {...props} game={event.game} />
        <Button primary type="submit">
          {words("settings.save")}
        </Button>
      </Form>
      {event.status === "open" && (
        <AskFirst
          glyph="trash"
          text={words("delete")}
          question={words("delete.question")}
          warning={words("delete.warning")}
          action={async () => (await act("deleteTournament", {})) && replaceAddress("tournaments")}
        />
      )}
    </>
  );
}
