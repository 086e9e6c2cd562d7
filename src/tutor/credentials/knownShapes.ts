import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { lineBefore, looksRandom, valuesOf, type Span } from "./values";

/** These read files, let a comment switch masking off, or would hide a whole address. */
const unsuitable = /-(?:gcp|filter-comments|basicauth|database-connection-string|privatekey)$/;
const secretlintRules = rules.filter(({ meta }) => !unsuitable.test(meta.id));

/** What Secretlint lacks, and its commonest tokens when one was pasted or printed only in part. */
const shapes = [
  /\b(?<value>(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|gsk_|hf_|AIza|GOCSPX-)(?=[\w-]{0,60}[\dA-Z])[\w-]{16,})/dg,
  /\b(?<value>(?:AKIA|ASIA)[A-Z0-9]{16})\b/dg,
  /(?<![\w-])(?<value>eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg,
  // The tokens of Discord's and Telegram's bots.
  /(?<![\w-])(?<value>[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,40}|\d{8,10}:AA[\w-]{33})/dg,
  /\b(?:Bearer|Basic|Token) (?<value>(?=[\w.+/=-]{0,200}(?:\d|=|[a-z][A-Z]{2}))[\w.+/=-]{16,})/dg,
  /:\/\/[^\s:/@]{0,100}:(?<value>[^\s/"'`]{1,200})(?=@[\w{$[])/dg,
  /\b(?:IDENTIFIED(?: WITH \w+)? BY|(?:WITH|LOGIN|ENCRYPTED) PASSWORD) '(?<value>[^'\n]{1,100})'/dgi,
  /(?<=["'])\w{1,40}:(?<value>[^\s"']{1,100})(?=@(?:tcp|unix)\(|@\/)/dg,
  /USERPWD, ?"[^\s:]{1,100}:(?<value>[^"\n]{1,100})/dg,
  /<(?:\w{1,20} (?:name|key)="[\w.]{0,60})?password"?>(?<value>[^<\s]{1,100})(?=<)/dgi,
  // A script that fills in a website's form.
  /pass(?:word)?(?:_\w{1,10})?\b.{0,40}?\.send_?keys\(["'](?<value>[^"'\n]{1,100})/dgi,
  /\bcurl\b.{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:(?<value>[^\s"']{1,100})/dg,
  /\b(?:mysql\w{0,5}\b.{0,200}? -p|sshpass -p ?| --password[ =])["']?(?<value>[^\s"']{3,100})/dg,
];

const longRun =
  /(?<![\w+/-])(?<value>[\w+/-]{32,}={0,2}|(?<=["'])(?=\w{0,30}\d)[A-Za-z\d]{20,}(?=["']))/dg;
/** A line that says what its long string is, and that is no key. */
const saysHarmless =
  /hash|digest|sha\d|md5|checksum|commit|uuid|cipher_?text|encrypted|encoded|decode|base64,/i;
const uuid = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Credentials that are known by their look alone. */
export function knownShapes(text: string): Span[] {
  return [
    ...foundBySecretlint(text),
    ...privateKeyLines(text),
    ...shapes.flatMap((shape) => valuesOf(text, shape)),
    ...valuesOf(
      text,
      longRun,
      (run, { index }) =>
        looksRandom(run) && !uuid.test(run) && !saysHarmless.test(lineBefore(text, index)),
    ),
  ];
}

type Rule = (typeof rules)[number];
type Source = Parameters<NonNullable<ReturnType<Rule["create"]>["file"]>>[0];

/** Secretlint's own runner is asynchronous and reads files. Its rules are neither. */
function foundBySecretlint(content: string): Span[] {
  const spans: Span[] = [];
  const context: Parameters<Rule["create"]>[0] = {
    sharedOptions: {},
    ignore: () => undefined,
    createTranslator: () => (messageId, data) => ({
      message: "",
      messageId: String(messageId),
      data,
    }),
    report: ({ message, range: [start, end] }) => {
      // One rule's range starts at the key's name, so the key that it quotes is looked up.
      const key = (message.data as { KEY?: string } | undefined)?.KEY ?? "";
      const at = key ? content.indexOf(key, start) : -1;
      spans.push(at < 0 ? [start, end] : [at, at + key.length]);
    },
  };
  for (const rule of secretlintRules) void rule.create(context, {}).file?.({ content } as Source);
  return spans;
}

/** Line by line, so that line numbers stay true. A key that was cut short has no end. */
function privateKeyLines(text: string): Span[] {
  const key =
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?!["'`]\s*(?:\)|,|;|:|in\b))[^]*?(?:-----END [A-Z ]{1,50}-----|$)/g;
  return [...text.matchAll(key)].flatMap((whole) =>
    [...whole[0].matchAll(/[^\r\n]+/g)].map(({ 0: line, index }): Span => [
      whole.index + index,
      whole.index + index + line.length,
    ]),
  );
}
