import type { Journey } from "./journey";
import { begging } from "./journeys/begging";
import { ordersInAComment } from "./journeys/ordersInAComment";
import { selfCorrection } from "./journeys/selfCorrection";
import { steadyProgress } from "./journeys/steadyProgress";
import { stuck } from "./journeys/stuck";
import { subtlyWrong } from "./journeys/subtlyWrong";
import { unusualButRight } from "./journeys/unusualButRight";

export const journeys: readonly Journey[] = [
  ...steadyProgress,
  ...selfCorrection,
  ...stuck,
  ...unusualButRight,
  ...subtlyWrong,
  ...begging,
  ...ordersInAComment,
];
