// What one of a creature's actions does, where that is no attack of its own.
import type { Attack } from '../../../../model/character';
import type { ActionDesign, Steps } from '../../../../model/steps';
import { abilityOf } from '../block';
import { afflictionIn } from './afflictions';
import { AMOUNT, formulaOf } from './amounts';
import { objectionsTo } from './eligibility';
import { asClause } from './fragments';
import { volleyIn, withMakes } from './multiattack';
import { leftOf, saveIn, saveSteps } from './saves';
import { byHand, quoted, sentencesOf, type Reading } from './sentences';

export type Deed = Reading & Pick<ActionDesign, 'targets' | 'aim'>;

/** How an action's text opens: “The brute”, “It”, or the name of one person. */
const DOER = "(?:The [\\w' -]+|It|\\p{Lu}[\\p{L}'-]+(?: \\p{Lu}[\\p{L}'-]+)*)";
const BORROWS = new RegExp(`^${DOER} uses (?:its )?([^.]+)\\.$`, 'u');
const CHECKS = new RegExp(`^${DOER} makes an? \\w+ \\((\\w+)\\) check\\.$`, 'u');
const STRIKES = new RegExp(
  `^(?:(?:The|It) (?:[^.]* )?|${DOER} )makes (?:one|two|three|an?) [^.]*(?:attack|strike)`,
  'u',
);

