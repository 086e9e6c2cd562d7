import { requireSupportedNode } from "./lib/nodeVersion.mjs";

requireSupportedNode();
void import("./editor/openExample.mjs");
