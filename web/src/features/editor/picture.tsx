/** A position as a PNG file. */

import { render } from "preact";
import type { EditorModule } from "../../board/editing";
import { viewBox } from "../../lib/geometry";
import type { LaidPiece } from "../../protocol";

const SCALE = 2;
const LEAST_WIDTH = 800;
const LINE = 48;
const MARGIN = 24;
const PAPER = "#f3ecdc";
const INK = "#25262b";

/** The page's policy allows an image from a data: address, and none from a blob. */
async function drawPieces(editor: EditorModule, pieces: LaidPiece[]): Promise<HTMLImageElement> {
  const box = editor.bounds(pieces);
  const holder = document.createElement("div");
  render(
    <svg
      viewBox={viewBox(box)}
      width={Math.ceil(box.width * SCALE)}
      height={Math.ceil(box.height * SCALE)}
      aria-hidden="true"
    >
      <editor.Drawing pieces={pieces} />
    </svg>,
    holder,
  );
  const svg = new XMLSerializer().serializeToString(holder.firstChild as Node);
  render(null, holder);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

export async function pictureOf(
  editor: EditorModule,
  pieces: LaidPiece[],
  captions: string[],
): Promise<Blob> {
  const image = await drawPieces(editor, pieces);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(image.width, LEAST_WIDTH);
  canvas.height = image.height + captions.length * LINE + MARGIN;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("there is no canvas");
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, (canvas.width - image.width) / 2, 0);
  pen.fillStyle = INK;
  pen.font = "30px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "top";
  for (const [line, text] of captions.entries())
    pen.fillText(text, canvas.width / 2, image.height + line * LINE, canvas.width - 2 * MARGIN);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the canvas is too large")))),
  );
}