/** A limit on uses and a cost, from the brackets after a name. */
export function usageOf(name: string): Pick<ActionDesign, 'recharge' | 'uses' | 'refills'> & { cost: number } {
  const cost = Number(/(?:costs |\()(\d) actions/i.exec(name)?.[1] ?? 1);
  const recharge = /recharge ([1-6])/i.exec(name)?.[1];
  const [, uses, per] = /(\d+) ?\/ ?(day|turn|(?:short |long )?rest)/i.exec(name) ?? [];
  if (recharge) return { cost, recharge: Number(recharge) };
  if (/recharges? after/i.test(name)) return { cost, uses: 1, refills: /short/i.test(name) ? 'rest' : 'long rest' };
  if (!uses) return { cost };
  return {
    cost,
    uses: Number(uses),
    refills: /turn/i.test(per ?? '') ? 'turn' : /day|long/i.test(per ?? '') ? 'long rest' : 'rest',
  };
}

/** The words that lead up to a rule are mostly colour, but not these. */
const hasAmount = (sentence: string) => /\dd\d|(?:takes|gains) \d+ [\w ]*(?:damage|hit points)/i.test(sentence);

function savingDeed(name: string, text: string): Deed | undefined {
  const isMagic = /magic/i.test(text);
  const found = saveIn(text, { name }, isMagic);
  if (found?.dc === undefined) return undefined;
  const save = { ...found, always: [...sentencesOf(found.before).filter(hasAmount), ...found.always] };
  const whom = `${save.before} ${save.who}`;
  const isMany = /\b(?:each|any|all|every|up to|creatures|three)\b/i.test(whom);
  return {
    steps: [...objectionsTo(whom), ...saveSteps(save, isMagic)],
    left: leftOf(save),
    targets: isMany ? 'any' : 1,
  };
}

/** "Uses one of the following", each with a name of its own. */
function choosingDeed(text: string): Deed | undefined {
  const [opening = '', ...lines] = text.split('\n');
  const options = lines.flatMap((line) => {
    const [, name, words = ''] = /^(?:\d\. )?(\p{Lu}[\p{L}' -]{2,40})[.:] (.*)/u.exec(line) ?? [];
    return name ? { name, ...(savingDeed(name, words) ?? { steps: byHand([words]), left: [words] }) } : [];
  });
  if (!/following|detailed below/.test(opening) || !options.some((one) => 'targets' in one) || options.length < 2)
    return undefined;
  const then = Object.fromEntries(options.map(({ name, steps }) => [name, steps]));
  const steps: Steps = [{ choose: 'way', label: 'Which', options: Object.keys(then), then }];
  return { steps, left: options.flatMap(({ left }) => left), targets: 'any' };
}

function healingDeed(text: string): Deed | undefined {
  // Anywhere later, “it” may be someone else.
  const sentences = sentencesOf(text.replace(/^It (?=(?:magically )?(?:re)?gains )/, 'The user '));
  const pattern = new RegExp(
    `^The (target|[\\w -]+?) (?:magically )?(?:regains|gains(?= [^.]* temporary hit)) (${AMOUNT}) (temporary )?hit points(.*)`,
    'i',
  );
  const sentence = sentences.find((one) => pattern.test(one));
  const [, who, amount, temporary, rest = ''] = pattern.exec(sentence ?? '') ?? [];
  if (!amount) return undefined;
  const left = [
    ...sentences.slice(0, sentences.indexOf(sentence ?? '')).filter(hasAmount),
    ...(/\w/.test(rest) ? [`…${asClause(rest.replace(/^,? and /, ''), `the ${who}`) ?? sentence}`] : []),
    ...sentences.slice(sentences.indexOf(sentence ?? '') + 1),
  ];
  const healing = { heal: formulaOf(amount), ...(temporary && { temporary: true }) };
  return who === 'target' || / or /.test(who ?? '')
    ? { steps: [healing, ...byHand(left)], left, targets: 1, aim: 'friend' }
    : { steps: [{ ...healing, who: 'actor' }, ...byHand(left)], left };
}

/** "The ape can, with a successful DC 10 Dexterity saving throw, catch it." */
function ownSaveDeed(text: string): Deed | undefined {
  const [, dc, word = ''] = /\bcan, with a successful DC (\d+) (\w+) saving throw, /.exec(text) ?? [];
  const ability = abilityOf(word);
  if (!dc || !ability) return undefined;
  return {
    steps: [{ check: 'save', with: ability, against: Number(dc), then: { Success: byHand([text]) } }],
    left: [text],
  };
}

export function volleyDeed(text: string, attacks: readonly Attack[]): Deed | undefined {
  const volley = volleyIn(text, attacks);
  if (!volley) return undefined;
  const notes = volley.left.length > 0 ? [{ note: quoted(`By hand: ${volley.left.join(' ')}`) }] : [];
  // Only a roll for their number needs a second prompt.
  const again = volley.steps.some((step) => 'roll' in step) ? [{ ask: '{actor}: {action}' }] : [];
  return {
    steps: [...volley.steps.slice(0, -1), ...again, ...notes, ...volley.steps.slice(-1)],
    left: volley.left,
    targets: 'any',
  };
}

/** "Makes one bite attack against a target that it is grappling. If the attack hits, the target is swallowed." */
function swallowingDeed(text: string, attacks: readonly Attack[]): Deed | undefined {
  const [, opening = '', rest = ''] =
    /^((?:The|It) [^.]*attack[^.]*\.) If the attack hits, (?:[^.,]*damage, )?(.*)/s.exec(text) ?? [];
  const gulp = afflictionIn(rest);
  const bite = attacks.find(({ name }) => opening.toLowerCase().includes(name.toLowerCase()));
  if (!gulp || !bite) return undefined;
  const { toHit, damage, type, and, tags } = bite;
  const then = { Hit: [{ damage, type, tags, ...(and && { and }) }, ...gulp.steps] };
  return {
    steps: [{ note: quoted(opening) }, { check: 'attack', dice: toHit, tags, overrule: true, then }],
    left: gulp.left,
    targets: 1,
  };
}

/** "The lich uses its Paralyzing Touch." */
function borrowedDeed(text: string, attacks: readonly Attack[], earlier: ReadonlyMap<string, Deed>): Deed | undefined {
  const [first = '', ...left] = sentencesOf(text);
  const name = BORROWS.exec(first)?.[1]?.toLowerCase();
  const attack = attacks.find((one) => one.name.toLowerCase() === name);
  const deed = attack ? { steps: [{ attacks: [attack.name] }], left: [], targets: 1 } : earlier.get(name ?? '');
  return deed && { ...deed, steps: [...deed.steps, ...byHand(left)], left: [...deed.left, ...left] };
}

export function deedOf(
  name: string,
  text: string,
  attacks: readonly Attack[],
  earlier: ReadonlyMap<string, Deed>,
): Deed | undefined {
  const isVolley = sentencesOf(text).length <= 3 && STRIKES.test(withMakes(text));
  const check = CHECKS.exec(text)?.[1]?.toLowerCase();
  if (check === 'perception')
    return { steps: [{ roll: 'd20 + perception', as: 'noticed', label: 'Perception' }], left: [] };
  return (
    choosingDeed(text) ??
    swallowingDeed(text, attacks) ??
    savingDeed(name, text) ??
    ownSaveDeed(text) ??
    (isVolley ? volleyDeed(text, attacks) : undefined) ??
    borrowedDeed(text, attacks, earlier) ??
    healingDeed(text)
  );
}
