import { loopbackOnly } from "./network.mjs";
import { main } from "./project.mjs";

main(async () => {
  const command = process.argv.slice(2);
  if (command.length === 0) {
    console.error("Usage: node scripts/lib/isolated.mjs COMMAND [ARGUMENT...]");
    return 2;
  }
  const { run } = await loopbackOnly();
  return (await run(command, { cwd: process.cwd() })).status;
});
