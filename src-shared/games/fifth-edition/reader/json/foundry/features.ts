// An item as a trait or an action. Where its text lacks the numbers, or is not English, the words that a book would
// print are made from its fields.
import type { Feature, Section } from '../../block';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from '../fields';
import { descriptionOf } from './description';
import { has, systemOf, type Figures } from './figures';
import { rollsOf, usesOf } from './rolls';

const ACTIVATIONS: Record<string, Section> = {
  action: 'actions',
  bonus: 'bonus',
  reaction: 'reactions',
  legendary: 'legendary',
  mythic: 'mythic',
  lair: 'lair',
};

/** Of an item or an activity. `period` is Foundry's word, such as `sr` for a short rest. */
export function allowanceOf(holder: Fields, actor: Figures): { uses: number; period: string; recharge?: number } {
  const { max, per, recovery } = fieldsOf(holder.uses);
  const [first] = listOf(recovery);
  const period = wordsOf(at(first, 'period') ?? per);
  const recharge = numberOf(period === 'recharge' ? (at(first, 'formula') ?? 6) : at(holder, 'recharge.value'));
  return { uses: actor.total(max), period, ...(recharge && { recharge }) };
}

function limitOf(system: Fields, use: Fields, actor: Figures): string {
  const {
    uses = 0,
    period = '',
    recharge,
  } = [system, usesOf(system).length > 1 && use.type === 'cast' ? {} : use]
    .map((one) => allowanceOf(one, actor))
    .find((one) => one.recharge ?? one.uses) ?? {};
  const cost = numberOf(at(use, 'activation.value') ?? at(use, 'activation.cost')) ?? 1;
  if (recharge) return `Recharge ${recharge}${recharge < 6 ? '-6' : ''}`;
  if (at(use, 'activation.type') === 'legendary') return cost > 1 ? `Costs ${cost} Actions` : '';
  return uses > 0 ? `${uses}/${period === 'sr' ? 'Short Rest' : /turn/.test(period) ? 'Turn' : 'Day'}` : '';
}

function madeFrom(system: Fields, actor: Figures): { attack: string; save: string } {
  const all = usesOf(system).map((use) => ({ use, ...rollsOf(system, use, actor) }));
  const [strike, saved] = [all.find((one) => one.attack), all.find((one) => one.save && one.dc)];
  const hit = wordsOf([strike?.damage, strike?.twoHanded && `or ${strike.twoHanded} if used with two hands`]);
  const who =
    at(saved?.use, 'target.template.type') ??
    /cone|line|sphere|radius|cube|cylinder/.exec(wordsOf(at(system, 'target.type')));
  const failure =
    saved?.damage && saved !== strike
      ? ` Failure: ${saved.damage}.${at(saved.use, 'damage.onSave') === 'none' ? '' : ' Success: Half damage.'}`
      : '';
  return {
    attack: strike ? `${strike.attack}.${hit && ` Hit: ${hit}.`}` : '',
    save: saved
      ? `${saved.save} Saving Throw: DC ${saved.dc}${strike ? '' : who ? ', each creature in its area' : ', one creature'}.${failure}`
      : '',
  };
}

export function featureOf(item: unknown, actor: Figures): Feature {
  const system = systemOf(item);
  const [use = {}] = usesOf(system);
  const written = descriptionOf(item, actor);
  const { attack, save } = madeFrom(system, actor);
  const tellsAttack = /\d to hit|Attack(?: Roll)?: ?[+-]\d/.test(written);
  const tellsSave = /DC \d/.test(written) && /saving throw/i.test(written);
  // A save whose outcome only the text has cannot run, and there it is told well enough.
  const made =
    tellsAttack || (tellsSave && at(item, 'type') !== 'weapon')
      ? ''
      : wordsOf([attack, !tellsSave && /Failure/.test(save) && save], ' ');

  const name = wordsOf(item).replace(`${actor.name} - `, '');
  const resistances = /^legendary resistance/i.test(name) && numberOf(at(actor.system, 'resources.legres.max'));
  const limit = resistances ? `${resistances}/Day` : limitOf(system, use, actor);
  return {
    section: ACTIVATIONS[wordsOf(at(use, 'activation.type'))] ?? (attack ? 'actions' : 'traits'),
    name: limit && !/\(.*(?:\d|recharge)/i.test(name) ? `${name} (${limit})` : name,
    text: wordsOf([made, written, !tellsSave && !made.includes(save) && save], '\n'),
    ...(has(system, 'mgc') && { isMagical: true }),
  };
}
