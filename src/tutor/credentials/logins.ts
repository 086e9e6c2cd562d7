import { isStandIn, isToy, lineBefore, type Span } from "./values";

/** Words that name something outside the program, to which it may sign in. */
export const service =
  /^(?:db|database|(?:my|ms)?sqli?|pg|postgres(?:ql)?|psycopg2?|pymysql|mongo(?:db)?|redis|oracle|neo4j|jdbc|(?:smtp|ftp|imap|pop)(?:lib|3|4)?|sftp|ssh|[eg]?mail|sender|wi|wifi|wlan|sta|mqtt|ldap|proxy|server|conn|connection|connector|api|aws|azure|client|consumer|bot|discord|twilio|github|reddit|spotify|keystore|datasource|jwt)$/;

/** Calls that always take a credential, and its place among their arguments. */
const takesCredential: readonly (readonly [name: RegExp, place: number])[] = [
  [/^(?:getConnection|mysqli(?:_connect)?|mysql_connect|PDO|Sequelize|PlainAuth|FTP(?:_TLS)?)$/, 2],
  [/^mysql_real_connect$/, 3],
  [/^(?:set_?(?:api_?key|access_?token|auth_?token)|Fernet)$/i, 0],
  [
    /^(?:HTTP\w+Auth|(?:[sS]et|with)?[bB]asic_?[aA]uth|PasswordAuthentication|(?:[A-Z]\w*)?Credentials?|OAuth\w*Handler|set_access_token|username_pw_set|setAuthentication|SMTP|auth)$/,
    1,
  ],
];
/** An exercise may have these of its own: a bank's `login`, a graph's `connect`. */
const mayTakeCredential =
  /^(?:log_?in|sign_?in\w*|authenticate|connect|begin|bind|(?:set|with)?_?password)$/i;

const call =
  /(?<![\w$])(?:(?<receiver>[\w$]{1,40})(?:\.|->|::))?(?<name>(?!new\()\w{1,40})(?:::new|(?<=auth) ?= ?)?\(/g;
const longestCall = 400;
const argumentPart = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[()[\]{},]/g;
const literal = /^(\s*(?:Some\()?[br]?["'])(.*)["'](?:\.\w+\(\))?\)?\s*$/;
const server = /:\/\/|localhost|\d\.\d+\.\d+\.\d|\.(?:com|org|net|edu|io)\b/;
const address = /^[\w.+-]+@[\w.-]+$|^\w+:\/\/|^[\w-]+(?:\.[\w-]+)+(?::\d+)?$/;

export interface Logins {
  /** Credentials that are written into a call. */
  literals: Span[];
  /** The arguments of each call that signs in to a service. */
  calls: Span[];
  /** The names that those calls use. */
  names: Set<string>;
}

/** Finds the calls that sign in or connect to something. */
export function loginsIn(text: string): Logins {
  const logins: Logins = { literals: [], calls: [], names: new Set() };
  const own = new Set(text.match(/(?<=\b(?:def|function|fn|func|class|void|bool(?:ean)?) )\w+/g));
  for (const { groups, index, 0: opening } of text.matchAll(call)) {
    const { receiver = "", name = "" } = groups ?? {};
    const signsToken = /^jwt$/i.test(receiver) && /^(?:sign|verify|encode|decode)$/.test(name);
    const known = signsToken ? 1 : takesCredential.find(([pattern]) => pattern.test(name))?.[1];
    if (known === undefined && !mayTakeCredential.test(name)) continue;
    const toService = [receiver.toLowerCase(), ...wordsIn(receiver)].some((word) =>
      service.test(word),
    );
    const isTested = /assert|expect\(/i.test(lineBefore(text, index));
    if (isTested || (own.has(name) && !toService)) continue;

    const start = index + opening.length;
    const all = argumentsAt(text.slice(start, start + longestCall), start);
    const email = all.findIndex((argument) => /@\w+\./.test(argument.text));
    const toServer = all.length > 2 && server.test(all[0]?.text ?? "");
    const isSure = known !== undefined || toService || toServer || email >= 0;
    const place = known ?? (email < 0 ? placeIn(name, all.length) : email + 1);
    if (isSure) {
      logins.calls.push([start, all.at(-1)?.end ?? start]);
      for (const { text: words } of all)
        for (const word of words.replace(/"[^"]*"|'[^']*'/g, "").match(/\w+/g) ?? [])
          logins.names.add(word);
    }
    const { text: written = "", end = 0 } = all[place] ?? {};
    const [, before = "", value = ""] = literal.exec(written) ?? [];
    if (isStandIn(value) || (!isSure && (isToy(value) || address.test(value)))) continue;
    const at = end - written.length + before.length;
    logins.literals.push([at, at + value.length]);
  }
  return logins;
}

/** `connect(host, user, password, …)`, `login(user, password)` or `login(token)`. */
function placeIn(name: string, count: number): number {
  if (/^connect$/i.test(name)) return count > 2 ? 2 : 1;
  return count === 1 && /^login$|password$/i.test(name) ? 0 : 1;
}

/** `rest` follows a call's opening bracket, and is at `offset` in the whole text. */
function argumentsAt(rest: string, offset: number): { text: string; end: number }[] {
  const found: { text: string; end: number }[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: part, index } of rest.matchAll(argumentPart)) {
    if (/^[([{]/.test(part)) depth++;
    else if (/^[)\]}]/.test(part)) depth--;
    if (depth < 0 || (depth === 0 && part === ",")) {
      found.push({ text: rest.slice(from, index), end: offset + index });
      from = index + 1;
    }
    if (depth < 0) return found;
  }
  // The call is still being typed.
  const [last = ""] = rest.slice(from).split("\n", 1);
  return [...found, { text: last, end: offset + from + last.length }];
}

/** `dbPassword`, `DB_PASSWORD` and `db.password` all give `db` and `password`. */
export function wordsIn(name: string): string[] {
  return (name.match(/[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*/g) ?? []).map((it) => it.toLowerCase());
}
