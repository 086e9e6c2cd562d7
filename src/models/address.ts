export function isLoopback(url: string): boolean {
  const host = URL.canParse(url) ? new URL(url).hostname : "";
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(host);
}

/** Host and port alone, because the rest of an address may hold a token. */
export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "an address that is not valid";
}
