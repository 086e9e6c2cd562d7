const placeholder = "[secret]";

const knownFormats = [
  /\b(?:sk-|[spr]k_(?:live|test)_)[A-Za-z0-9_-]{16,}/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|hf_|npm_|xox[abeprs]-|AIza)[A-Za-z0-9_-]{16,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
];

/** In each of these, the first group stays and the rest of the match is the secret. */
const namedValues = [
  /((?:passw(?:or)?d|passphrase|pwd|secret(?!_?(?:word|num|guess))|(?:api|access|private)[_-]?key|credentials?)\w{0,30}["'\]]{0,2}(?:: ?\w{1,10})?[ \t]{0,8}(?::=|=>|[:=]=?=?)[ \t]{0,8}[bru]?["'`])(?![+),.;%<])[^\s"'`]{4,}(?=["'`])/gi,
  /((?:token|key|auth)\w{0,30}["'\]]{0,2}(?:: ?\w{1,10})?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["'`])(?=[^\s"'`]{0,200}\d)[^\s"'`]{12,}(?=["'`])/gi,
  /((?:PASSW(?:OR)?D|SECRET|TOKEN|API_?KEY|ACCESS_KEY)[A-Z_]{0,30}(?:=|: ))[\w+/=@#!%-]{6,}(?![\w.([])/g,
  /(\b(?:Bearer|Basic) )(?=[\w.+/=-]{0,200}\d)[\w.+/=-]{16,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
];

const longRun = /[A-Za-z0-9+/_-]{32,}={0,2}/g;
const homeFolder = /(?:\/(?:home|Users)\/|\b[A-Za-z]:\\{1,2}Users\\{1,2})[^\s\\/"':]{1,64}/g;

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
