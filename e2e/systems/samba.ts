// A real SMB server on this computer alone, and a client for each Roshambo. The clients are
// rclone's, over FUSE, because not every kernel has one of its own.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureSystemPackages } from '../../scripts/lib/system.js';
import { rclone } from '../../scripts/systems/programs.js';

export const HOST = '127.0.0.1';
const STATE_FOLDERS = [
  'pid directory',
  'lock directory',
  'state directory',
  'cache directory',
  'private dir',
  'ncalrpc dir',
];
const CLIENT_CACHES = [
  '--vfs-cache-mode=writes',
  '--vfs-write-back=100ms',
  '--dir-cache-time=1s',
  '--attr-timeout=1s',
];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export class SambaShare {
  readonly #scratch = mkdtempSync(join(tmpdir(), 'roshambo-samba-'));
  /** The shared folder, as the server sees it on its own disk. */
  readonly folder = join(this.#scratch, 'share');
  readonly #mounts: string[] = [];
  readonly #programs: ChildProcess[] = [];
  #server?: ChildProcess;
  port = 0;

  async start(): Promise<void> {
    ensureSystemPackages({ '/usr/sbin/smbd': 'samba', fusermount3: 'fuse3' });
    this.port = await freePort();
    // A guest must be able to reach the share.
    chmodSync(this.#scratch, 0o755);
    mkdirSync(this.folder);
    const config = join(this.#scratch, 'smb.conf');
    writeFileSync(config, this.#config());
    const flags = ['--foreground', '--no-process-group', '--debug-stdout', '--configfile', config];
    this.#server = await this.#run('/usr/sbin/smbd', flags, () => isListening(this.port));
  }

  /** Gives the path where one more computer sees the share. `port` may be a relay's. */
  async mount(port = this.port): Promise<string> {
    const path = join(this.#scratch, `computer-${this.#mounts.length}`);
    mkdirSync(path);
    this.#mounts.push(path);
    const password = execFileSync(rclone(), ['obscure', 'guest'], { encoding: 'utf8' }).trim();
    const remote = `:smb,host=${HOST},port=${port},user=pupil,pass=${password}:class`;
    const flags = [...CLIENT_CACHES, `--cache-dir=${path}-cache`, '--config='];
    await this.#run(rclone(), ['mount', remote, path, ...flags], () =>
      readFileSync('/proc/self/mounts', 'utf8').includes(` ${path} `),
    );
    return path;
  }

  /** The connections stay open and nothing answers, as when a server hangs. */
  freeze(): void {
    signal(this.#server, 'SIGSTOP');
  }

  thaw(): void {
    signal(this.#server, 'SIGCONT');
  }

  stop(): void {
    // The programs go first: a mount whose server is frozen would hang its own unmounting.
    for (const program of this.#programs) signal(program, 'SIGKILL');
    for (const path of this.#mounts) spawnSync('fusermount3', ['-uz', path]);
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  #config(): string {
    const state = STATE_FOLDERS.map((setting, index) => {
      const folder = join(this.#scratch, `state-${index}`);
      mkdirSync(folder);
      return `${setting} = ${folder}`;
    });
    return `[global]
      interfaces = ${HOST}
      bind interfaces only = yes
      smb ports = ${this.port}
      disable netbios = yes
      multicast dns register = no
      load printers = no
      map to guest = bad user
      log file = ${join(this.#scratch, 'smbd.log')}
      ${state.join('\n')}
      [class]
      path = ${this.folder}
      guest ok = yes
      read only = no
      force user = root
    `;
  }

  async #run(
    command: string,
    args: string[],
    isReady: () => boolean | Promise<boolean>,
  ): Promise<ChildProcess> {
    // In a process group of its own, so that a signal reaches all that it starts and nothing else.
    const program = spawn(command, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#programs.push(program);
    let said = '';
    for (const stream of [program.stdout, program.stderr])
      stream.on('data', (text) => (said += text));
    const deadline = Date.now() + 60_000;
    while (!(await isReady())) {
      if (program.exitCode !== null || Date.now() > deadline)
        throw new Error(`${command} did not start.\n${said}`);
      await sleep(100);
    }
    return program;
  }
}

function signal(program: ChildProcess | undefined, name: NodeJS.Signals): void {
  if (program?.pid && program.exitCode === null && program.signalCode === null)
    process.kill(-program.pid, name);
}
