import { classStatistics } from "../classroom/statistics/classStatistics";
import {
  summarise,
  type SessionDetail,
  type SessionSummary,
} from "../classroom/statistics/sessionSummary";
import { replaceFile } from "./atomically";
import { renderPage } from "./page/page";
import { readClass, type ClassFiles, type ReadOptions } from "./readClass";

export async function writeReport(
  folder: string,
  out: string,
  options: ReadOptions & { title?: string },
): Promise<ClassFiles<unknown>> {
  // As bytes, a large class's details take a fraction of the memory that they would as objects.
  const details = new WeakMap<SessionSummary, Buffer>();
  const found = await readClass(folder, options, (events) => {
    const { summary, detail } = summarise(events);
    details.set(summary, Buffer.from(JSON.stringify(detail)));
    return summary;
  });
  const page = renderPage({
    title: options.title ?? "Class report",
    madeAt: Date.now(),
    period: options.period,
    found,
    statistics: classStatistics(found.learners),
    detailOf: ({ session }) => JSON.parse(String(details.get(session))) as SessionDetail,
  });
  await replaceFile(out, page);
  return found;
}
