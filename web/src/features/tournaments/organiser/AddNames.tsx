import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { useTournament } from "../context";
import { DialogButton, Form } from "../controls";

function NamesForm(): JSX.Element {
  const { words, act } = useTournament();
  const [names, setNames] = useState("");
  return (
    <Form onSubmit={() => act("addPlayers", { names })}>
      <Field label={words("names.label")} help={words("names.help")}>
        <textarea
          class="event-names"
          required
          autofocus
          rows={8}
          autocapitalize="words"
          value={names}
          onInput={(event) => setNames(event.currentTarget.value)}
        />
      </Field>
      <Button primary type="submit">
        {words("names.add")}
      </Button>
    </Form>
  );
}

export function AddNames({ primary }: { primary?: boolean }): JSX.Element {
  const { words } = useTournament();
  return (
    <DialogButton primary={primary} glyph="plus" text={words("names")} heading={words("names")}>
      <NamesForm />
    </DialogButton>
  );
}
