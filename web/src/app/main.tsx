import { render } from "preact";
import "../ui/theme.css";
import "../board/board.css";
import "./styles/frame.css";
import "./styles/pages.css";
import "./styles/setup.css";
import "./styles/table.css";
import "./styles/panel.css";
import "./styles/ending.css";
import "./styles/layouts.css";
import "./styles/notices.css";
import { followMe } from "../backend/api";
import { eitherBackend } from "../backend/either";
import { localBackend } from "../backend/local";
import { createSocketBackend } from "../backend/socket";
import { hasServer, savedOffline } from "../lib/host";
import { loadLanguage, preferredLanguage } from "../lib/i18n/locale";
import { followTheme, preferences } from "../lib/preferences";
import { base } from "../lib/router";
import { allowSound } from "../lib/sound";
import { keysAfter, recall } from "../lib/storage";
import { guardTaps } from "../lib/taps";
import { EDITS } from "../shared/analyses";
import { followLobbyNews } from "../shared/lobbyNews";
import { App } from "./App";
import { startServiceWorker } from "./offline/install";

/** Sharing progress with the account can wait until the page is in use. */
const SYNC_DELAY = 2000;

followTheme();
allowSound();
guardTaps();
const backend = hasServer
  ? eitherBackend(createSocketBackend(base), localBackend, savedOffline)
  : localBackend();
if (hasServer) {
  followMe(backend);
  followLobbyNews(backend);
  setTimeout(() => import("../features/account/sync").catch(() => {}), SYNC_DELAY);
}
const language = preferences.value.language ?? preferredLanguage();
Promise.all([loadLanguage(language), startServiceWorker()]).then(() => {
  render(<App backend={backend} />, document.getElementById("app") as HTMLElement);
  if (keysAfter(EDITS).some((id) => recall(EDITS + id)))
    import("../features/analysis/unsent").then((unsent) => unsent.sendUnsentEdits(backend));
});
