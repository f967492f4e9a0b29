import { render } from "preact";
import "./kit/theme.css";
import "./kit/kit.css";
import "./shell/styles/frame.css";
import "./shell/styles/pages.css";
import "./shell/styles/setup.css";
import "./shell/styles/table.css";
import "./shell/styles/panel.css";
import "./shell/styles/layouts.css";
import { loadLanguage, preferredLanguage } from "./i18n/locale";
import { App } from "./shell/App";
import { connect } from "./shell/connection";
import { followTheme, preferences } from "./shell/preferences";
import { followHistory } from "./shell/router";
import { allowSound } from "./shell/sound";

followTheme();
followHistory();
allowSound();
connect();
loadLanguage(preferences.value.language ?? preferredLanguage()).then(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);
