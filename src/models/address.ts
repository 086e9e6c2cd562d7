export function isLoopback(url: string): boolean {
  const host = URL.canParse(url) ? new URL(url).hostname : "";
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(host);
}

/** Host and port alone, because the rest of an address may hold a token. */
export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "an address that is not valid";
}

/** The base URL that the learner means, whether they typed a bare host or a full request URL. */
export function baseUrlOf(endpoint: string | undefined): URL | undefined {
  const typed = endpoint?.trim() ?? "";
  const scheme = typed.includes("://")
    ? ""
    : isLoopback(`http://${typed}`)
      ? "http://"
      : "https://";
  if (!URL.canParse(scheme + typed)) return undefined;
  const url = new URL(scheme + typed);
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1";
  return url;
}
