/** /lobby, and /lobby/challenge/NAME with a challenge to that player begun. */

import type { JSX } from "preact";
import { decodePart } from "../../lib/router";
import { ALERTS } from "../../shared/lobbyNews";
import type { SectionProps } from "../../shared/section";
import { Alerts } from "./Alerts";
import { LobbyPage } from "./LobbyPage";
import "./lobby.css";
import type english from "./messages/en";

export default function Section({ path, t }: SectionProps<typeof english>): JSX.Element {
  const [first, name = ""] = path;
  if (first === ALERTS) return <Alerts words={t} />;
  return <LobbyPage words={t} rival={first === "challenge" ? decodePart(name) : undefined} />;
}
