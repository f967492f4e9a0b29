import type { ComponentChildren, ComponentType, JSX } from "preact";
import { Route, Router } from "preact-iso/router";
import type { Backend } from "../backend/backend";
import { BackendContext, ServerContext, useBackend } from "../backend/context";
import { localBackend } from "../backend/local";
import { HomePage } from "../features/play/home/HomePage";
import { RulesPage } from "../features/play/RulesPage";
import { SetupPage } from "../features/play/setup/SetupPage";
import { TablePage } from "../features/play/table/TablePage";
import { type GameName, isGame } from "../games/registry";
import { hasServer } from "../lib/host";
import { t } from "../lib/i18n/locale";
import { isLocal } from "../lib/localIds";
import { notifying } from "../lib/notifying";
import { AddressProvider, useHash } from "../lib/router";
import { FeaturePart } from "../shared/FeaturePart";
import { ALERTS, lobbyNews } from "../shared/lobbyNews";
import { Problem } from "../ui/Page";
import { Notices } from "./Notices";
import { Section } from "./Section";

function NoSuchPage(): JSX.Element {
  return <Problem text={t("noSuchPage")} />;
}

/** A page about a table or an analysis on this device speaks only to the device. */
function About({ id = "", children }: { id?: string; children: ComponentChildren }): JSX.Element {
  const usual = useBackend();
  const local = isLocal(id);
  return (
    <BackendContext.Provider key={local} value={local ? localBackend() : usual}>
      <ServerContext.Provider value={hasServer ? usual : undefined}>
        {children}
      </ServerContext.Provider>
    </BackendContext.Provider>
  );
}

function TableRoute({ table }: { table: string }): JSX.Element {
  return (
    <About id={table}>
      <TablePage key={table} table={table} invite={useHash()} />
    </About>
  );
}

function gameRoute(Page: ComponentType<{ name: GameName }>): ComponentType<{ game: string }> {
  return ({ game }) => (isGame(game) ? <Page key={game} name={game} /> : <NoSuchPage />);
}

/** A feature that is loaded only when it is visited. */
function sectionRoute(feature: string): ComponentType<{ parts?: string }> {
  return ({ parts }) => {
    const path = parts?.split("/") ?? [];
    return (
      <About id={path[0]}>
        <Section feature={feature} path={path} />
      </About>
    );
  };
}

const SetupRoute = gameRoute(SetupPage);
const RulesRoute = gameRoute(RulesPage);
const AnalysisRoute = sectionRoute("analysis");
const EditorRoute = sectionRoute("editor");
const LibraryRoute = sectionRoute("library");
const PuzzlesRoute = sectionRoute("puzzles");
const AccountRoute = sectionRoute("account");
const TurnsRoute = sectionRoute("social");
const StorageRoute = sectionRoute("storage");
const LobbyRoute = sectionRoute("lobby");
const TournamentsRoute = sectionRoute("tournaments");
const LessonsRoute = sectionRoute("lessons");

function PlayersRoute({ name = "" }: { name?: string }): JSX.Element {
  return <Section feature="players" path={[name]} />;
}

function LobbyAlerts(): JSX.Element | null {
  return lobbyNews.value && <Section quiet feature="lobby" path={[ALERTS]} />;
}

export function App({ backend }: { backend: Backend }): JSX.Element {
  return (
    <BackendContext.Provider value={backend}>
      <AddressProvider>
        <Router>
          <Route path="/" component={HomePage} />
          <Route path="/t/:table" component={TableRoute} />
          <Route path="/new/:game" component={SetupRoute} />
          <Route path="/rules/:game" component={RulesRoute} />
          <Route path="/analysis/:parts*" component={AnalysisRoute} />
          <Route path="/editor/:parts*" component={EditorRoute} />
          <Route path="/library/:parts*" component={LibraryRoute} />
          <Route path="/puzzles/:parts*" component={PuzzlesRoute} />
          <Route path="/learn/:parts*" component={LessonsRoute} />
          <Route path="/account/:parts*" component={AccountRoute} />
          <Route path="/storage" component={StorageRoute} />
          <Route path="/lobby/:parts*" component={hasServer ? LobbyRoute : NoSuchPage} />
          <Route
            path="/tournaments/:parts*"
            component={hasServer ? TournamentsRoute : NoSuchPage}
          />
          <Route path="/players/:name?" component={hasServer ? PlayersRoute : NoSuchPage} />
          <Route path="/turns" component={hasServer ? TurnsRoute : NoSuchPage} />
          <Route default component={NoSuchPage} />
        </Router>
        <LobbyAlerts />
        <Notices />
        {hasServer && notifying.value && <FeaturePart part="social/Renewal" />}
      </AddressProvider>
    </BackendContext.Provider>
  );
}
