/** /players has the leaderboards, and /players/NAME a profile. */

import type { JSX } from "preact";
import { decodePart } from "../../lib/router";
import type { SectionProps } from "../../shared/section";
import { Leaderboards } from "./Leaderboards";
import type english from "./messages/en";
import "./players.css";
import { Profile } from "./Profile";

export default function Section({ path, t }: SectionProps<typeof english>): JSX.Element {
  const name = decodePart(path[0] ?? "");
  return name ? <Profile key={name} name={name} words={t} /> : <Leaderboards words={t} />;
}
