// The numbers that Foundry works out as it loads an actor, and that its formulas refer to.
import { isFields } from '../../../../../base/schemas';
import { signed } from '../../../../../base/words';
import { abilityOf, modifierOf } from '../../block';
import { at, fieldsOf, numberOf, wordsOf, type Fields } from '../fields';

/** Before version 10 it had another name. */
export const systemOf = (document: unknown): Fields => fieldsOf(at(document, 'system') ?? at(document, 'data'));

export const SKILLS: Record<string, string> = {
  ...{ acr: 'acrobatics', ani: 'animal handling', arc: 'arcana', ath: 'athletics', dec: 'deception', his: 'history' },
  ...{ ins: 'insight', itm: 'intimidation', inv: 'investigation', med: 'medicine', nat: 'nature', prc: 'perception' },
  ...{ prf: 'performance', per: 'persuasion', rel: 'religion', slt: 'sleight of hand', ste: 'stealth' },
  sur: 'survival',
};

/** Older files have a map to true or false for what is now a list. */
export const has = (system: Fields, property: string): boolean =>
  [system.properties, system.components].some((all) =>
    Array.isArray(all) ? all.includes(property) : isFields(all) && all[property] === true,
  );

export const stepsOf = (advancement: unknown): unknown[] =>
  Array.isArray(advancement) ? advancement : Object.values(fieldsOf(advancement));

export class Figures {
  /** The formulas that were asked for, and could not be worked out. */
  readonly unknown = new Set<string>();

  constructor(
    readonly name: string,
    readonly system: Fields,
    readonly items: unknown[],
    readonly proficiency: number,
    private readonly level: number,
  ) {}

  /** Any word but an ability stands for the one that it casts with. */
  modifier(ability: unknown): number {
    const key = abilityOf(wordsOf(ability)) ?? abilityOf(wordsOf(at(this.system, 'attributes.spellcasting')));
    return key ? modifierOf(numberOf(at(this.system, `abilities.${key}.value`)) ?? 10) : 0;
  }

  dc(ability: unknown): number {
    return (
      8 +
      this.proficiency +
      this.modifier(ability) +
      (abilityOf(wordsOf(ability)) ? 0 : this.total(at(this.system, 'bonuses.spell.dc')))
    );
  }

  /** Without its ability. */
  training(times: unknown, ...bonuses: unknown[]): number {
    return Math.floor(this.proficiency * (numberOf(times) ?? 0)) + this.total(...bonuses);
  }

  skill(key: string): number {
    const { value, ability, bonuses } = fieldsOf(at(this.system, `skills.${key}`));
    return this.modifier(ability) + this.training(value, at(bonuses, 'check'));
  }

  /** What `@path` stands for. */
  valueAt(path: string): number | undefined {
    const [group, key = '', part] = path.split('.');
    if (path === 'prof' || path === 'attributes.prof') return this.proficiency;
    if (path === 'details.level') return this.level;
    if (/^attributes\.spell\.?dc$/.test(path)) return this.dc('');
    if (path === 'attributes.spell.attack') return this.proficiency + this.modifier('');
    if (group === 'abilities' && part !== 'value') return part === 'dc' ? this.dc(key) : this.modifier(key);
    if (group === 'skills') return this.skill(key) + (part === 'passive' ? 10 : 0);
    if (group !== 'classes') return numberOf(at(this.system, path));
    return numberOf(this.items.map(systemOf).find((one) => one.identifier === key && one.levels)?.levels);
  }

  /** What a class's or a race's table gives at this level, for `scale.rogue.sneak-attack`. */
  private scaled(path: string): string | undefined {
    const [, owner, name, part] = path.split('.');
    const { advancement, levels } =
      this.items.map(systemOf).find((one) => one.identifier === owner && one.advancement) ?? {};
    const identifierOf = (step: unknown) =>
      at(step, 'configuration.identifier') || wordsOf(at(step, 'title')).toLowerCase().replaceAll(' ', '-');
    const table = at(
      stepsOf(advancement).find((step) => identifierOf(step) === name),
      'configuration.scale',
    );
    const rows = Object.entries(fieldsOf(table)).filter(([from]) => Number(from) <= (numberOf(levels) ?? this.level));
    const { value, number, faces } = fieldsOf(rows.at(-1)?.[1]);
    if (faces) return `${part === 'die' ? '' : wordsOf(number)}d${wordsOf(faces)}`;
    return wordsOf(value) || undefined;
  }

  private filledIn(written: string, modifier: number): string {
    const valueOf = (path: string) =>
      path === 'mod' ? modifier : path.startsWith('scale.') ? this.scaled(path) : this.valueAt(path);
    return written
      .replace(/@(scale\.[\w.-]*\w|[\w.]+)/g, (all, path: string) => `${valueOf(path) ?? all}`)
      .replace(/\[[^\]]*\]|\s/g, '')
      .replace(
        /(max|min)\((-?\d+),(-?\d+)\)/g,
        (_, which: 'max' | 'min', a, b) => `${Math[which](Number(a), Number(b))}`,
      )
      .replaceAll('--', '+');
  }

  /** A sum of dice and products, as "2d6+3". `modifier` is what `@mod` stands for. */
  formula(parts: unknown[], modifier = 0): string {
    const written = parts.map((part) => (typeof part === 'string' || typeof part === 'number' ? part : '')).join('+');
    const dice: string[] = [];
    let flat = 0;
    for (const term of this.filledIn(written, modifier).match(/-?(?:\([^()]*\)|\*-|[^+-])+/g) ?? []) {
      const product = term.split('*').reduce((all, factor) => all * Number(factor), 1);
      if (/^-?\d*d\d+$/.test(term)) dice.push(term.replace(/^d/, '1d'));
      else if (Number.isFinite(product)) flat += Math.floor(product);
      else this.unknown.add(term);
    }
    return dice.length === 0 ? `${flat}` : dice.join('+').replaceAll('+-', '-') + (flat ? signed(flat) : '');
  }

  total(...parts: unknown[]): number {
    const [, dice, flat] = /^(.*d\d+)?(.*)$/.exec(this.formula(parts)) ?? [];
    if (dice) this.unknown.add(dice);
    return Number(flat);
  }
}
