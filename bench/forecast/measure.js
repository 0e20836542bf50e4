// Times one forecast in a process of its own, and prints the figures: `GAME` for its sample, or `ogres TIMES`.
import { Forecast } from '@shared/features/forecast/forecast';
import { SYSTEMS } from '@shared/games/registry';
import { against, classicParty, requestFor, sampleOf } from './scenes.js';

const [WARM_UP_MS, TIMED_MS] = [1500, 1500];

/** The processor's time for this thread, which others' work on the machine changes least. */
function now() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function playFor(forecast, ms) {
  const began = now();
  let [fights, rounds] = [0, 0];
  for (; now() - began < ms; fights++) rounds += forecast.step().rounds;
  const took = now() - began;
  return { perSecond: (1000 * fights) / took, perRound: took / rounds };
}

const [scene, times] = [process.argv[2], Number(process.argv[3])];
const request =
  scene === 'ogres' ? requestFor(classicParty(5, times), against({ Ogre: 4 * times })) : requestFor(sampleOf(scene));
const began = now();
const forecast = new Forecast(request, SYSTEMS);
forecast.step();
const first = now() - began;
playFor(forecast, WARM_UP_MS);
console.log(JSON.stringify({ first, ...playFor(forecast, TIMED_MS) }));
