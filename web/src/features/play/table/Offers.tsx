/** Offers of a draw or a take-back, which can be open at once. */

import type { JSX } from "preact";
import { t } from "../../../lib/i18n/locale";
import type { Offer } from "../../../protocol";
import { Button } from "../../../ui/Button";
import type { Table } from "./context";
import { offerText } from "./wording";

export function OfferAnswers(props: { table: Table; offer: Offer }): JSX.Element | null {
  const { kind, waiting, seat } = props.offer;
  const { you } = props.table.state;
  const answer = (accept: boolean) => () => props.table.send("answer", { accept, kind });
  if (waiting.some((each) => you.seats.includes(each)))
    return (
      <>
        <Button primary glyph="check" label={t("accept")} onClick={answer(true)} />
        <Button glyph="close" label={t("decline")} onClick={answer(false)} />
      </>
    );
  if (!you.seats.includes(seat)) return null;
  return <Button glyph="close" label={t("withdraw")} onClick={answer(false)} />;
}

/** The status bar has room for one, so the other lies over the top of the board. */
export function SecondOffer({ table }: { table: Table }): JSX.Element | null {
  const offer = table.state.offers.find(({ kind }) => kind !== table.state.offer?.kind);
  if (!offer) return null;
  return (
    <div class="status-bar second-offer" data-tone="urgent">
      <p>
        <strong>{offerText(table, offer)}</strong>
      </p>
      <OfferAnswers table={table} offer={offer} />
    </div>
  );
}
