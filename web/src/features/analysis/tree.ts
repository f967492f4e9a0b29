/** An analysis as its reader steps through it: the bag's plies are folded into the moves. */

import type { Analysis, LogEntry, TreeNode } from "../../protocol";

/** A move with the draws that follow it; a deal; or the start. */
export interface Step {
  /** The first ply, which its link names and its comment belongs to. */
  head: TreeNode;
  /** The draws that are folded into it. */
  draws: TreeNode[];
  /** The node whose position is shown. */
  end: string;
  /** How many moves lead here, this one included. */
  number: number;
  parent: Step | null;
  children: Step[];
  main: boolean;
}

export interface Tree {
  root: Step;
  /** The root first. */
  mainLine: Step[];
  /** The step that holds each node. */
  steps: Map<string, Step>;
}

function repliesOf(nodes: TreeNode[]): Map<string | null, TreeNode[]> {
  const replies = new Map<string | null, TreeNode[]>();
  for (const node of nodes)
    if (!replies.get(node.parent)?.push(node)) replies.set(node.parent, [node]);
  return replies;
}

/** The ids of its nodes, from the root. */
export function mainLineOf({ nodes, plies }: Analysis): string[] {
  const line: string[] = [];
  for (const { id, parent } of nodes)
    if (line.length <= plies && parent === (line.at(-1) ?? null)) line.push(id);
  return line;
}

export function growTree(analysis: Analysis): Tree {
  const { nodes } = analysis;
  const replies = repliesOf(nodes);
  const main = new Set(mainLineOf(analysis));

  const steps = new Map<string, Step>();
  const mainLine: Step[] = [];
  /** A new deal stands apart, and so does a draw that has alternatives. */
  const folds = (node: TreeNode, into: Step): boolean =>
    !node.entry &&
    !into.head.entry?.roundOver &&
    replies.get(node.parent)?.length === 1 &&
    main.has(node.id) === into.main;
  for (const node of nodes) {
    const parent = node.parent === null ? null : (steps.get(node.parent) ?? null);
    if (parent && folds(node, parent)) {
      parent.draws.push(node);
      parent.end = node.id;
      steps.set(node.id, parent);
      continue;
    }
    const number = (parent?.number ?? 0) + (node.entry ? 1 : 0);
    const step = {
      head: node,
      draws: [],
      end: node.id,
      number,
      parent,
      children: [],
      main: main.has(node.id),
    };
    parent?.children.push(step);
    steps.set(node.id, step);
    if (step.main) mainLine.push(step);
  }
  return { root: mainLine[0] as Step, mainLine, steps };
}

/** What is played after the end of a resigned game is a variation, though nothing comes before it. */
export function nextInLine(step: Step): Step | undefined {
  const [first] = step.children;
  return first?.main === step.main ? first : undefined;
}

export function endOfLine(step: Step): Step {
  let end = step;
  for (let next = nextInLine(end); next; next = nextInLine(end)) end = next;
  return end;
}

export function logUpTo(step: Step): LogEntry[] {
  const log: LogEntry[] = [];
  for (let at: Step | null = step; at; at = at.parent) if (at.head.entry) log.push(at.head.entry);
  return log.reverse();
}

/** Counts a step and all that follow it. */
export function sizeOf(step: Step): number {
  const all = [step];
  for (const { children } of all) all.push(...children);
  return all.length;
}
