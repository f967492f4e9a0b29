/** Starts an analysis of a game that has no moves yet. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { type GameName, isGame, loadCatalog } from "../../../games/registry";
import { locale, t } from "../../../lib/i18n/locale";
import { navigate } from "../../../lib/router";
import type { GameInfo } from "../../../protocol";
import { makeAnalysis } from "../../../shared/analyses";
import { GamePicture } from "../../../shared/GamePicture";
import { OptionFields } from "../../../shared/OptionFields";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/Field";
import { showRefusal } from "../../../ui/Toast";
import type { Words } from "../words";

type Analysed = GameInfo & { name: GameName };

function SetupDialog(props: { info: Analysed; w: Words; onClose(): void }): JSX.Element {
  const { name, minSeats, maxSeats } = props.info;
  const backend = useBackend();
  const [seats, setSeats] = useState(minSeats);
  const [options, setOptions] = useState<Record<string, string>>({});
  const started = useRef(false);
  const counts = Array.from({ length: maxSeats - minSeats + 1 }, (_, more) => minSeats + more);
  async function start(event: Event): Promise<void> {
    event.preventDefault();
    if (started.current) return;
    started.current = true;
    try {
      navigate(`analysis/${await makeAnalysis(backend, { game: name, seats, options })}`);
    } catch (refusal) {
      const catalog = await loadCatalog(name, locale.value.language).catch(() => undefined);
      props.onClose();
      showRefusal(refusal as Refusal, { catalog });
    }
  }
  return (
    <Dialog title={t(`game.${name}`)} onClose={props.onClose}>
      <form class="study-form" onSubmit={start}>
        {counts.length > 1 && (
          <Choice<number>
            legend={t("players")}
            value={seats}
            choices={counts.map((count) => [count, String(count)])}
            onChange={setSeats}
          />
        )}
        <OptionFields
          name={name}
          options={props.info.options}
          values={options}
          onChange={(key, value) => setOptions({ ...options, [key]: value })}
        />
        <Button primary type="submit">
          {props.w("startAnalysis")}
        </Button>
      </form>
    </Dialog>
  );
}

export function NewAnalysis({ w }: { w: Words }): JSX.Element {
  const infos = useBackend().games.value.filter(
    (info): info is Analysed => info.analysed && isGame(info.name),
  );
  const [chosen, choose] = useState<Analysed | null>(null);
  return (
    <section class="new-analysis" aria-label={w("emptyBoard")}>
      <h2>{w("emptyBoard")}</h2>
      <div>
        {infos.map((info) => (
          <Button key={info.name} onClick={() => choose(info)}>
            <GamePicture name={info.name} />
            {t(`game.${info.name}`)}
          </Button>
        ))}
      </div>
      {chosen && <SetupDialog info={chosen} w={w} onClose={() => choose(null)} />}
    </section>
  );
}
