/** A guest's ways into an account. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Identity } from "../../lib/me";
import { HOME } from "../../lib/router";
import { comeBack } from "../../shared/comingBack";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import {
  Form,
  Input,
  NameInput,
  NewPasswordInput,
  PasswordInput,
  type Typed,
  type Words,
} from "./Form";
import { showSecrets } from "./Secrets";
import { changeSession } from "./session";

type Way = "login" | "register" | "recover";

function SignIn({ words }: { words: Words }): JSX.Element {
  async function submit(typed: Typed): Promise<void> {
    await changeSession<"login">("POST login", {
      name: typed("name"),
      password: typed("password"),
    });
    comeBack(HOME);
  }
  return (
    <Form words={words} action={words.t("login")} onSubmit={submit}>
      <NameInput words={words} />
      <PasswordInput label={words.t("password")} />
    </Form>
  );
}

function Register({ words, invited }: { words: Words; invited: boolean }): JSX.Element {
  const { t: w } = words;
  const submit = (typed: Typed) =>
    changeSession<"register">(
      "POST register",
      {
        name: typed("name"),
        password: typed("newPassword"),
        invitation: typed("invitation"),
        bot: Boolean(typed("bot")),
      },
      showSecrets,
    );
  return (
    <Form words={words} action={w("register.action")} onSubmit={submit}>
      <p>{w("register.about")}</p>
      <NameInput words={words} help={w("nameHelp")} />
      <NewPasswordInput words={words} label={w("password")} />
      {invited && (
        <Input
          label={w("invitation")}
          help={w("invitationHelp")}
          name="invitation"
          autocomplete="off"
        />
      )}
      <details>
        <summary>{w("bot.ask")}</summary>
        <label class="chip">
          <input type="checkbox" name="bot" />
          {w("bot.mark")}
        </label>
      </details>
    </Form>
  );
}

function Recover({ words }: { words: Words }): JSX.Element {
  const { t: w } = words;
  const submit = (typed: Typed) =>
    changeSession<"recover">(
      "POST recover",
      { name: typed("name"), recovery: typed("recovery"), newPassword: typed("newPassword") },
      showSecrets,
    );
  return (
    <Form words={words} action={w("setPassword")} onSubmit={submit}>
      <NameInput words={words} />
      <Input label={w("recovery")} help={w("recoveryHelp")} name="recovery" autocomplete="off" />
      <NewPasswordInput words={words} label={w("newPassword")} />
    </Form>
  );
}

export function Entrance(props: {
  words: Words;
  identity: Identity;
  wanted?: string;
}): JSX.Element {
  const { words, identity } = props;
  const { t: w } = words;
  const closed = identity.registration === "off";
  const [way, setWay] = useState<Way>(
    props.wanted === "register" && !closed ? "register" : "login",
  );
  return (
    <section class="sheet account">
      {closed ? (
        <p>{w("refusal.registration-off")}</p>
      ) : (
        <Choice<Way>
          legend={w("way")}
          value={way === "register" ? way : "login"}
          choices={[
            ["login", w("way.login")],
            ["register", w("way.register")],
          ]}
          onChange={setWay}
        />
      )}
      {way === "login" && <SignIn words={words} />}
      {way === "register" && (
        <Register words={words} invited={identity.registration === "invite"} />
      )}
      {way === "recover" && <Recover words={words} />}
      {way !== "register" && (
        <Button quiet onClick={() => setWay(way === "login" ? "recover" : "login")}>
          {w(way === "login" ? "forgot" : "remembered")}
        </Button>
      )}
    </section>
  );
}
