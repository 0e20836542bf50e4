import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { AppMemory } from '@main/app-memory';
import { networksIn, networkToServe } from '@main/screen/networks';
import { Phones } from '@main/screen/phones';
import { temporaryFile } from '../../support/folder';
import { threeInAFight } from '../../support/game';
import { TestScreen } from './screen';

const REAL = '3c:22:fb:10:20:30';
const TUNNEL = '00:00:00:00:00:00';
const at = (address, mac = REAL, more = {}) => [
  { address, mac, family: 'IPv4', netmask: '255.255.255.0', internal: false, ...more },
];
const served = (interfaces, choices = {}) => networkToServe(networksIn(interfaces), choices)?.address;

describe('the address', () => {
  test.each([
    ['Ethernet 2', at('192.168.56.1', '0a:00:27:00:00:0c')],
    ['以太网 3', at('192.168.56.7', '0a:00:27:00:00:11')],
    ['VMware Network Adapter VMnet8', at('192.168.80.1', '00:50:56:c0:00:08')],
    ['vEthernet (Commutateur par défaut)', at('172.27.96.1', '00:15:5d:01:02:03')],
    ['vEthernet (WSL (Hyper-V firewall))', at('172.19.144.1', '00:15:5d:aa:bb:cc')],
    ['Подключение по локальной сети', at('10.8.0.6', '00:ff:12:34:56:78')],
    ['Büro', at('10.6.0.2', TUNNEL)],
    ['Ethernet 4', at('10.20.0.9', REAL, { netmask: '255.255.255.255' })],
    ['ZeroTier One [8056c2e21c000001]', at('192.168.192.14', '6e:11:22:33:44:55')],
    ['Ethernet', at('169.254.12.9')],
    ['utun4', at('100.101.102.103', TUNNEL)],
    ['docker0', at('172.17.0.1', '02:42:ac:11:00:01')],
    ['lo0', at('127.0.0.1', TUNNEL, { internal: true })],
  ])('of %s is offered after the real network’s, and is never taken unasked', (adapter, addresses) => {
    const offered = networksIn({ [adapter]: addresses, WLAN: at('10.0.0.23') });
    expect(offered.map(({ address }) => address)).toEqual(['10.0.0.23', addresses[0].address]);
    expect(served({ [adapter]: addresses })).toBeUndefined();
  });

  test('may be that of a Hyper-V switch which stands for the real adapter', () => {
    expect(served({ 'vEthernet (External)': at('192.168.1.7') })).toBe('192.168.1.7');
  });

  test('is a network that this computer made only while there is no other', () => {
    const own = { bridge100: at('192.168.64.1', '3e:22:fb:00:00:64') };
    expect(served(own)).toBe('192.168.64.1');
    expect(served({ ...own, en0: at('10.0.0.23') }, { address: '192.168.64.1' })).toBe('10.0.0.23');
  });

  test('stays while it exists, and otherwise keeps to the adapter that the GM chose', () => {
    const both = { en0: at('192.168.1.7'), en5: at('10.0.0.23') };
    expect(served(both, { address: '10.0.0.23' })).toBe('10.0.0.23');
    expect(served(both, { adapter: 'en5', address: '10.0.0.4' })).toBe('10.0.0.23');
    expect(served(both, { adapter: 'utun4', address: '100.64.0.4' })).toBeUndefined();
  });
});

test('with no network the switch stays on, and the server comes up with it, at a new address too', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const folder = dirname(temporaryFile());
  for (const inner of ['player', 'assets']) mkdirSync(join(folder, inner));
  writeFileSync(join(folder, 'player', 'index.html'), 'The page');
  const memory = new AppMemory(folder);
  memory.update({ phones: { isOn: true, address: '192.168.1.7' } });

  let interfaces = {};
  let looked;
  const warnings = [];
  const phones = new Phones({
    ...{ memory, pagesFolder: folder, broadcast: new TestScreen(threeInAFight()).broadcast },
    networkInterfaces: () => interfaces,
    onChanged: () => looked?.(),
    warn: (text) => warnings.push(text),
  });
  onTestFinished(() => phones.change({ isOn: false }));
  async function networkBecomes(next) {
    interfaces = next;
    await new Promise((resolve) => {
      looked = resolve;
      vi.runOnlyPendingTimers();
    });
    return phones.status;
  }

  await phones.follow();
  expect(await networkBecomes({})).toMatchObject({ isOn: true, link: null });
  expect(new AppMemory(folder).read().phones.isOn).toBe(true);

  // The loopback address stands in for the Wi-Fi's, so that the test serves no real network.
  const wifi = { WLAN: at('127.0.0.1') };
  const { link } = await networkBecomes(wifi);
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(warnings).toEqual(['Phones are waiting for a network.', expect.stringContaining('is now 127.0.0.1')]);
  expect(await networkBecomes({})).toMatchObject({ link: null, obstacle: 'Phones are waiting for a network.' });
  expect(await networkBecomes(wifi)).toMatchObject({ link, obstacle: null });
  await expect(phones.change({ address: '192.168.1.7' })).rejects.toThrow('does not have the address');
});
