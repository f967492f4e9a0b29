import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { useLoaded } from "../../lib/useLoaded";
import { TITLE_LENGTH } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog, Question } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { listMine, type Naming } from "./mine";
import type { Words } from "./words";

/** An analysis's name and group; and with `onDelete`, its deletion. */
export function NameDialog(props: {
  of: Partial<Naming>;
  w: Words;
  onSave(naming: Naming): void;
  onDelete?(): void;
  onClose(): void;
}): JSX.Element {
  const { w, onDelete, onClose } = props;
  const backend = useBackend();
  const [name, setName] = useState(props.of.name ?? "");
  const [group, setGroup] = useState(props.of.group ?? "");
  const [deleting, setDeleting] = useState(false);
  const mine = useLoaded(() => listMine(backend), []);
  const groups = typeof mine === "string" ? [] : mine.flatMap((each) => each.group || []);
  const groupList = useId();
  const save = (event: Event): void => {
    event.preventDefault();
    props.onSave({ name: name.trim(), group: group.trim() });
    onClose();
  };
  if (deleting && onDelete)
    return (
      <Question
        title={w("deleteAnalysis")}
        text={w("deleteQuestion")}
        label={w("delete")}
        action={onDelete}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={w("naming")} onClose={onClose}>
      <form class="study-naming" onSubmit={save}>
        <Field label={w("name")}>
          <input
            type="text"
            maxLength={TITLE_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Field label={w("group")} help={w("namingHelp")}>
          <input
            type="text"
            list={groupList}
            maxLength={TITLE_LENGTH}
            value={group}
            onInput={(event) => setGroup(event.currentTarget.value)}
          />
        </Field>
        <datalist id={groupList}>
          {[...new Set(groups)].map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <div class="dialog-buttons">
          {onDelete && (
            <Button glyph="trash" onClick={() => setDeleting(true)}>
              {w("delete")}
            </Button>
          )}
          <Button primary type="submit">
            {w("save")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
