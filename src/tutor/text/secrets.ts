const placeholder = "[secret]";

const knownFormats = [
  /\b(?:sk-|[spr]k_(?:live|test)_)[A-Za-z0-9_-]{16,}/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|gsk_|hf_|npm_|xox[abeprs]-|AIza)[A-Za-z0-9_-]{16,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
];

const passwordName = String.raw`(?:passw(?:or)?d|passphrase|pwd|(?<![a-z])(?:pw|(?<=_)pass)(?![a-z_])|secret(?!_?(?:word|num|guess))|(?:api|access|private)[_-]?key|credentials?)`;
/** From the end of a name to the start of the value that it is given. */
const isGiven = String.raw`\w{0,30}(?:\[\d{0,4}\]|["'\]]{0,2})(?:: ?\w{1,10})?[ \t]{0,8}(?::=|=>|[:=]=?=?)[ \t]{0,8}[bru]?`;
const quote = "[\"'`]";
const unquoted = "[^\\s\"'`]";
/** What follows the closing quote of a prompt, as in `"Password: " + typed`, is no value. */
const value = String.raw`(?![+),.;<]|%[\s(]|%\w${quote})${unquoted}{4,}(?=${quote})`;

/** In each of these, the first group stays and the rest of the match is the secret. */
const namedValues = [
  new RegExp(`(${passwordName}${isGiven}${quote})${value}`, "gi"),
  // A name that ends in "password" holds one, spaces and all; `password_prompt` does not.
  /(passw(?:or)?d[ \t]{0,8}=[ \t]{0,8}["'])\w[\w -]{6,80}\w(?=["'])/gi,
  new RegExp(String.raw`(#define \w{0,30}?${passwordName}\w{0,30}[ \t]{1,40}")${value}`, "gi"),
  // A setting or its default: `setProperty("password", "…")`, `getenv("DB_PASSWORD", "…")`.
  new RegExp(
    String.raw`((?:get|put|set)\w{0,12}\(["'][\w.]{0,30}?${passwordName}["'], ?["'])${value}`,
    "gi",
  ),
  new RegExp(String.raw`(getConnection\([^,\n]{1,200},[^,\n]{1,80}, ?")${value}`, "g"),
  new RegExp(
    String.raw`((?:token|key|auth)${isGiven}${quote})(?=${unquoted}{0,200}\d|[a-z]{20})${unquoted}{12,}(?=${quote})`,
    "gi",
  ),
  /((?:PASSW(?:OR)?D|SECRET|TOKEN(?!S)|API_?KEY|ACCESS_KEY)[A-Z_]{0,30}(?:=|: ))[\w+/=@#!%-]{6,}(?![\w.([])/g,
  // In a connection string, an address or a settings file. The digit tells it from a variable.
  /((?:passw(?:or)?d|pwd|api[_-]?key|token)(?:=|: ))(?=[\w+/@#!%-]{0,60}\d[\w+/@#!%-]{0,60}[a-z]|[\w+/@#!%-]{0,60}\d\d)[\w+/@#!%-]{6,}(?![\w.([])/gi,
  /(\b(?:Bearer|Basic) )(?=[\w.+/=-]{0,200}\d)[\w.+/=-]{16,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
];

const longRun = /[A-Za-z0-9+/_-]{32,}={0,2}/g;
/** A web route such as `route("/home/about")` is no folder. */
const homeFolder =
  /(?:(?<!(?:route|get|post|redirect)\(["']|href=["'])\/(?:home|Users)\/|\b[A-Za-z]:\\{1,2}Users\\{1,2})[^\s\\/"':]{1,64}/g;

/** Masks what looks like a credential, and names in home folders. Line numbers stay true. */
export function maskSecrets(text: string): string {
  let masked = maskPrivateKeys(text);
  for (const format of knownFormats) masked = masked.replace(format, placeholder);
  for (const named of namedValues) masked = masked.replace(named, `$1${placeholder}`);
  return masked
    .replace(homeFolder, "~")
    .replace(longRun, (run) => (looksRandom(run) ? placeholder : run));
}

function maskPrivateKeys(text: string): string {
  return text.replace(
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{1,50}-----|$)/g,
    (key) => key.replace(/[^\n]+/g, placeholder),
  );
}

/** Keys switch between letters and digits all the time; names, paths and alphabets do not. */
function looksRandom(run: string): boolean {
  const switches = run.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return switches >= run.length / 10;
}

const secretFile =
  /^(?:\.env(?:\..*)?|.*\.env|\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519).*|.*\.(?:pem|key|p12|pfx|jks|keystore|kdbx|tfvars)|\.?(?:secrets?|credentials?|api[_-]?keys?)(?:\..*)?|auth\.json|service[_-]?account.*\.json)$/i;
const secretFolder = /^\.(?:ssh|aws|gnupg|kube|codex)$|^secrets$/i;

export function isSecretPath(path: string): boolean {
  const parts = path.split(/[\\/]/);
  return secretFile.test(parts.pop() ?? "") || parts.some((part) => secretFolder.test(part));
}
