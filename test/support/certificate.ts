import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Makes an authority in `dir`, and a certificate from it for this machine. Needs openssl. */
export function makeCertificate(dir: string) {
  const make = (name: string, more: string) =>
    execFileSync(
      "openssl",
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`
        .trim()
        .split(" "),
      { cwd: dir, stdio: "ignore" },
    );
  make("authority", "");
  make(
    "localhost",
    "-CA authority.pem -CAkey authority.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
  );
  const [key, cert] = ["key", "pem"].map((end) => readFileSync(join(dir, `localhost.${end}`)));
  return { authorityFile: join(dir, "authority.pem"), key, cert };
}
