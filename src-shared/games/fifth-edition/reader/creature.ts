// A stat block as a creature of the game, with an account of what will run and what stays text.
import { LIMITS } from '../../../base/limits';
import type { JsonObject } from '../../../base/schemas';
import { nameKey } from '../../../dice/formula';
import type { Item, Mark } from '../../../library/intake/batch';
import type { ActionDesign, Steps, Trigger } from '../../../model/steps';
import { armedWith } from './armed';
import type { Casting, Feature, Section, StatBlock } from './block';
import { combined } from './castings';
import { defencesOf } from './defences';
import { figuresOf } from './figures';
import { lairOf } from './lairs';
import { inMarkdown } from './markdown';
import { markOf } from './marks';
import { deedOf, usageOf, volleyDeed, type Deed } from './prose/actions';
import { attacksIn, type ReadAttack } from './prose/attacks';
import { auraOf } from './prose/auras';
import { damageStep } from './prose/consequences';
import { deathOf } from './prose/deaths';
import { objectionsTo } from './prose/eligibility';
import { withIt } from './prose/pronouns';
import { reminderOf } from './prose/reminders';
import { byHand, quoted } from './prose/sentences';
import { castingIn } from './prose/spellcasting';
import { traitOf } from './prose/traits';
import { asStored } from './stored';

export interface Conversion {
  item: Item;
  marks: Mark[];
}

/** A trait's button is pressed when its moment comes, as a reaction's is. */
const TAKES: Partial<Record<Section, string>> = { traits: 'reaction', bonus: 'bonus action', reactions: 'reaction' };

const MENUS: Partial<Record<Section, string>> = {
  traits: 'Traits',
  bonus: 'Bonus',
  reactions: 'Reactions',
  legendary: 'Legendary',
  mythic: 'Mythic',
};

