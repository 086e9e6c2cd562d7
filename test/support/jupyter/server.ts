import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { jupyterPython } from "../../../scripts/testing/python.mjs";
import { learnerVariables, type Environment } from "./environment";

/** JupyterLab and Notebook on loopback. The kernel and its widgets come from `environment` alone. */
export async function startJupyter(environment: Environment, { folder, home, env = {} }) {
  const token = randomUUID();
  // The server would otherwise run the kernel with its own Python.
  const kernel = join(home, "jupyter-data", "kernels", "python3");
  const argv = [environment.python, "-m", "ipykernel_launcher", "-f", "{connection_file}"];
  mkdirSync(kernel, { recursive: true });
  writeFileSync(
    join(kernel, "kernel.json"),
    JSON.stringify({ argv, display_name: "Python 3", language: "python" }),
  );
  const data = [join(home, "jupyter-data"), join(environment.prefix, "share", "jupyter")];
  // With this, Jupyter asks no server for news or updates.
  const settings = join(
    home,
    ".jupyter",
    "lab",
    "user-settings",
    "@jupyterlab",
    "apputils-extension",
  );
  mkdirSync(settings, { recursive: true });
  writeFileSync(
    join(settings, "notification.jupyterlab-settings"),
    JSON.stringify({ fetchNews: "false", checkForUpdates: false }),
  );
  const options = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    `--IdentityProvider.token=${token}`,
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
  ];
  const server = execa(jupyterPython, ["-m", "jupyterlab", ...options], {
    cwd: folder,
    env: { ...learnerVariables(home), JUPYTER_PATH: data.join(":"), ...env },
    extendEnv: false,
    buffer: false,
    reject: false,
  });
  const log: string[] = [];
  const origin = await new Promise<string>((resolve, reject) => {
    createInterface({ input: server.stderr }).on("line", (line) => {
      log.push(line);
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      if (address) resolve(address[0]);
    });
    void server.then(() => reject(new Error(`Jupyter stopped:\n${log.join("\n")}`)));
  });
  return {
    pid: server.pid!,
    log,
    address: (path: string) => `${origin}/${path}?token=${token}`,
    async stop() {
      server.kill();
      await server;
    },
  };
}
