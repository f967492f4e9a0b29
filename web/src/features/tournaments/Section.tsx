/** /tournaments, /tournaments/new, /tournaments/ID and /tournaments/ID/wall. */

import type { JSX } from "preact";
import type { SectionProps } from "../../shared/section";
import { inWords } from "../../ui/coded";
import { Loading, Problem } from "../../ui/Page";
import { showRefusal } from "../../ui/Toast";
import { type Language, TournamentContext } from "./context";
import { useFollowed } from "./following";
import { ListPage } from "./ListPage";
import type english from "./messages/en";
import { NewPage } from "./setup/NewPage";
import { TournamentPage } from "./TournamentPage";
import "./tournaments.css";
import { Wall } from "./Wall";

function Followed(props: { id: string; wall: boolean } & Language): JSX.Element {
  const { words, catalog } = props;
  const [event, failure] = useFollowed(props.id, true);
  if (failure) return <Problem text={inWords("refusal", failure, { catalog })} />;
  if (!event) return <Loading />;
  return (
    <TournamentContext.Provider
      value={{ event, words, catalog, refused: (why) => showRefusal(why, { catalog }) }}
    >
      {props.wall ? <Wall /> : <TournamentPage />}
    </TournamentContext.Provider>
  );
}

export default function Section({ path, t, catalog }: SectionProps<typeof english>): JSX.Element {
  const [id, page] = path;
  if (!id) return <ListPage words={t} />;
  if (id === "new") return <NewPage words={t} catalog={catalog} />;
  return <Followed key={id} id={id} wall={page === "wall"} words={t} catalog={catalog} />;
}
