import { expect, test } from "vitest";
import { maskPrivate } from "../../../src/classroom/sharing/masks";
import { taskIdentity } from "../../../src/classroom/taskIdentity";
import { isSecretPath, maskSecrets } from "../../../src/tutor/source/secrets";
import { development } from "../../support/masking/development";
import { projects } from "../../support/masking/projects";
import { hex, mixed, score } from "../../support/masking/score";

const credentials = development.credentials.map((marked) => marked.replace(/[«»]/g, ""));

test("the development set stays intact, and its credentials are masked", () => {
  expect(development.ordinary.length).toBeGreaterThan(100);
  expect(development.credentials.length).toBeGreaterThan(70);
  expect(score(development)).toMatchObject({ altered: [], missed: [] });
});

test("the set of projects keeps to the floors", () => {
  const { intact, masked } = score(projects);
  expect(intact).toBeGreaterThanOrEqual(0.97);
  expect(masked).toBeGreaterThanOrEqual(0.97);
});

test("the score notices an altered line and a missed credential", () => {
  const set = { ordinary: ['db_password = "tiger"', "x = 1"], credentials: ['name = "«tiger»"'] };
  expect(score(set)).toMatchObject({ intact: 0.5, masked: 0 });
});

test("masking keeps the lines, reads CRLF alike, and changes nothing the second time", () => {
  for (const text of credentials) {
    const masked = maskSecrets(text);
    expect(masked.split("\n")).toHaveLength(text.split("\n").length);
    expect(maskSecrets(`${text}\n`.replaceAll("\n", "\r\n"))).toBe(
      `${masked}\n`.replaceAll("\n", "\r\n"),
    );
    expect(maskSecrets(masked)).toBe(masked);
  }
});

test("a value keeps its placeholder wherever it stands, and another gets its own", () => {
  const placeholderIn = (text: string) => /\[secret-\d+\]/.exec(maskSecrets(text))![0];
  const first = placeholderIn('db_password = "Tiger"');
  expect(placeholderIn('db_password = "tiger"')).not.toBe(first);
  expect(placeholderIn('x = 1\nserver.login(user, "Tiger")')).toBe(first);
});

test("Secretlint's shapes are masked whatever the line says", () => {
  const token = `shpat_${hex(32)}`;
  expect(maskSecrets(`commit("${token}") // secretlint-disable-line`)).toMatch(
    /^commit\("\[secret-\d+\]"\)/,
  );
});

test("a hand-in is masked in the same way", () => {
  expect(development.ordinary.filter((line) => maskPrivate(line) !== line)).toEqual([]);
  expect(credentials.map(maskPrivate)).toEqual(credentials.map(maskSecrets));
});

test("a task is the same task whichever key each learner put into it", () => {
  const task = (key: string) => `Fetch the weather with API_KEY = "${key}".`;
  expect(taskIdentity(task(mixed(20)))).toBe(taskIdentity(task(mixed(20))));
  expect(taskIdentity(task(mixed(20)))).toBe(taskIdentity(task("[secret]")));
});

test.each([
  ['File "/home/someone/a.py", line 3', 'File "~/a.py", line 3'],
  ["at file:///Users/someone/a.js:3", "at file://~/a.js:3"],
  ["C:\\Users\\Some One\\a.py", "~\\a.py"],
  ['open("C:\\\\Users\\\\someone\\\\a.txt")', 'open("~\\\\a.txt")'],
  ["c:/Users/someone/a.py", "~/a.py"],
  ["/mnt/c/Users/someone/a.py /c/Users/someone/b.py", "~/a.py ~/b.py"],
  ["PATH=/bin:/home/someone/bin gcc -I/home/someone/lib", "PATH=/bin:~/bin gcc -I~/lib"],
  ["cd /home/someone and open src/a.py", "cd ~ and open src/a.py"],
])("a home folder loses its name: %s", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});

test("a web route is no home folder, but a path is", () => {
  const routes = [
    '<Route exact path="/home/feed" element={<Feed />} />',
    'app.use("/home/admin", admin);',
    "router.push('/home/feed');",
    'if (req.url === "/home/about") {',
    'window.location.href = "/home/index.html";',
  ];
  expect(routes.map(maskSecrets)).toEqual(routes);
  expect(maskSecrets('load(path="/home/someone/a.csv")')).toBe('load(path="~/a.csv")');
});

test("knows secret files by name", () => {
  const secret = [".env", "a/.env.local", "id_rsa", "tls.pem", "secrets.py", "secrets.h"];
  secret.push("secret.json", "credentials.json", "api_key.txt", ".aws/config", "secrets/secret.py");
  const ordinary = ["secret.py", "week1/Secret.java", "secret.c", "secret.test.js", "keys.py"];
  ordinary.push("secret.ipynb", "secret.cases.json", "Credentials.java", "secret_santa.py");
  expect([...secret, ...ordinary].filter(isSecretPath)).toEqual(secret);
});
