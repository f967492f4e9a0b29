/** What surrounds every page. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { hasServer } from "../lib/host";
import { languageNames, loadLanguage, locale, t } from "../lib/i18n/locale";
import { type Language, languages } from "../lib/i18n/translate";
import { me } from "../lib/me";
import { prefer, preferences, themes } from "../lib/preferences";
import { HOME, useTitle } from "../lib/router";
import { canVibrate, playSound } from "../lib/sound";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Check, Choice, Field } from "./Field";
import { showRefusal } from "./Toast";

function chooseLanguage(language: Language): void {
  prefer({ language });
  loadLanguage(language).catch(() => showRefusal({ code: "offline", args: [], message: "" }));
}

/** Silence is muting, so that turning the sound on again gives some. */
function chooseVolume(volume: number): void {
  prefer(volume ? { volume, muted: false } : { muted: true });
}

export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  const { muted, volume, vibrate, theme, language: chosen } = preferences.value;
  const [open, setOpen] = useState(false);
  return (
    <header class="masthead">
      <a class="brand" href={HOME} aria-label="Waggle">
        <img src="favicon.svg" alt="" width="32" height="32" />
        <span>Waggle</span>
      </a>
      <div class="masthead-middle">{children}</div>
      {hasServer && !children && (
        <Button quiet glyph="person" class="masthead-account" href="account">
          <span>{me.value?.name || t("signIn")}</span>
        </Button>
      )}
      <Button
        quiet
        glyph={muted ? "muted" : "sound"}
        label={t(muted ? "unmute" : "mute")}
        onClick={() => prefer({ muted: !muted })}
      />
      <Button quiet glyph="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings")} onClose={() => setOpen(false)}>
          <Choice
            legend={t("language")}
            value={chosen ?? locale.value.language}
            choices={languages.map((language) => [language, languageNames[language]])}
            onChange={chooseLanguage}
          />
          <Choice
            legend={t("theme")}
            value={theme}
            choices={themes.map((each) => [each, t(`theme.${each}`)])}
            onChange={(picked) => prefer({ theme: picked })}
          />
          <Field label={t("volume")}>
            <input
              type="range"
              step={10}
              value={muted ? 0 : volume}
              onInput={(event) => chooseVolume(event.currentTarget.valueAsNumber)}
              onChange={() => playSound("move")}
            />
          </Field>
          {canVibrate && (
            <Check
              label={t("vibrate")}
              checked={vibrate}
              onChange={(on) => prefer({ vibrate: on })}
            />
          )}
          <Check
            label={t("confirmMoves")}
            checked={preferences.value.confirmMoves}
            onChange={(confirmMoves) => prefer({ confirmMoves })}
          />
        </Dialog>
      )}
    </header>
  );
}

/** Any page but a table's. */
export function Page(props: { title: string | null; children: ComponentChildren }): JSX.Element {
  useTitle(props.title);
  return (
    <div class="site">
      <Header />
      <main class="site-main">{props.children}</main>
      <footer class="site-footer">
        <p>
          <a href="storage">{t("storage")}</a>
          {hasServer && " · "}
          {hasServer && <a href="turns">{t("section.turns")}</a>}
        </p>
        <p>{t("footer.unofficial")}</p>
        <p>
          {t("footer.icons")} <a href="https://game-icons.net/">game-icons.net</a> (
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>)
        </p>
      </footer>
    </div>
  );
}

export function Problem({ text }: { text: string }): JSX.Element {
  return (
    <Page title={text}>
      <div class="problem">
        <h1 class="sentence">{text}</h1>
        <Button primary href={HOME}>
          {t("allGames")}
        </Button>
      </div>
    </Page>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="loading">
      <span class="spinner" />
      {t("loading")}
    </p>
  );
}
