// A real X server with a window manager, and a second output that can be plugged in and pulled out.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 256000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 4096 2160
  EndSubSection
EndSection
`;

export class TwoDisplays {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'spellwarden-x-'));
  children = [];
  env = { XDG_SESSION_TYPE: 'x11' };

  async start() {
    const [config, log] = ['xorg.conf', 'xorg.log'].map((name) => path.join(this.folder, name));
    fs.writeFileSync(config, CONFIG);
    // The server finds a free display, and prints its number when it is ready.
    const options = ['-displayfd', '1', '-config', config, '-logfile', log, '-noreset', '-nolisten', 'tcp'];
    this.env.DISPLAY = `:${await this.launch('Xorg', options)}`;
    // A dummy output counts as connected only once it has been lit and then looked at.
    for (const output of ['DUMMY1', 'DUMMY2']) {
      this.xrandr('--addmode', output, '1024x768');
      this.plugIn(output);
      this.xrandr('--query');
      this.unplug(output);
    }
    // Without a window manager Electron is told of no change.
    await this.launch('openbox', ['--sm-disable', '--startup', 'echo ready']);
  }

  plugIn(output = 'DUMMY1', rightOf = 'DUMMY0') {
    this.xrandr('--output', output, '--mode', '1024x768', '--right-of', rightOf);
  }

  unplug(output = 'DUMMY1') {
    this.xrandr('--output', output, '--off');
  }

  async stop() {
    for (const child of this.children.toReversed()) if (child.kill()) await once(child, 'exit');
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  /** Gives the first thing that the program prints. */
  launch(program, args) {
    const env = { ...process.env, ...this.env, XDG_CACHE_HOME: this.folder };
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.children.push(child);
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    return new Promise((resolve, reject) => {
      child.stdout.once('data', (text) => resolve(`${text}`.trim()));
      child.once('exit', () => reject(new Error(`${program} did not start.\n${complaints}`)));
    });
  }

  xrandr(...args) {
    execFileSync('xrandr', args, { env: { ...process.env, ...this.env } });
  }
}
