import { agentName } from "./acp/command";
import { baseUrlOf, hostOf, isLoopback } from "./address";
import { defaultAgent, type ModelChoice } from "./choice";
import { readCodexHome } from "./codex/home";

/** Where the learner's code would go, as words that can follow "Your code goes to". */
export function describeDestination(choice: ModelChoice): string {
  switch (choice.provider) {
    case "codex": {
      const { provider, baseUrl, understood } = readCodexHome();
      if (!understood) return "the provider that your Codex settings name, once they can be read";
      if (baseUrl) return `${describeServer(baseUrl)}, as set in your Codex settings`;
      if (provider === "openai") return "OpenAI, through your Codex sign-in";
      return `the provider "${provider}", as set in your Codex settings`;
    }
    case "openai": {
      const url = baseUrlOf(choice.endpoint)?.href;
      if (!url) return "no server, until the endpoint is a valid address";
      // Ollama lists its hosted models beside those that it runs itself.
      if (isLoopback(url) && /[:-]cloud$/.test(choice.model ?? "")) {
        return `Ollama's cloud service, by way of ${hostOf(url)}`;
      }
      return describeServer(url);
    }
    case "acp":
      return `the agent ${agentName(choice.endpoint?.trim() || defaultAgent)}, and whichever service it uses`;
    case "editor":
      return "the service behind the editor's model, such as GitHub Copilot";
  }
}

function describeServer(url: string): string {
  if (isLoopback(url)) return `a server on this machine (${hostOf(url)})`;
  return `the server at ${hostOf(url)}${url.startsWith("http:") ? ", unencrypted" : ""}`;
}
