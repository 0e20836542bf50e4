// An item's description as plain text. Foundry fills in its `[[…]]` as it shows it, and so does this.
import { DAMAGE_TYPES } from '../../block';
import { at, listOf, wordsOf, type Fields } from '../fields';
import { SKILLS, systemOf, type Figures } from './figures';
import { abilityName, eitherOf, rollsOf, usesOf, type Rolls } from './rolls';

const DICE = /\b\d*d\d+(?: ?[+-] ?\d+)?/;
const TYPE = new RegExp(`\\b(?:${DAMAGE_TYPES})\\b`);

/** Older monsters have their rules in a secret part, and then a summary for the players. */
function withoutSummary(html: string): string {
  const [, rules, summary = ''] = /^\s*<section class="secret"[^>]*>(.*?)<\/section>(.*)$/s.exec(html) ?? [];
  const addsNothing = (wordsOf(summary).match(/\d+/g) ?? []).every((number) => rules?.includes(number));
  return rules && addsNothing ? rules : html.replace(/<section[^>]*>\s*<p>\s*<strong>Foundry Note.*?<\/section>/gs, '');
}

function lookedUp(path: string, system: Fields, use: Fields, { dc, healing }: Rolls, actor: Figures): string {
  if (path === 'name') return actor.name.toLowerCase();
  if (/^save\.dc/.test(path)) return `${dc}`;
  if (path === 'healing.formula') return healing;
  if (path === 'resources.legact.label') return '';
  if (path === 'target.affects.labels.statblock')
    return at(use, 'target.template.type') ? 'each creature' : 'one creature';
  const own = wordsOf(at(use, path)) || wordsOf(at(system, path.replace(/^item\./, '')));
  return own === 'ft' ? 'feet' : own || wordsOf(actor.valueAt(path));
}

function filledIn(command: string, options: string, system: Fields, actor: Figures): string {
  const option = (key: string) => new RegExp(`\\b${key}=(\\S+)`).exec(options)?.[1];
  const words = options.split(' ').filter((word) => !word.includes('='));
  const uses = usesOf(system).map((use) => ({ use, rolls: rollsOf(system, use, actor) }));
  const named = uses.find(({ use }) => use._id !== undefined && use._id === option('activity'));
  const having = (part: keyof Rolls) => (named ?? uses.find(({ rolls }) => rolls[part]))?.rolls;
  const { use = {}, rolls = rollsOf(system, use, actor) } = named ?? uses[0] ?? {};
  const dc = option('dc') ?? words.find((word) => /^\d+$/.test(word));
  const ability = abilityName(option('ability') ?? words[0]);
  const saves = eitherOf(option('ability')?.split(/[/|]/) ?? words);
  const dice = DICE.exec(options)?.[0] ?? words.find((word) => /^\d+$/.test(word));
  switch (command) {
    case 'lookup':
      return lookedUp(words[0]?.slice(1) ?? '', system, use, having('save') ?? rolls, actor);
    case '/attack': {
      const [bonus] = /^[+-]?\d+/.exec(options) ?? [];
      const attack = having('attack')?.attack ?? '';
      if (!words.includes('extended')) return bonus ?? attack.replace(/.*: /, '');
      const [reach, near, far] = ['reach', 'value', 'long'].map((key) => wordsOf(at(system, `range.${key}`)));
      const range = /Ranged/.test(attack) && near && `range ${wordsOf([near, far], '/')} ft.`;
      return `${attack}, ${wordsOf([/Melee/.test(attack) && `reach ${reach || 5} ft.`, range], ' or ')}`.replace(
        /[., ]+$/,
        '',
      );
    }
    case '/damage': {
      const own = dice && wordsOf([dice, TYPE.exec(options)?.[0], 'damage'], ' ');
      const damage = own ?? having('damage')?.[option('attackMode') === 'twoHanded' ? 'twoHanded' : 'damage'] ?? '';
      return words.includes('extended') ? `Hit: ${damage}` : damage;
    }
    case '/heal':
    case '/healing':
      return dice ?? having('healing')?.healing ?? '';
    case '/save':
      return `DC ${dc ? actor.total(dc) : (having('save')?.dc ?? '')} ${saves || (having('save')?.save ?? '')}${option('format') === 'long' ? ' saving throw' : ''}`;
    case '/check':
    case '/skill': {
      const check = (named ?? uses.find((one) => one.use.check))?.use.check;
      const against = dc
        ? actor.total(dc)
        : at(check, 'dc.calculation')
          ? actor.dc(at(check, 'dc.calculation'))
          : at(check, 'dc.formula');
      const keys = [option('skill'), ...words, ...listOf(at(check, 'associated'))].map((one) => wordsOf(one));
      const skill = Object.entries(SKILLS).find((names) => names.some((one) => keys.includes(one)))?.[1];
      return wordsOf(
        [
          against && `DC ${wordsOf(against)}`,
          ability || abilityName(at(check, 'ability')),
          skill && `(${skill})`,
          option('format') === 'long' && 'check',
        ],
        ' ',
      );
    }
    case '/item':
      return (
        wordsOf(actor.items.find((item) => at(item, '_id') === options.split('.')[1])) ||
        options.replace(/ activity=.*/, '')
      );
    default:
      return options.replace(/#.*/, '');
  }
}

export function descriptionOf(item: unknown, actor: Figures): string {
  const system = systemOf(item);
  const html = at(system, 'description.value');
  const plain = withoutSummary(typeof html === 'string' ? html : '')
    .replace(
      /\[\[ ?(\/?\w*) ?([^\]]{0,300})\]\](?:\{([^}]{0,200})\})?/g,
      (_, command: string, options: string, label?: string) =>
        label && command !== 'lookup' ? label : filledIn(command, options, system, actor) || (label ?? ''),
    )
    .replace(/[@&][\w;]+\[[^\]]{0,300}\]\{([^}]{0,200})\}/g, '$1')
    .replace(/&(?:amp;)?Refer+ence\[(?:\w+=)?(\w+)[^\]]{0,300}\]/gi, '$1')
    .replace(/@Embed\[[^\]]{0,300}\]/g, '');
  return wordsOf(plain)
    .replace(/ (?=[.,)])/g, '')
    .replace(/,,|damage damage/g, (twice) => (twice === ',,' ? ',' : 'damage'));
}
