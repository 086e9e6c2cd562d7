import { bugItem } from "./bugItem";
import type { Item } from "./item";
import { orderItem } from "./orderItem";
import { predictItem } from "./predictItem";
import type { AnswerKey, Variant } from "./variant";

/** Undefined when the variant's data makes no fair question. */
export function itemOf(variant: Variant, key: AnswerKey): Item | undefined {
  const { template } = variant;
  if (template.kind === "predict") return predictItem(variant, template, key);
  return template.kind === "bug" ? bugItem(variant, template, key) : orderItem(variant, key);
}
