// Prints what the forecast makes of Fifth Edition's budgets (`budgets`), or of the games' own fights (`samples`).
import { waitingPrompts } from '@shared/engine/waiting';
import { SYSTEMS } from '@shared/games/registry';
import { budgetOf } from '@shared/mechanics/budget';
import { against, classicParty, figuresOf, sampleOf } from './scenes.js';

const LEVELS = [1, 5, 11];
const GROUP_SIZES = [1, 4];
const [CREATURES_TRIED, FIGHTS_EACH] = [5, 40];

const percent = (share) => `${Math.round(100 * share)}%`;
const meanOf = (all, of) => all.reduce((total, one) => total + of(one), 0) / all.length;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(...cells) {
  printRow(...cells, 'Wins', 'Anyone drops', 'Health left', 'Rounds', 'Verdict');
  printRow(...Array(cells.length + 5).fill('-'));
}

const cellsFor = (all) => [
  ...[({ wins }) => wins.chance, ({ anyDrops }) => anyDrops.chance, ({ healthLeft }) => healthLeft].map((of) =>
    percent(meanOf(all, of)),
  ),
  meanOf(all, ({ rounds }) => rounds.mean).toFixed(1),
];

/** Some of the creatures of which so many come nearest to the budget without passing it, from across the alphabet. */
function creaturesFor(bestiary, most, count) {
  const costOf = ({ data }) => data.sheet?.xpvalue ?? 0;
  const cost = Math.max(...bestiary.map(costOf).filter((each) => each * count <= most));
  const alike = bestiary.filter((one) => costOf(one) === cost && one.data.attacks?.length);
  const tried = Math.min(CREATURES_TRIED, alike.length);
  return { cost, names: Array.from({ length: tried }, (_, at) => alike[Math.floor((at * alike.length) / tried)].name) };
}

function budgets() {
  printHead('Level', 'Budget', 'Foes');
  for (const level of LEVELS) {
    const campaign = classicParty(level);
    const bestiary = campaign.library.all('creature');
    for (const { name: grade, most } of budgetOf(campaign, [], () => null).grades) {
      for (const count of GROUP_SIZES) {
        const { cost, names } = creaturesFor(bestiary, most, count);
        const all = names.map((name) => figuresOf(campaign, { ...against({ [name]: count }), fights: FIGHTS_EACH }));
        const verdicts = all.map(({ verdict }, at) => `${names[at]} ${verdict.danger}`).join(', ');
        printRow(level, `${grade}, ${most} XP`, `${count} of ${cost} XP`, ...cellsFor(all), verdicts);
      }
    }
  }
}

function play(campaign, command) {
  campaign.run({ ...command, anyway: true });
  for (let [prompt] = waitingPrompts(campaign); prompt; [prompt] = waitingPrompts(campaign))
    campaign.run({ type: 'answer', prompt: prompt.id });
}

/** Each sample as it stands. Then its party, rested, meets each of the game's encounters and own creatures. */
function samples() {
  printHead('Game', 'Fight');
  for (const { id, name: game, encounters = [], bestiary = [] } of SYSTEMS.filter((one) => one.encounters?.length)) {
    const campaign = sampleOf(id);
    const print = (name, plan, fights) => {
      const figures = figuresOf(campaign, { ...plan, fights });
      printRow(
        game,
        name,
        ...cellsFor([figures]),
        figures.stalemate.chance >= 0.5 ? 'stalemate' : figures.verdict.danger,
      );
    };
    print('The sample', {}, 100);
    play(campaign, { type: 'end' });
    const others = Object.values(campaign.state.characters).filter(({ side }) => side !== 'party');
    play(campaign, { type: 'remove', ids: others.map((one) => one.id) });
    play(campaign, { type: 'rest', seconds: 8 * 3600 });
    for (const { name, data } of encounters) print(name, { encounters: [data] }, 60);
    for (const { name, data } of bestiary)
      if ((data.side ?? 'foe') === 'foe') print(`${name} × 2`, against({ [name]: 2 }), 20);
  }
}

for (const part of process.argv.slice(2)) ({ budgets, samples })[part]();
