/** Scripted decisions, as a model would send them. */
export const silent = (more = {}) => ({ state: "progressing", action: "silent", ...more });

export const complete = (more = {}) => ({ state: "finished", action: "complete", ...more });

export const question = (text: string, line: number | null, more = {}) => ({
  state: "stuck",
  action: "question",
  note: "none",
  obstacle: "same",
  rung: "trace",
  question: text,
  startLine: line,
  endLine: line,
  ...more,
});

export const reply = (text: string, more = {}) => silent({ note: "none", reply: text, ...more });
