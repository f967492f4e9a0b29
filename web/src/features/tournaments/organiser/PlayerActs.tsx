/** What the organiser can do for one player. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { urlOf } from "../../../lib/router";
import type { Entrant, Requests } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { LinkField } from "../../../ui/CopyLink";
import { Field, NAME_LENGTH } from "../../../ui/Field";
import { useTournament } from "../context";
import { AskFirst, Form } from "../controls";
import { addressOf } from "../model";

type Action = Requests["managePlayer"][0]["action"];

function Rename({ entrant }: { entrant: Entrant }): JSX.Element {
  const { words, act } = useTournament();
  const [name, setName] = useState(entrant.name);
  return (
    <Form
      class="event-inline"
      onSubmit={() => act("managePlayer", { player: entrant.player, action: "rename", name })}
    >
      <Field label={t("seat.name")}>
        <input
          type="text"
          required
          maxLength={NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit">{words("act.rename")}</Button>
    </Form>
  );
}

export function PlayerActs({ entrant }: { entrant: Entrant }): JSX.Element {
  const { event, words, ask, act } = useTournament();
  const { player, name, status, bye, account } = entrant;
  const [key, setKey] = useState<string>();
  if (key)
    return (
      <>
        <p>{words("seat.hand", { name })}</p>
        <LinkField
          label={words("seat.link")}
          url={urlOf(`${addressOf(event.tournament)}#${key}`)}
          withCode
        />
      </>
    );
  const manage = (action: Action) => act("managePlayer", { player, action });
  const choice = (action: Action, text = words(`act.${action}`)): JSX.Element => (
    <Button onClick={() => manage(action)}>{text}</Button>
  );
  const going = event.status !== "finished";
  const active = going && status === "active";
  const placed = status !== "removed" && status !== "asking";
  return (
    <>
      <div class="event-acts">
        {(going || event.unfinished > 0) && placed && player !== event.you.player && (
          <Button
            glyph="link"
            onClick={async () => setKey((await ask("makeSeatLink", { player }))?.key)}
          >
            {words("act.link")}
          </Button>
        )}
        {(going ? !active : status === "removed") &&
          choice("admit", words(status === "asking" ? "act.admit" : "act.resume"))}
        {active && event.format === "swiss" && choice(bye ? "cancel-bye" : "bye")}
        {active && choice("pause")}
        {going && placed && status !== "withdrawn" && (
          <AskFirst
            text={words("act.withdraw")}
            question={words("withdraw.question", { name })}
            warning={words("withdraw.warning")}
            action={() => manage("withdraw")}
          />
        )}
        {status !== "removed" && (
          <AskFirst
            glyph="trash"
            text={words("act.remove")}
            question={words("remove.question", { name })}
            warning={words("remove.warning")}
            action={() => manage("remove")}
          />
        )}
      </div>
      {account === "guest" && <Rename entrant={entrant} />}
    </>
  );
}
