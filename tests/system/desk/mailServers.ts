import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { checkout, type Umpire } from "./umpire";

const password = "open-sesame";

function run(folder: string, command: string, ...words: string[]): string {
  const ran = spawnSync(command, words, { cwd: folder, encoding: "utf8" });
  assert.equal(ran.status, 0, ran.stderr);
  return ran.stdout.trim();
}

/** Gives its port, once it answers there. */
async function serve(folder: string, commandFor: (port: number) => string[]): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  const [command = "", ...words] = commandFor(port);
  const server = spawn(command, words, { cwd: folder, stdio: "ignore" });
  server.unref();
  process.prependListener("exit", () => server.kill());
  for (;;) {
    assert.ok(server.exitCode === null && server.signalCode === null, `${command} did not start`);
    const socket = connect(port, "127.0.0.1");
    const answers = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (answers) return port;
    await pause(20);
  }
}

/** The SMTP server and the Dovecot of tests/kit/servers, on loopback, until the process ends. */
export class MailServers {
  private readonly folder = mkdtempSync(join(tmpdir(), "vedette-mail-"));
  /** Dovecot will not read mail as root. */
  private readonly user = userInfo().uid === 0 ? "nobody" : userInfo().username;
  private delivered = 0;

  /** Starts them, and makes them that umpire's. */
  async serve(umpire: Umpire): Promise<void> {
    const { folder, user } = this;
    const kit = join(checkout, "tests/kit/servers");
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1
                         -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem`;
    run(folder, "openssl", ...certificate.split(/\s+/));
    chmodSync(folder, 0o711);
    for (const each of ["cur", "new", "tmp"]) mkdirSync(join(folder, "mail", each), { recursive: true });
    run(folder, "chown", "-R", user, "mail");

    const smtp = await serve(folder, (port) => [
      "/usr/bin/python3",
      join(kit, "smtp_server.py"),
      folder,
      password,
      `${port}`,
    ]);
    const imap = await serve(folder, (port) => {
      const values: Record<string, string> = {
        folder,
        user,
        group: run(folder, "id", "-gn", user),
        port: `${port}`,
        password,
      };
      const form = readFileSync(join(kit, "dovecot.conf"), "utf8");
      writeFileSync(
        join(folder, "dovecot.conf"),
        form.replace(/@(\w+)@/g, (_, name: string) => values[name] ?? ""),
      );
      return ["/usr/sbin/dovecot", "-F", "-c", join(folder, "dovecot.conf")];
    });
    umpire.edit(
      "</rules>",
      `<set name="mail.umpire" value="umpire@example.org"/><set name="mail.smtp" value="smtp://127.0.0.1:${smtp}"/>
       <set name="mail.imap" value="imaps://127.0.0.1:${imap}"/></rules>`,
    );
    Object.assign(umpire.environment, {
      VEDETTE_CA_FILE: join(folder, "certificate.pem"),
      VEDETTE_MAIL_PASSWORD: password,
    });
  }

  /** To the umpire's mailbox. */
  deliver(mail: string): void {
    const file = join(this.folder, `mail/cur/${1000 + ++this.delivered}.test:2,S`);
    writeFileSync(file, mail);
    chmodSync(file, 0o444);
  }

  /** Of each mail that has been sent, in order. */
  recipients(): string[] {
    const taken = join(this.folder, "taken");
    return readdirSync(taken)
      .sort()
      .map((name) => readFileSync(join(taken, name), "utf8").split("\n")[0] ?? "");
  }
}