const bareName = ({ name }: Feature) => (name.replace(/ ?\(.*/, '') || name).slice(0, 100);

/** Plain text cannot show that the breaths after "one of the following" are part of it. */
function gathered(features: readonly Feature[]): Feature[] {
  const all: Feature[] = [];
  for (const feature of features) {
    const last = all.at(-1);
    const kind = last && /^[^\n]*one of the following (\w+)[^\n.]*[.:](?:\n|$)/.exec(last.text)?.[1];
    const isOption =
      last && kind && last.section === feature.section && feature.name.toLowerCase().endsWith(kind.replace(/s$/, ''));
    if (isOption) last.text += `\n${feature.name}. ${feature.text}`;
    else all.push({ ...feature });
  }
  return all;
}

/** An attack with a limit is an action, since only those count their uses. */
function limitedDeed(attack: ReadAttack, left: string[]): Deed {
  const { toHit, damage, type, and = [], tags, do: riders = [], missed, mostHealth } = attack;
  const blow = damage
    ? damageStep([{ damage, ...(type && { type }) }, ...and.map((one) => ({ ...one, damage: `${one.damage}` }))], {
        tags,
      })
    : [];
  const then = { Hit: [...blow, ...riders], ...(missed && { Miss: missed }) };
  return {
    steps: [...objectionsTo('', mostHealth), { check: 'attack', dice: toHit, tags, overrule: true, then }],
    left,
    targets: 1,
  };
}

function actionOf(feature: Feature, { steps, targets, aim }: Deed): ActionDesign {
  const { section, name, text } = feature;
  const { cost, ...limit } = usageOf(name);
  const isLegendary = section === 'legendary' || section === 'mythic';
  const isOnce = isLegendary && /can't take this action again until the start/.test(text);
  const payment: Steps = isLegendary
    ? [{ spend: cost, pool: 'legendary_actions' }]
    : section === 'reactions'
      ? [{ effect: 'Reacted', who: 'actor', if: 'round' }]
      : [];
  return {
    text: quoted(feature.written ?? text),
    ...(targets && { targets }),
    ...(aim && { aim }),
    ...(isOnce ? { uses: 1, refills: 'turn' } : limit),
    ...(MENUS[section] && { menu: MENUS[section] }),
    ...(TAKES[section] && { takes: TAKES[section] }),
    ...(section === 'legendary' && { between: `legendary_actions >= ${cost}` }),
    ...(section === 'reactions' && { tags: ['reaction'] }),
    do: [...payment, ...steps],
  };
}

/** The legendary action's own sentence on this is carried out by its limit. */
const AGAIN =
  /\s*(?:Failure or Success: )?(?:The [\w -]+|It|S?[Hh]e|They) can't take this action again until the start of \w+ next turn\./;

export function creatureOf(block: StatBlock): Conversion {
  const { sheet, ...figures } = figuresOf(block);
  const defences = defencesOf(block);
  const asWritten = gathered(block.features);
  const all = asWritten.map((one) => ({ ...one, text: withIt(one.text), written: one.text }));
  const features = all.filter(({ section }) => section !== 'lair');
  const named = features.filter(({ name }) => name);
  const usual = named.flatMap((one) => traitOf(one) ?? []);
  const deaths = new Map(named.map((one) => [one, deathOf(one, block.name, usual)]));
  const lastActs = [...deaths.values()].flatMap((one) => one?.lastAct ?? []);
  const traits = new Map(named.map((one) => [one, traitOf(one, lastActs) ?? deaths.get(one) ?? auraOf(one)]));
  const known = [...defences.traits, ...traits.values()].filter((one) => one !== undefined);

  const isPlain = ({ section, name }: Feature) => section === 'actions' && Object.keys(usageOf(name)).length === 1;
  const isMagical = (one: Feature) =>
    Boolean(one.isMagical) || (isPlain(one) && known.some((trait) => trait.isMagical));
  const readings = new Map(
    named.map((one) => [
      one,
      one.section === 'traits' ? undefined : attacksIn(bareName(one), one.text, isMagical(one)),
    ]),
  );
  const { attacks, ...armed } = armedWith(named.filter(isPlain).flatMap((one) => readings.get(one)?.attacks ?? []));

  const marks: Mark[] = [...defences.marks];
  const actions: Record<string, ActionDesign> = Object.fromEntries(
    known.flatMap((one) => Object.entries(one.actions ?? {})),
  );
  const deeds = new Map<string, Deed>();
  const reminders: Trigger[] = [];
  const castings: [string, Casting][] = [];
  for (const feature of features) {
    const { section } = feature;
    const text = feature.text.replace(AGAIN, '');
    const name = bareName(feature);
    const mark = (isWhole: boolean) => marks.push({ name, runs: isWhole ? 'all' : 'part' });
    if (!name) continue;

    const [trait, reading, usage] = [traits.get(feature), readings.get(feature), usageOf(feature.name)];
    const casting = !trait && !reading && castingIn(text, block, Number(usage.uses) || undefined);
    if (trait) mark(!trait.isPartial);
    else if (reading && isPlain(feature)) marks.push(markOf(name, reading.left));
    else if (casting && section !== 'legendary') {
      castings.push([name, casting]);
      mark(true);
    } else {
      const [attack] = reading?.attacks ?? [];
      const deed = attack
        ? limitedDeed(attack, reading?.left ?? [])
        : /^multi-?attack/i.test(name)
          ? volleyDeed(text, attacks)
          : deedOf(name, text, attacks, deeds);
      // A trait's moment is the GM's to see, so its button is never all of it.
      const usable = section === 'traits' && !deed?.targets ? undefined : deed;
      marks.push({ ...markOf(name, usable?.left), ...(usable && section === 'traits' && { runs: 'part' }) });
      reminders.push(...reminderOf(feature, name));
      if (usable && section !== 'legendary') deeds.set(name.toLowerCase(), usable);
      const isCounted = section === 'legendary' || Object.keys(usage).length > 1;
      const key = name in actions ? `${name} (${(MENUS[section] ?? 'other').toLowerCase()})` : name;
      if (usable ?? isCounted)
        actions[key] = actionOf(feature, usable ?? { steps: byHand([feature.written.replace(AGAIN, '')]), left: [] });
    }
  }

  const lair = lairOf(
    all.filter(({ section }) => section === 'lair'),
    (name, text) => {
      const reading = attacksIn(name, text);
      const [attack] = /to hit|Attack Roll/.test(text) ? (reading?.attacks ?? []) : [];
      return attack ? limitedDeed(attack, reading?.left ?? []) : deedOf(name, text, attacks, deeds);
    },
  );
  marks.push(...lair.marks);

  const magic = combined(castings, block.casting, Number(sheet.proficiency ?? 2));
  for (const mark of marks) if (magic.outvoted.includes(mark.name)) mark.runs = 'part';
  for (const { name } of block.asides ?? []) marks.push({ name, runs: 'text' });

  const legendary = features.filter(({ section }) => section === 'legendary');
  const [, uses, taken] = /Uses: (\d)|take (\d) legendary/i.exec(legendary.map(({ text }) => text).join(' ')) ?? [];
  const words = known.flatMap((one) => one.feature ?? []);
  const { spells, innate } = magic;
  const merged = (parts: (object | undefined)[]) => Object.assign({}, ...parts) as JsonObject;
  const maxima = merged([
    ...known.map((one) => one.pools),
    magic.slots,
    legendary.length > 0 ? { legendary_actions: Number(uses ?? taken ?? 3) } : {},
  ]);
  const data = {
    ...figures,
    sheet: asStored(
      merged([
        sheet,
        defences.lists,
        ...known.map((one) => one.stats),
        magic.stats,
        words.length > 0 ? { features: words.join(', ') } : {},
      ]),
    ),
    maxima: Object.fromEntries(Object.entries(maxima).map(([pool, most]) => [nameKey(pool), most])),
    attacks,
    actions,
    modifiers: [...defences.modifiers, ...known.flatMap((one) => one.modifiers ?? []), ...armed.modifiers],
    triggers: [...known.flatMap((one) => one.triggers ?? []), ...reminders, ...armed.triggers, ...lair.triggers],
    spells,
    innate,
    statBlock: inMarkdown({ ...block, features: asWritten }).slice(0, LIMITS.note),
  };
  const tags = [sheet.creature_type, sheet.cr && `CR ${sheet.cr as string}`, legendary.length > 0 && 'legendary'];
  const item: Item = {
    kind: 'creature',
    name: block.name,
    tags: tags.filter((tag) => typeof tag === 'string'),
    data,
  };
  return { item, marks };
}
