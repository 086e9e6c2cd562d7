const [newline, carriageReturn, closingBrace] = [0x0a, 0x0d, 0x7d];
const longestHead = 200;
const head =
  /^\{"v":1,"time":[\d.]+,"type":"(?:(call|decided|guarded)",|(run|checked)",("source":"\w+","exitCode":0,)?|revision","path":"([^"]+)",)/;

/**
 * A journal without the lines that no digest needs, which are most of it: the packets, the runs
 * before any went wrong, and each revision that the next replaced before anything else happened.
 */
export function linesToDigest(journal: Buffer): Buffer {
  const kept: Buffer[] = [];
  const revised = new Set<string>();
  let replaceable: string | undefined;
  let allRanWell = true;
  for (let start = 0, end = 0; start < journal.length; start = end) {
    end = journal.indexOf(newline, start) + 1 || journal.length;
    const last = end - (journal[end - 2] === carriageReturn ? 3 : 2);
    // A torn line is kept, so that it is reported.
    const isWhole = start > 0 && journal[last] === closingBrace;
    const known = isWhole
      ? head.exec(journal.toString("latin1", start, start + longestHead))
      : null;
    const [, packet, result, endedWell, file] = known ?? [];
    if (packet) continue;
    const line = journal.subarray(start, end);
    if (result) allRanWell &&= endedWell !== undefined && !line.includes('"error":');
    if (result && allRanWell) continue;
    if (file && file === replaceable) kept.pop();
    kept.push(line);
    // A file's first text is kept, since it tells one task from another.
    replaceable = file && revised.has(file) ? file : undefined;
    if (file) revised.add(file);
  }
  return Buffer.concat(kept);
}
