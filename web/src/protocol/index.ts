/** The messages between a page and its backend. Everything else imports them from here. */

import type { StudyRequests } from "./analysis";
import type { PuzzleRequests } from "./puzzles";
import type { TableRequests } from "./tables";

export * from "./analysis";
export * from "./puzzles";
export * from "./tables";

export interface Requests extends TableRequests, StudyRequests, PuzzleRequests {}
