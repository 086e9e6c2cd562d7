/** A surface that waits for an answer must know which messages are controls, and get none. */
export { controlIn, type Control } from "../tutor/plainWords";
