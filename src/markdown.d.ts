/** The bundler and the test runner both load prompts as plain text. */
declare module "*.md" {
  const text: string;
  export default text;
}
