import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PlayerName } from "../../shared/players";
import { Button } from "../../ui/Button";
import { useAnswer, type Words } from "./context";
import { Pager, Pending } from "./parts";

const PAGE = 20;

export function Rivals(props: {
  name: string;
  words: Words;
  onPick(rival: string): void;
}): JSX.Element {
  const { name, words } = props;
  const [skip, setSkip] = useState(0);
  const { ok, refusal } = useAnswer("userRivals", { name, skip });
  if (!ok) return <Pending refusal={refusal} />;
  if (!ok.rivals.length) return <p class="listing-note">{words("noRivals")}</p>;
  return (
    <>
      <table class="figures" aria-label={words("rivals")}>
        <thead>
          <tr>
            <th class="figures-name">{words("rival")}</th>
            <th>{words("wins")}</th>
            <th>{words("draws")}</th>
            <th>{words("losses")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {ok.rivals.map((rival, index) => (
            <tr key={index}>
              <td class="figures-name">
                <PlayerName player={rival} />
              </td>
              <td>{rival.wins}</td>
              <td>{rival.draws}</td>
              <td>{rival.losses}</td>
              <td class="figures-button">
                {rival.name && (
                  <Button
                    quiet
                    glyph="next"
                    label={words("against", { name: rival.name })}
                    onClick={() => props.onPick(rival.name)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager
        words={words}
        back={skip > 0 && (() => setSkip(skip - PAGE))}
        next={ok.more && (() => setSkip(skip + PAGE))}
      />
    </>
  );
}
