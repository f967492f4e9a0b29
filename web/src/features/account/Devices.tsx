/** The devices that are signed in, and both ends of the link to another. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askOverHttp } from "../../backend/api";
import type { Refusal } from "../../backend/backend";
import { locale, t } from "../../lib/i18n/locale";
import type { Identity } from "../../lib/me";
import { HOME, replaceAddress, urlOf, useHash } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import type { Requests, Session } from "../../protocol";
import { Button } from "../../ui/Button";
import { LinkField } from "../../ui/CopyLink";
import { inWords } from "../../ui/coded";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/Page";
import { showRefusal } from "../../ui/Toast";
import { Form, type Words } from "./Form";
import { changeSession } from "./session";
import { sync } from "./sync";

function SessionRow(props: { words: Words; session: Session; onEnd(): void }): JSX.Element {
  const { t: w } = props.words;
  const { device, current, seen } = props.session;
  const name = device === "token" ? w("token") : device || w("unknownDevice");
  const date = new Date(seen).toLocaleDateString(locale.value.language, { dateStyle: "medium" });
  return (
    <li>
      <span>
        <strong>{name}</strong>
        <small>{current ? w("thisDevice") : w("seen", { date })}</small>
      </span>
      {!current && (
        <Button aria-label={`${w("logout")}: ${name}`} onClick={props.onEnd}>
          {w("logout")}
        </Button>
      )}
    </li>
  );
}

export function Devices({ words, identity }: { words: Words; identity: Identity }): JSX.Element {
  const { t: w } = words;
  const [changes, setChanges] = useState(0);
  const [link, setLink] = useState<Requests["makeLink"][1] | null>(null);
  const found = useLoaded(() => askOverHttp<"sessions">("GET me/sessions"), [identity, changes]);
  const sessions = typeof found === "string" ? [] : found.sessions;
  const refused = (refusal: Refusal) => showRefusal(refusal, words);
  const reload = () => setChanges((count) => count + 1);
  const end = ({ session }: Session) =>
    askOverHttp<"endSession">(`DELETE me/sessions/${session}`).catch(refused).then(reload);
  const makeLink = () =>
    sync()
      .then(() => askOverHttp<"makeLink">("POST me/link", {}))
      .then(setLink, refused);
  function closeLink(): void {
    setLink(null);
    reload();
  }
  return (
    <section class="sheet account">
      <h2>{w("devices")}</h2>
      <p>{w(identity.name ? "devices.member" : "devices.guest")}</p>
      {sessions.length > (identity.name ? 0 : 1) && (
        <ul class="account-sessions">
          {sessions.map((session) => (
            <SessionRow
              key={session.session}
              words={words}
              session={session}
              onEnd={() => end(session)}
            />
          ))}
        </ul>
      )}
      <div class="chips">
        <Button glyph="link" onClick={makeLink}>
          {w("link.make")}
        </Button>
      </div>
      {link && (
        <Dialog title={w("link.make")} onClose={closeLink}>
          <p>{w("link.about", { minutes: link.minutes })}</p>
          <LinkField label={w("link")} url={urlOf(`account/link#${link.link}`)} withCode />
        </Dialog>
      )}
    </section>
  );
}

/** It asks first, so that a preview does not use the link up, and nobody is signed in unawares. */
export function Arrival({ words }: { words: Words }): JSX.Element {
  const { t: w } = words;
  const link = useHash();
  const found = useLoaded(
    () => askOverHttp<"useLink">("POST link", { link, peek: true }).catch((why: Refusal) => why),
    [link],
  );
  if (typeof found === "string") return <Loading />;
  const enter = () =>
    changeSession<"useLink">("POST link", { link }).then(() => replaceAddress(HOME));
  return (
    <section class="sheet account">
      {"code" in found ? (
        <p class="sentence">{inWords("refusal", found, words)}</p>
      ) : (
        <Form words={words} action={w("link.use")} onSubmit={enter}>
          <p>{found.name ? w("link.member", found) : w("link.guest")}</p>
          <p>{w("link.warning")}</p>
        </Form>
      )}
      <Button quiet href={HOME}>
        {t("allGames")}
      </Button>
    </section>
  );
}
