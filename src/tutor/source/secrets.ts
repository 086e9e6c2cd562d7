import { knownShapes } from "../credentials/knownShapes";
import { loginsIn } from "../credentials/logins";
import { namedValues } from "../credentials/namedValues";
import { hash } from "./hash";

/** What stands before a web route, as in `route("/home/about")`. */
const beforeRoute = [
  String.raw`(?:route|get|post|redirect|navigate|fetch|Mapping|Get|Post|\.use|(?:router|history)\.(?:push|replace))\(`,
  String.raw`(?:href|to|action)=|\.href ?= ?|<Route\b[^\n]{0,80} path=\{?`,
  String.raw`(?:req(?:uest)?\.(?:url|path)|\bpathname) ?[=!]==? ?`,
].join("|");

/** A web route is no folder, and nor is `./pages/home/Home`. */
const homeFolder = new RegExp(
  [
    String.raw`(?<!(?:${beforeRoute})["'])(?:(?<![\w.~/@)\]}-])|(?<=file://| -[IL]))(?:/(?:(?:mnt/|cygdrive/)?[a-zA-Z](?::|%3A)?|var|usr|export|nfs|net|mnt|data))?/(?:home|Users)/`,
    String.raw`\b[A-Za-z]:(?:\\{1,2}|/)[Uu]sers(?:\\{1,2}|/)`,
  ]
    .map((start) => String.raw`${start}[^\s\\/"':]{1,64}(?:(?: [^\s\\/"':]{1,30}){1,2}(?=[\\/]))?`)
    .join("|"),
  "g",
);

/**
 * A placeholder is numbered, not made from its value, so it tells nothing about it. The numbers
 * start anywhere, so that one kept from before a restart is not taken for a new one.
 */
const numbers = new Map<string, number>();
const firstNumber = 100 + Math.floor(Math.random() * 800);

function placeholderFor(value: string): string {
  const key = hash(value);
  if (!numbers.has(key)) numbers.set(key, firstNumber + numbers.size);
  return `[secret-${numbers.get(key)}]`;
}

/** Masks credentials, each value in its own way, and names in home folders. Line numbers stay true. */
export function maskSecrets(text: string): string {
  const logins = loginsIn(text);
  const spans = [...knownShapes(text), ...logins.literals, ...namedValues(text, logins)];
  let [masked, done] = ["", 0];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start >= done) masked += text.slice(done, start) + placeholderFor(text.slice(start, end));
    done = Math.max(done, end);
  }
  return (masked + text.slice(done)).replace(homeFolder, "~");
}

/** For comparing texts that were masked on different machines. */
export function withPlainPlaceholders(masked: string): string {
  return masked.replace(/\[secret-\d+\]/g, "[secret]");
}

const secretFile =
  /^(?:\.env(?:\..*)?|.*\.env|\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519).*|.*\.(?:pem|key|p12|pfx|jks|keystore|kdbx|tfvars)|\.?(?:secrets?|credentials?|api[_-]?keys?)(?:\..*)?|auth\.json|service[_-]?account.*\.json)$/i;
/** A game's `secret.py`, or a class. By custom, `secrets.py` and `secrets.h` hold real ones. */
const exerciseFile =
  /^secret\.(?:.*\.)?(?:py|ipynb|[cm]?[jt]sx?|h|hpp|rb|php|lua|r|html|md|cases\.json)$|^[^.]+\.(?:java|kt|cs|c|cc|cpp|go|rs|swift|dart)$/i;
const secretFolder = /^\.(?:ssh|aws|gnupg|kube|codex)$|^secrets$/i;

export function isSecretPath(path: string): boolean {
  const folders = path.split(/[\\/]/);
  const file = folders.pop() ?? "";
  return (
    (secretFile.test(file) && !exerciseFile.test(file)) ||
    folders.some((folder) => secretFolder.test(folder))
  );
}
