import { requireSupportedNode } from "./lib/nodeVersion.mjs";

requireSupportedNode();
void import("./testing/run.mjs");
