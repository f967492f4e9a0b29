import type { JSX } from "preact";
import { library } from "../../backend/library/client";
import { t } from "../../lib/i18n/locale";
import { Glyph } from "../../ui/Glyph";
import { Page } from "../../ui/Page";
import { gamesText, timeText, useAsked, type Wording } from "./context";
import { Intake } from "./Intake";
import { revision } from "./imports";
import { Pending } from "./pieces";

export function LibraryPage(props: Wording): JSX.Element {
  const { w } = props;
  const { value: collections, refusal } = useAsked(() => library.collections(), [revision.value]);
  return (
    <Page title={t("section.library")}>
      <div class="column listing">
        <div class="hero">
          <h1>{t("section.library")}</h1>
          <p>{w("about")}</p>
        </div>
        <Intake {...props} />
        {!collections && <Pending {...props} refusal={refusal} />}
        {!!collections?.length && (
          <section class="sheet listing" aria-label={w("collections")}>
            <h2>{w("collections")}</h2>
            <ul class="collections">
              {collections.map(({ id, name, games, created }) => (
                <li key={id}>
                  <a href={`library/${id}`}>
                    <Glyph name="folder" />
                    <strong>{name}</strong>
                    <small>
                      {gamesText(props, games)} · {timeText(created)}
                    </small>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        )}
        <p class="listing-note">{w("private")}</p>
      </div>
    </Page>
  );
}
