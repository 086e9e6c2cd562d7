import { itemOf } from "../../src/learning/practice/itemOf";
import { practiceLanguages } from "../../src/learning/practice/template";
import { Variant } from "../../src/learning/practice/variant";
import { loadStoredKeys, loadTemplates } from "../../src/library/practice/loadPractice";

/** Every shipped variant that has stored answers, ready to ask. */
export async function storedItems(languages = practiceLanguages) {
  const all = languages.map(async (language) => {
    const keys = await loadStoredKeys(language);
    return (await loadTemplates(language)).flatMap((template) =>
      keys[template.id].map((key, seed) => {
        const variant = new Variant(template, seed);
        return { template, variant, key, item: itemOf(variant, key)! };
      }),
    );
  });
  return (await Promise.all(all)).flat();
}
