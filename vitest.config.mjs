import { defineConfig } from "vitest/config";

const markdownAsText = {
  name: "markdown-as-text",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)}` : null),
};

const project = (name, options) => ({
  plugins: [markdownAsText],
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

// The limits only stop a hang. Speed is measured by `npm run bench`.
const patient = { testTimeout: 180_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    projects: [
      project("unit", { testTimeout: 60_000 }),
      project("integration", patient),
      project("editor", { ...patient, fileParallelism: false }),
      project("local-model", { testTimeout: 900_000, hookTimeout: 1_800_000 }),
    ],
  },
});
