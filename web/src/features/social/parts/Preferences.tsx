import type { JSX } from "preact";
import { Blocked } from "../Blocked";
import { Notifications } from "../Notifications";
import type { Words } from "../words";
import "../social.css";

/** On the account's page, and under "Your move". */
export default function Preferences(words: Words): JSX.Element {
  return (
    <div class="sheet social-preferences">
      <Notifications {...words} />
      <Blocked {...words} />
    </div>
  );
}
