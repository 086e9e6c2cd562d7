import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A folder of content that ships with the product, such as `exercises`. */
export function shippedFolder(name: string): string {
  try {
    return join(fileURLToPath(import.meta.url), "..", "..", "..", name);
  } catch {
    // A bundle has no `import.meta`, and lies in dist/.
    return join(__dirname, "..", name);
  }
}
