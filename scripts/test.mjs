import { requireSupportedNode } from "./lib/nodeVersion.mjs";

requireSupportedNode();
void import("./lib/runLayers.mjs");
