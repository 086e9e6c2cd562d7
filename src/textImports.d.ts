/** The bundler and the test runner both load prompts as plain text. */
declare module "*.md" {
  const text: string;
  export default text;
}

/** A program that the product runs in another process, imported as its text. */
declare module "*?raw" {
  const text: string;
  export default text;
}
