// A creature's stat block, as Markdown: its own text, or else its sheet set out as the game asks.
import { attempt } from '../../base/refusal';
import { capitalized, folded, listed } from '../../base/words';
import { termOf, valueOf } from '../../dice/evaluate';
import type { Expression } from '../../dice/fields';
import { nameKey, type Scope } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import type { Trait } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { escaped, labelled, paragraphs } from '../../library/intake/markdown';
import type { Attack, Character } from '../../model/character';
import { isHazard } from '../../model/people';
import type { ActionDesign } from '../../model/steps';
import { isVolley } from '../moves';
import { namedIn, ownActionsOf, type Named } from '../rulebook';
import { scopeOf } from '../stats';
import { readsToHit } from '../to-hit';
import { asParagraph } from './passages';
import { powersInWords, stepsInWords, triggerInWords } from './steps';

/** One of the party has a sheet for that, and a foe who is only a name has nothing to set out. */
export const hasStatBlock = ({ system }: Game, character: Character): boolean =>
  !isHazard(character) &&
  (character.statBlock !== '' ||
    (!!system.statBlock &&
      character.side !== 'party' &&
      character.attacks.length + Object.keys(character.actions ?? {}).length > 0));

function scoresIn(traits: readonly Trait[], keys: readonly string[]): string {
  const scores = keys.flatMap((key) => traits.find((one) => one.key === nameKey(key)) ?? []);
  const rows = [scores.map(({ key }) => key.toUpperCase()), scores.map(() => ':-:'), scores.map(({ shown }) => shown)];
  return scores.length > 0 ? rows.map((cells) => `| ${cells.map(escaped).join(' | ')} |`).join('\n') : '';
}

/** Those of the stats and sections that the creature has been given. Under Saves, “Wisdom save” is “Wisdom”. */
function givenIn(traits: readonly Trait[], { sheet }: Character, label: string, names: readonly string[]): string {
  const wanted = names.map(nameKey);
  const bare = (name: string) =>
    name.replace(/ (\S+)$/, (all, word: string) => (folded(label).startsWith(word) ? '' : all));
  return traits
    .filter(({ key, section = '' }) => key in sheet && (wanted.includes(key) || wanted.includes(nameKey(section))))
    .map(({ name, value, shown }) => (typeof value === 'string' ? shown : `${bare(name)}\u00a0${shown}`))
    .join(', ');
}

/** Empty if none of its formulas comes to anything. */
function filled(template: string, scope: Scope): string {
  const parts = template.split(/\{([^{}]+)\}/).map((part, at) => {
    const result = at % 2 === 1 && attempt(() => valueOf(part, scope));
    return !result ? part : result.ok && typeof result.value !== 'object' ? result.value : '';
  });
  return parts.length === 1 || parts.some((part, at) => at % 2 === 1 && part) ? parts.join('') : '';
}

const feature = (name: string, ...sentences: (string | undefined)[]) =>
  `***${escaped(name)}.*** ${escaped(sentences.filter(Boolean).join(' '))}`;

function attackIn(game: Game, scope: Scope, { name, toHit, damage, type, and = [], do: riders, text }: Attack): string {
  const dice = (formula: Expression) => {
    const term = attempt(() => notationOf(termOf(formula, scope)));
    return term.ok ? term.value : `${formula}`;
  };
  const parts = [...(damage ? [{ damage, type }] : []), ...and].map((part) =>
    [dice(part.damage), part.type, 'damage'].filter(Boolean).join(' '),
  );
  const own = toHit ? `${dice(toHit).replace(/^1?d20(?=[-+]\d+$)/, '')} to hit` : 'Always hits';
  const roll = readsToHit(game.system) ? own : 'An attack';
  const blow = parts.length > 0 ? `, for ${listed(parts)}` : '';
  return feature(name, `${roll}${blow}.`, text ?? asParagraph(stepsInWords(riders, game.system)));
}

export function limitOf({ uses, refills, recharge }: ActionDesign): string | undefined {
  if (recharge) return `recharge ${recharge}${recharge < 6 ? '–6' : ''}`;
  if (uses === undefined) return undefined;
  return refills ? `${uses} per ${refills}` : `${uses} in all`;
}

function actionIn({ system }: Game, action: Named<ActionDesign>): string {
  const limit = limitOf(action);
  const name = limit ? `${action.name} (${limit})` : action.name;
  return feature(name, action.text ?? asParagraph(stepsInWords(action.do, system)));
}

const section = (heading: string, features: string[]) =>
  features.length > 0 ? [`### ${escaped(heading)}`, ...features] : [];

export function statBlockOf(game: Game, character: Character): string {
  const { system } = game;
  if (character.statBlock || !system.statBlock) return character.statBlock;
  const { scores = [], lines = {} } = system.statBlock;
  const traits = system.traits(game, character);
  const scope = scopeOf(game, character);
  const facts = Object.entries(lines).map(([label, line]) =>
    labelled(label, Array.isArray(line) ? givenIn(traits, character, label, line) : filled(line, scope)),
  );
  const actions = namedIn(ownActionsOf(game, character)).filter(({ hidden }) => !hidden);
  const volleys = actions.filter((one) => isVolley(one) && !one.menu);
  const menus = Map.groupBy(
    actions.filter((one) => !volleys.includes(one)),
    ({ menu }) => menu,
  );
  const inMenu = (menu: string | undefined) => (menus.get(menu) ?? []).map((one) => actionIn(game, one));
  const standing = [
    ...powersInWords({ modifiers: character.modifiers }, system).map((one) => escaped(capitalized(asParagraph([one])))),
    ...(character.triggers ?? []).map(({ name, ...trigger }) => {
      const words = trigger.text ?? asParagraph(triggerInWords(trigger, system));
      return name ? feature(name, words) : escaped(words);
    }),
  ];
  return paragraphs([
    scoresIn(traits, scores),
    facts.filter(Boolean).join('  \n'),
    ...section('Actions', [
      ...volleys.map((one) => actionIn(game, one)),
      ...character.attacks.map((one) => attackIn(game, scope, one)),
      ...inMenu(undefined),
    ]),
    ...[...menus.keys()].flatMap((menu) => (menu ? section(capitalized(menu), inMenu(menu)) : [])),
    ...section('Runs by itself', standing),
  ]);
}
