/** What a program needs to start, to find its user's files and to reach the system keyring. */
const basics = [
  /^(PATH|PATHEXT|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|TMPDIR|TEMP|TMP)$/i,
  /^(XDG_\w+_(HOME|DIRS?)|DBUS_SESSION_BUS_ADDRESS)$/,
  /^(SystemRoot|SystemDrive|windir|ComSpec|USERPROFILE|USERNAME|USERDOMAIN|HOMEDRIVE|HOMEPATH)$/i,
  /^(APPDATA|LOCALAPPDATA|ProgramData|ProgramFiles(\(x86\))?)$/i,
];

/** What it needs to get through a school's proxy. */
const network = [
  /^(https?|wss?|all|no)_proxy$/i,
  /^(SSL_CERT_(FILE|DIR)|NIX_SSL_CERT_FILE|(CURL|REQUESTS|AWS)_CA_BUNDLE|CODEX_CA_CERTIFICATE)$/,
  /^NODE_(EXTRA_CA_CERTS|USE_SYSTEM_CA|USE_ENV_PROXY)$/,
];

/** The environment for a model's process: no tokens or editor internals, unless `keep` has them. */
export function trimmedEnvironment(
  keep: readonly (string | RegExp)[] = [],
  source: NodeJS.ProcessEnv = process.env,
): Record<string, string> {
  const rules = [...basics, ...network, ...keep];
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(source)) {
    const wanted = rules.some((rule) =>
      typeof rule === "string" ? rule.toUpperCase() === name.toUpperCase() : rule.test(name),
    );
    if (wanted && value !== undefined) kept[name] = value;
  }
  return kept;
}
