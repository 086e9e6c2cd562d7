import { service, wordsIn, type Logins } from "./logins";
import { isAlphabet, isToy, lineBefore, looksRandom, valuesOf, type Span } from "./values";

const tellingPart = /pass|pw|psk|secret|key|token|auth|appid|credential|senha|contrase/i;
const name = String.raw`(?<![\w.-])(?=[\w.-]{0,60}?(?:${tellingPart.source}))(?<name>[\w.-]{1,70})`;
const quoted = String.raw`[bru@]?(?<quote>["'\x60])(?<value>(?:(?!\k<quote>)[^\\\n]|\\.){1,200})\k<quote>`;
const type = String.raw`(?:\[\d{0,4}\]|: ?&?(?:'static )?\w{1,10}| string)?`;

/** Never a comparison: that is a login exercise at work. */
const givenInQuotes = [
  String.raw`${name}${type}[ \t]{0,20}(?::=|=|<-)[ \t]{0,8}(?:(?:String::from|\[\]byte|new String|F)\()?`,
  String.raw`(?<=["'])${name}["']\]?[ \t]{0,20}(?:=>|[:=])[ \t]{0,8}`,
  // A key of an object, unlike the end of a prompt such as `"Your password: " + typed`.
  String.raw`(?<=(?:^|[{,(])[ \t]{0,40})${name}:[ \t]{0,8}`,
  String.raw`#define ${name}[ \t]{1,40}`,
  // A setting or its default: `setProperty("password", "…")`, `getenv("DB_PASSWORD", "…")`.
  String.raw`(?:get|put|set|define|add|header)\w{0,20}\(["']${name}["'], ?`,
  String.raw`${name} ?(?:\|\||\?\?) ?`,
].map((start) => new RegExp(start + quoted, "dgim"));

/** In a shell, a settings file, an address or a connection string. */
const givenBare = new RegExp(
  String.raw`${name}(?<sign>=|: )(?<value>[\w+/@#!%$*^~-][\w+/=@#!%$*^~-]{3,200})(?=$|[\s;&"'\x60])`,
  "dgim",
);

const passwordWord =
  /^(?:(?:pg|db|my)?pass(?:w(?:or)?d|wort|phrase)?|pwd?|(?:sta|ap)?psk|senha|contrasena)\d?$/;
const keyWord = /^(?:(?:api|access|secret)?key|token|secret|auth|appid|credentials?)$/;
/** The other settings of a connection. */
const connectionSetting =
  /(?:host(?:name)?|database|dbname|server|service|ssid|user id|smtp\w*|auth)["']?\]?\s?(?:=|:)/i;
const nearChars = 200;

/** Credentials that are known by the name that they are given. */
export function namedValues(text: string, logins: Logins): Span[] {
  if (!tellingPart.test(text)) return [];
  let examined: Set<string> | undefined;

  const isCredential = (value: string, { groups, index }: RegExpExecArray): boolean => {
    const words = wordsIn(groups?.name ?? "");
    const variable = groups?.name?.split(".").at(-1) ?? "";
    const last = words.at(-1) ?? "";
    const namesService = words.slice(0, -1).some((word) => service.test(word));
    const isSent =
      logins.names.has(variable) || logins.calls.some(([from, to]) => from <= index && index < to);
    if (keyWord.test(last)) return isKey(value, words, namesService || isSent);
    if (!passwordWord.test(last) || /^\s|[\s:?]$/.test(value)) return false;
    if (namesService || isSent || /^(?:pg|db)/.test(last)) return true;
    if (connectionSetting.test(text.slice(Math.max(0, index - nearChars), index + nearChars)))
      return true;
    // A boarding pass, or the second pass of a sort.
    if (last === "pass" && !/^(?:user|admin|my|root|app)?$/.test(words.at(-2) ?? "")) return false;
    if (isToy(value) || isAboutExercise(words, value)) return false;
    examined ??= namesExaminedIn(text);
    return !examined.has(variable);
  };

  const isBareCredential = (value: string, match: RegExpExecArray): boolean => {
    const before = lineBefore(text, match.index);
    const { name: given = "", sign } = match.groups ?? {};
    // A program's own output, such as `Your new password: …`.
    if (sign === ": " && /^(?:[\p{L}']+ )+$/u.test(before) && /^password$/i.test(given))
      return false;
    const isSetting =
      sign === "=" &&
      /^[A-Z_]+$/.test(given) &&
      /(?:^|export |set |ENV |-e? )$/.test(before.trimStart());
    const isInString = sign === "=" && /["'].*[;&? ]$/.test(before) && !before.endsWith(", ");
    // Elsewhere a plain word is a variable, a type or prose.
    const isWord = /^[$*]?[A-Za-z_]+\d?$/.test(value);
    return (isSetting || isInString || !isWord) && isCredential(value, match);
  };

  return [
    ...givenInQuotes.flatMap((pattern) => valuesOf(text, pattern, isCredential)),
    ...valuesOf(text, givenBare, isBareCredential),
  ];
}

/** A `key`, `token` or `secret` is more often a dictionary's, a parser's or a game's. */
function isKey(value: string, words: string[], isForService: boolean): boolean {
  if (/\s|^\w+:\/\/|^[A-Z]+(?:_[A-Z]+)+$/.test(value) || isAlphabet(value)) return false;
  const whole = words.join("");
  if (/(?:primary|foreign|sort|cache|storage|public|partition)key$/.test(whole)) return false;
  if (isForService || /(?:api|access)(?:key|token)$|appid$/.test(whole)) return value.length >= 8;
  if (whole.endsWith("token") && value.length >= 20) return true;
  if (/secret(?:key)?$/.test(whole) && value.length >= 12 && /[^\p{L}]/u.test(value))
    return !isToy(value);
  return value.length >= 12 && looksRandom(value);
}

/** Such as `weak_password`, or `bad_password = "Passwords do not match."`. */
function isAboutExercise(words: string[], value: string): boolean {
  const role =
    /^(?:correct|expected|right|wrong|bad|good|weak|strong|(?:in)?valid|test|sample|example|stored|saved|actual|real|hashed|first|second)$/;
  return words.some((word) => role.test(word)) || /^\p{Lu}.* .*[.!]$/u.test(value);
}

/** The names that a program compares or takes apart, as a login or a strength meter does. */
function namesExaminedIn(text: string): Set<string> {
  const uses = [
    /[=!]= ?\$?(?:\w{1,40}[.[]["']?)?(\w{1,70})/g,
    /\b(\w{1,70})(?:["']\])? ?[=!]==?(?! ?(?:None|null|undefined|""|''))/g,
    /\b(\w{1,70})\.(?:equals|length|size|char|is|match|compare|contains|includes)/gi,
    /\b(?:equals\w{0,10}|len|strlen|(?:check|is|valid)\w{0,30})\(\$?(\w{1,70})/gi,
    /\bstrn?cmp\((\w{1,70}), ?(\w{1,70})/g,
    /\bfor \w{1,20} in (\w{1,70})/g,
  ];
  return new Set(uses.flatMap((use) => [...text.matchAll(use)].flatMap((match) => match.slice(1))));
}
