/** Each bug's drawing: from game-icons, but for the mosquito and the pillbug, which are our own. */

import antPath from "icon:ant";
import beePath from "icon:bee";
import cricketPath from "icon:cricket";
import scarabPath from "icon:gold-scarab";
import ladybugPath from "icon:ladybug";
import spiderPath from "icon:masked-spider";
import type { Art } from "./Stone";

const mosquitoPath =
  "M251 8h10l7 118a34 34 0 1 1-24 0z" +
  "M256 198c28 0 42 20 42 44s-18 46-42 46-42-22-42-46 14-44 42-44z" +
  "M232 296q24 10 48 0l4 44h-56zM228 352h56l-4 46h-48zM234 410h44q-8 56-22 94-14-38-22-94z" +
  "M306 232c70-4 178 44 184 96 2 24-28 34-62 20-52-22-100-66-122-98z" +
  "M206 232c-70-4-178 44-184 96-2 24 28 34 62 20 52-22 100-66 122-98z" +
  "M288 202l62-66 18-96 16 3-19 101-66 70zM224 202l-62-66-18-96-16 3 19 101 66 70z" +
  "M306 212l96-44 70 36-7 14-64-32-91 38zM206 212l-96-44-70 36 7 14 64-32 91 38z" +
  "M298 278l62 98 26 116-16 4-25-113-57-93zM214 278l-62 98-26 116 16 4 25-113 57-93z";

const pillbugPath =
  "M196 104q10-48 60-48t60 48q-60-20-120 0z" +
  "M150 164q10-30 34-42 72-28 144 0 24 12 34 42-106-34-212 0z" +
  "M128 228q2-26 14-46 114-40 228 0 12 20 14 46-128-40-256 0z" +
  "M122 292q-2-24 3-46 131-42 262 0 5 22 3 46-134-40-268 0z" +
  "M132 356q-8-22-9-46 133-42 266 0-1 24-9 46-124-38-248 0z" +
  "M164 416q-16-18-25-43 117-38 234 0-9 25-25 43-92-28-184 0z" +
  "M178 430q78-26 156 0-30 44-78 44t-78-44z" +
  "M296 60l36-44 70 18-4 16-60-15-29 35zM216 60l-36-44-70 18 4 16 60-15 29 35z" +
  "M384 184l44-24 8 16-46 26zM128 184l-44-24-8 16 46 26z" +
  "M398 250l52-8 2 18-53 8zM114 250l-52-8-2 18 53 8z" +
  "M399 314l51 10-4 18-50-10zM113 314l-51 10 4 18 50-10z" +
  "M382 378l42 28-10 15-40-27zM130 378l-42 28 10 15 40-27z";

export const queen: Art = { path: beePath, size: 60, inks: ["#c47f00", "#ffc933"] };
export const ant: Art = { path: antPath, size: 64, inks: ["#1668b8", "#62b6ff"] };
export const grasshopper: Art = { path: cricketPath, size: 68, inks: ["#237a2c", "#74d66c"] };
export const beetle: Art = { path: scarabPath, size: 58, inks: ["#7340ad", "#c29bff"] };
export const spider: Art = { path: spiderPath, size: 56, inks: ["#7d4420", "#e3a16f"] };
export const mosquito: Art = { path: mosquitoPath, size: 64, inks: ["#565e69", "#c9d0da"] };
export const ladybug: Art = { path: ladybugPath, size: 56, inks: ["#c9281f", "#ff7466"] };
export const pillbug: Art = { path: pillbugPath, size: 62, inks: ["#077f80", "#4adbd0"] };
