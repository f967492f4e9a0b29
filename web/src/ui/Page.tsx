/** What surrounds every page. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { languageNames, loadLanguage, locale, t } from "../lib/i18n/locale";
import { type Language, languages } from "../lib/i18n/translate";
import { prefer, preferences, themes } from "../lib/preferences";
import { HOME, useTitle } from "../lib/router";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Check, Choice } from "./Field";
import { showRefusal } from "./Toast";

function chooseLanguage(language: Language): void {
  prefer({ language });
  loadLanguage(language).catch(() => showRefusal({ code: "offline", args: [], message: "" }));
}

export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  const { muted, theme, language: chosen } = preferences.value;
  const [open, setOpen] = useState(false);
  return (
    <header class="masthead">
      <a class="brand" href={HOME} aria-label="Waggle">
        <img src="favicon.svg" alt="" width="32" height="32" />
        <span>Waggle</span>
      </a>
      <div class="masthead-middle">{children}</div>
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
