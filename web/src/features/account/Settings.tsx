/** What a member can change, and what anybody can do with their data. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askOverHttp } from "../../backend/api";
import type { Refusal } from "../../backend/backend";
import { saveFile } from "../../lib/download";
import type { Identity } from "../../lib/me";
import { prefer } from "../../lib/preferences";
import { HOME, navigate } from "../../lib/router";
import { profileOf } from "../../shared/ratings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { showRefusal, showToast } from "../../ui/Toast";
import { Form, NewPasswordInput, PasswordInput, type Typed, type Words } from "./Form";
import { showSecrets } from "./Secrets";
import { changeSession } from "./session";
import { forgetUser, sync } from "./sync";

interface Props {
  words: Words;
  identity: Identity;
}

export function Membership({ words, identity }: Props): JSX.Element {
  const { t: w } = words;
  const { name } = identity;
  const [changing, setChanging] = useState(false);
  const refused = (refusal: Refusal) => showRefusal(refusal, words);
  const signOut = () => changeSession<"logout">("POST logout", {}, forgetUser).catch(refused);
  const makeToken = () =>
    askOverHttp<"makeToken">("POST me/token", {}).then(
      (made) => showSecrets({ name, ...made }),
      refused,
    );
  const change = (typed: Typed) =>
    changeSession<"changePassword">(
      "POST me/password",
      { password: typed("password"), newPassword: typed("newPassword") },
      showSecrets,
    );
  return (
    <section class="sheet account">
      <div class="chips">
        <Button glyph="person" href={profileOf(name)}>
          {w("profile")}
        </Button>
        <Button onClick={signOut}>{w("logout")}</Button>
        <Button onClick={() => setChanging(true)}>{w("changePassword")}</Button>
        {identity.account === "bot" && <Button onClick={makeToken}>{w("newToken")}</Button>}
      </div>
      {changing && (
        <Dialog title={w("changePassword")} onClose={() => setChanging(false)}>
          <Form words={words} action={w("setPassword")} onSubmit={change}>
            <p>{w("changePassword.about")}</p>
            <input type="text" autocomplete="username" value={name} hidden />
            <PasswordInput label={w("oldPassword")} />
            <NewPasswordInput words={words} label={w("newPassword")} />
          </Form>
        </Dialog>
      )}
    </section>
  );
}

export function Data({ words, identity }: Props): JSX.Element {
  const { t: w } = words;
  const [erasing, setErasing] = useState(false);
  const title = w(identity.name ? "erase.member" : "erase.guest");
  async function download(): Promise<void> {
    await sync();
    const data = await askOverHttp<"download">("GET me/data");
    saveFile(new File([JSON.stringify(data, null, 1)], "waggle-data.json"));
  }
  async function erase(typed: Typed): Promise<void> {
    await changeSession<"erase">(
      "DELETE me",
      { password: typed("password") || undefined },
      forgetUser,
    );
    prefer({ name: "" });
    navigate(HOME);
    showToast(w("erased"));
  }
  return (
    <section class="sheet account">
      <h2>{w("data")}</h2>
      <p>{w("data.about")}</p>
      <div class="chips">
        <Button glyph="download" onClick={() => download().catch((why) => showRefusal(why, words))}>
          {w("download")}
        </Button>
        <Button glyph="trash" onClick={() => setErasing(true)}>
          {title}
        </Button>
      </div>
      {erasing && (
        <Dialog alert title={title} onClose={() => setErasing(false)}>
          <Form words={words} action={w("erase.action")} onSubmit={erase}>
            <p>{w("erase.about")}</p>
            {identity.name && <PasswordInput label={w("password")} />}
          </Form>
        </Dialog>
      )}
    </section>
  );
}
