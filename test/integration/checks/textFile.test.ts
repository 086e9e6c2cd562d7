import { join } from "node:path";
import { expect, it } from "vitest";
import { readTextFile } from "../../../src/system/textFile";
import { folder } from "./project";

const files = {
  "full.txt": "12345678\r\n",
  "over.txt": "12345678901",
  "a.png": "\x89PNG\0\0\0\r",
  "dir/a": "",
};

it("reads a file of exactly the limit", async () => {
  expect(await readTextFile(join(folder(files), "full.txt"), 10)).toBe("12345678\n");
});

it.each([
  ["gone.txt", "no such file or folder. Check the path"],
  ["dir", "is a folder. Name a file"],
  ["a.png", "binary file. Choose"],
  ["over.txt", "the limit is 10 bytes. Use"],
])("refuses %s, with the cause and the next step", async (name, words) => {
  const path = join(folder(files), name);
  await expect(readTextFile(path, 10)).rejects.toThrow(words);
  await expect(readTextFile(path, 10)).rejects.toThrow(path);
});
