import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CatalogueEntry } from "./catalogue";

/** Settings that strip Codex of its tools, its context blocks and its background traffic. */
const switches = {
  approval_policy: "never",
  service_tier: "default",
  web_search: "disabled",
  developer_instructions: "",
  model_reasoning_summary: "none",
  notify: [],
  project_doc_max_bytes: 0,
  thread_unload_delay_secs: 0,
  check_for_update_on_startup: false,
  include_environment_context: false,
  include_permissions_instructions: false,
  include_apps_instructions: false,
  include_collaboration_mode_instructions: false,
  "skills.include_instructions": false,
  "skills.bundled.enabled": false,
  "agents.enabled": false,
  "tools.experimental_request_user_input.enabled": false,
  "tools.update_plan.enabled": false,
  "history.persistence": "none",
  "analytics.enabled": false,
  "feedback.enabled": false,
  "otel.exporter": "none",
  "otel.trace_exporter": "none",
  "otel.metrics_exporter": "none",
  "otel.log_user_prompt": false,
};

/** Some are off by default, but would add a tool if the learner had switched them on. */
const featuresOff = [
  "apps",
  "current_time_reminder",
  "deferred_executor",
  "executor_capability_discovery_v2",
  "goals",
  "hooks",
  "image_generation",
  "incremental_tools",
  "memories",
  "multi_agent_v2",
  "multi_env_copy_file",
  "plugins",
  "remote_plugin",
  "request_permissions_tool",
  "send_message_to_user_async",
  "shell_snapshot",
  "shell_tool",
  "sleep_tool",
  "token_budget",
  "tool_suggest",
  "unbounded_connection_retries",
  "view_image",
];

/** Writes the files that the overrides name into `dir`, and returns them as arguments. */
export async function overrideArguments(
  dir: string,
  entry: CatalogueEntry,
  effort: string,
): Promise<string[]> {
  const catalogue = join(dir, "catalogue.json");
  await writeFile(catalogue, JSON.stringify({ models: [withoutTools(entry, effort)] }));
  return configArguments({
    ...switches,
    ...Object.fromEntries(featuresOff.map((name) => [`features.${name}`, false])),
    model_catalog_json: catalogue,
    model_reasoning_effort: effort,
  });
}

/** For these values, JSON is also valid TOML. */
export function configArguments(settings: Record<string, unknown>): string[] {
  return Object.entries(settings).flatMap(([key, value]) => [
    "-c",
    `${key}=${JSON.stringify(value)}`,
  ]);
}

/** A model's catalogue entry grants tools that no switch removes, so the entry is replaced. */
function withoutTools(entry: CatalogueEntry, effort: string): object {
  return {
    slug: entry.slug,
    display_name: entry.slug,
    supported_reasoning_levels: [{ effort, description: "" }],
    shell_type: "disabled",
    tool_mode: "direct",
    experimental_supported_tools: [],
    visibility: "list",
    supported_in_api: true,
    priority: 1,
    base_instructions: "",
    support_verbosity: entry.support_verbosity ?? false,
    default_verbosity: "low",
    default_reasoning_summary: "none",
    truncation_policy: { mode: "tokens", limit: 10_000 },
    use_responses_lite: entry.use_responses_lite ?? false,
    context_window: entry.context_window ?? 128_000,
  };
}
