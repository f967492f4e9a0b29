import type { Translate } from "../../lib/i18n/translate";
import type english from "./messages/en";

export type Words = Translate<typeof english>;
