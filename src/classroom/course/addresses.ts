import { providerSchema } from "../../tutor/model/model";

export const namedProviders = [...providerSchema.options, "this-machine"] as const;

export function isOnThisMachine(address: string): boolean {
  const host = URL.canParse(address) ? new URL(address).hostname : "";
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(host);
}

export function isServer(address: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) return false;
  const { username, password } = new URL(address);
  return username === "" && password === "";
}

export function isWebhook(address: string): boolean {
  return isServer(address) && (/^https:/i.test(address) || isOnThisMachine(address));
}

export function isProviderRule(rule: string): boolean {
  return isServer(rule) || namedProviders.some((name) => name === rule.toLowerCase());
}
