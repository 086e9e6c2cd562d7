import { expect } from "vitest";
import { patience } from "./editor/until";

export const eventually = (probe: () => unknown) =>
  expect.poll(probe, { timeout: patience, interval: 100 });
