/** What can be done with a position once it is possible. */

import type { JSX } from "preact";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import type { Draft } from "../../board/editing";
import { saveFile } from "../../lib/download";
import { navigate, urlOf } from "../../lib/router";
import { makeAnalysis } from "../../shared/analyses";
import { editorAddress, type Start, setupAddress } from "../../shared/positions";
import { Button } from "../../ui/Button";
import { CopyLinkButton, LinkField } from "../../ui/CopyLink";
import { showRefusal, showToast } from "../../ui/Toast";
import type { EditorContext, Verdict } from "./context";
import { pictureOf } from "./picture";

export function Actions(props: {
  context: EditorContext;
  draft: Draft;
  /** None while the draft is being checked. */
  verdict: Verdict | undefined;
  toMove: string;
}): JSX.Element {
  const { context, draft, verdict, toMove } = props;
  const { name, info, w } = context;
  const backend = useBackend();
  const { notation = "", canonical = "" } = verdict ?? {};
  const playable = Boolean(notation) && !verdict?.over;

  const analyse = (): Promise<void> =>
    makeAnalysis(backend, {
      game: name,
      seats: info.minSeats,
      options: { position: notation },
    }).then(
      (analysis) => navigate(`analysis/${analysis}`),
      (refusal: Refusal) => showRefusal(refusal, context.game),
    );
  const play = (rival: Start["rival"]) => () =>
    navigate(setupAddress(name, { rival, seat: draft.seat, notation }));
  const savePicture = (): Promise<void> =>
    pictureOf(context.editor, draft.pieces, [toMove, canonical]).then(
      (picture) => saveFile(new File([picture], `${name}-position.png`, { type: picture.type })),
      () => showToast(w("noPicture"), true),
    );

  return (
    <fieldset class="editor-actions" aria-label={w("actions")} disabled={!notation}>
      <Button primary glyph="graph" onClick={analyse}>
        {w("analyse")}
      </Button>
      <Button glyph="bot" disabled={!playable} onClick={play("bot")}>
        {w("playBot")}
      </Button>
      <Button glyph="person" disabled={!playable} onClick={play("friend")}>
        {w("playFriend")}
      </Button>
      <LinkField label={w("notation")} url={canonical} />
      <CopyLinkButton
        label={w("copyLink")}
        name={w("link")}
        url={urlOf(editorAddress(name, notation))}
      />
      <Button quiet glyph="download" onClick={savePicture}>
        {w("savePicture")}
      </Button>
    </fieldset>
  );
}
