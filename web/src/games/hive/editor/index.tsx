import type { EditorModule } from "../../../board/editing";
import { boxAround } from "../../../lib/geometry";
import { centre, type English, type View } from "../model";
import { Board } from "./Board";
import { Drawing } from "./Drawing";
import { draftOf, placeOfLaid } from "./stacks";

const editor: EditorModule<View, English> = {
  Board,
  Drawing,
  bounds: (pieces) => boxAround(pieces.map(placeOfLaid).map(centre), 70),
  draftOf,
};

export default editor;
