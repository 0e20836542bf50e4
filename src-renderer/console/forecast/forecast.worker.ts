// Plays forecasts away from the page. It is handed copies and has no way to main, so it can change and reveal nothing.
import '../jitless';
import { SYSTEMS } from '@shared/games/registry';
import { Jobs } from './jobs';
import type { Order } from './messages';

const jobs = new Jobs(SYSTEMS, (answer) => postMessage(answer));

// A message to itself lets orders in between two spells, without the 4 ms that a timer would lose.
const { port1, port2 } = new MessageChannel();
let isDue = false;

function goOn(): void {
  if (isDue || !jobs.isBusy) return;
  isDue = true;
  port2.postMessage(null);
}

port1.onmessage = () => {
  isDue = false;
  jobs.playASpell();
  goOn();
};

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  jobs.take(data);
  goOn();
});
