/** /library lists the collections, /library/ID is one, and /library/ID/player#NAME a player of it. */

import type { JSX } from "preact";
import { library } from "../../backend/library/client";
import { NO_COLLECTION } from "../../backend/library/constants";
import { decodePart, useHash } from "../../lib/router";
import type { SectionProps } from "../../shared/section";
import { inWords } from "../../ui/coded";
import { Loading, Problem } from "../../ui/Page";
import { CollectionPage } from "./CollectionPage";
import { type English, useAsked, type Wording } from "./context";
import { revision } from "./imports";
import { LibraryPage } from "./LibraryPage";
import { PlayerPage } from "./PlayerPage";
import "../../shared/players.css";
import "../../shared/records.css";
import "./library.css";

function WithCollection({
  id,
  page,
  ...wording
}: Wording & { id: string; page?: string }): JSX.Element {
  // After the #, a name reaches no server.
  const player = decodePart(useHash()).trim();
  const { value, refusal, stale } = useAsked(() => library.collections(), [revision.value]);
  const collection = value?.find((each) => each.id === id);
  if (!collection && stale) return <Loading />;
  if (!collection) return <Problem text={inWords("refusal", refusal ?? NO_COLLECTION, wording)} />;
  return page === "player" && player ? (
    <PlayerPage key={player} {...wording} {...{ collection, player }} />
  ) : (
    <CollectionPage {...wording} collection={collection} />
  );
}

export default function Section({ path, t: w, catalog }: SectionProps<English>): JSX.Element {
  const [id, page] = path;
  return id ? (
    <WithCollection key={id} {...{ id, page, w, catalog }} />
  ) : (
    <LibraryPage {...{ w, catalog }} />
  );
}
