import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../backend/library/client";
import { NAME_LENGTH } from "../../backend/library/constants";
import type { Collection } from "../../backend/library/store";
import { t } from "../../lib/i18n/locale";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Dialog, Question } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { showRefusal } from "../../ui/Toast";
import type { Wording } from "./context";
import { Games } from "./Games";
import { ImportReport, Intake } from "./Intake";
import { lastImport, revision } from "./imports";

type Props = Wording & { collection: Collection };

function change(work: Promise<unknown>, { catalog }: Wording): Promise<unknown> {
  return work.then(
    () => revision.value++,
    (refusal) => showRefusal(refusal, { catalog }),
  );
}

function Renaming(props: Props & { onClose(): void }): JSX.Element {
  const { collection, w, onClose } = props;
  const [name, setName] = useState(collection.name);
  function submit(event: Event): void {
    event.preventDefault();
    change(library.rename(collection.id, name), props).then(onClose);
  }
  return (
    <Dialog title={w("rename")} onClose={onClose}>
      <form class="listing" onSubmit={submit}>
        <Field label={t("seat.name")}>
          <input
            type="text"
            required
            pattern=".*\S.*"
            maxLength={NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Button primary type="submit">
          {w("rename")}
        </Button>
      </form>
    </Dialog>
  );
}

export function CollectionPage(props: Props): JSX.Element {
  const { collection, w } = props;
  const { id, name } = collection;
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const onClose = (): void => setDialog(null);
  const report = lastImport.value?.collection === id ? lastImport.value : null;
  function remove(): void {
    report?.stop?.();
    change(
      library.remove(id).then(() => navigate("library")),
      props,
    );
  }
  return (
    <Page title={name}>
      <div class="column wide listing">
        <a href="library">‹ {t("section.library")}</a>
        <div class="listing-head">
          <h1>{name}</h1>
          <div class="chips">
            <Button onClick={() => setDialog("rename")}>{w("rename")}</Button>
            <Button glyph="trash" label={w("delete")} onClick={() => setDialog("delete")} />
          </div>
        </div>
        {report && <ImportReport {...props} of={report} />}
        <Intake {...props} collection={id} />
        {collection.games > 0 && <Games {...props} />}
      </div>
      {dialog === "rename" && <Renaming {...props} onClose={onClose} />}
      {dialog === "delete" && (
        <Question
          title={name}
          text={w("deleteHelp")}
          label={w("delete")}
          action={remove}
          onClose={onClose}
        />
      )}
    </Page>
  );
}
