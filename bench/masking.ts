import { score } from "../test/support/masking/score";
import { fresh } from "./maskingSet";

const target = { intact: 0.95, masked: 0.9 };

export function run(): boolean {
  const { altered, missed, intact, masked } = score(fresh);
  const show = (name: string, wrong: string[], all: string[], least: number): void => {
    const right = all.length - wrong.length;
    const verdict = right / all.length >= least ? "met" : "MISSED";
    console.log(`${name}: ${right} of ${all.length} (at least ${least * 100}%: ${verdict})`);
    for (const text of wrong) console.log(`  ${JSON.stringify(text)}`);
  };
  show("Ordinary code intact", altered, fresh.ordinary, target.intact);
  show("Credentials masked", missed, fresh.credentials, target.masked);
  return intact >= target.intact && masked >= target.masked;
}
