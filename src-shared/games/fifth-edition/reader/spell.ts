// A spell's text as a spell of the game. Each can be cast for its slot, and what it does runs where that can be read.
import { LIMITS } from '../../../base/limits';
import { capitalized, folded } from '../../../base/words';
import type { Item, Mark } from '../../../library/intake/batch';
import type { Steps } from '../../../model/steps';
import { fifthEdition } from '../system';
import type { SpellBlock } from './block';
import type { Conversion } from './creature';
import { needsConcentration, spanIn, spanInWords } from './durations';
import { asParagraphs } from './markdown';
import { markOf } from './marks';
import { COUNT, countOf } from './prose/amounts';
import { growthOf, isGrowthRead, isOfDistance, lengthBySlot, splitAtGrowth } from './prose/growth';
import { byHand, sentencesOf } from './prose/sentences';
import { irregularOf } from './spells/irregular';
import { isRule } from './spells/leftovers';
import { missilesIn } from './spells/missiles';
import { workingOf } from './spells/workings';

const AREA =
  /\b(?:each|any|all|every) (?:other )?(?:creature|humanoid|target)|\bcreatures\b|\bcreature in the area|-foot[- ](?:cone|cube|radius|line|square)/i;

/** How many it takes at its own level, if higher slots take more, and the most that it ever takes. */
function targetsIn(text: string, higher: string): { targets: number | null; basetargets?: number } {
  const [, word] = new RegExp(`(?:up to|or choose) (${COUNT}) (?:\\w+ )?(?:creatures|targets)`, 'i').exec(text) ?? [];
  const most = word ? countOf(word) : undefined;
  if (/(?:one|an) additional (?:\w+ )?(?:creature|humanoid|target|beast)/i.test(higher))
    return { targets: null, basetargets: most ?? 1 };
  return { targets: most ?? (AREA.test(text) && !/spell attack/.test(text) ? null : 1) };
}

/** Concentration is timed by a spell's `duration`, so that can hold only what a clock can count. */
export function timingOf({ duration }: Pick<SpellBlock, 'duration'>) {
  const span = spanIn(duration);
  const concentration = needsConcentration(duration);
  const isUntimed = concentration && !span && /\p{L}/u.test(duration.replace(/^\p{L}+/u, ''));
  return { lasts: span && spanInWords(span), concentration, isUntimed };
}

export const UNTIMED: Mark = { name: 'How long it lasts', runs: 'text' };

/** Shown before a higher slot is spent, and logged once it is. */
function ifHigher(sentences: readonly string[], level: number): Steps {
  const isHigher = level > 0 ? `slot > ${level}` : 'cantrip_dice > 1';
  return byHand(sentences).flatMap((step) =>
    'say' in step
      ? [
          { note: step.say, if: isHigher },
          { ...step, if: isHigher },
        ]
      : [],
  );
}

const NOT_RUN = 'What it does is left to you.';

/** For a spell that only costs its slot and its time. Said before it is cast and after, so that it never seems to have run. */
const leftToGm = (name: string): Steps => [{ note: `By hand: ${NOT_RUN}` }, ...byHand([`${name}. ${NOT_RUN}`])];

export function spellOf(block: SpellBlock): Conversion {
  const { name, level, school, ritual, range, components, castingTime } = block;
  const [text, higher] = splitAtGrowth(block.text);
  const { lasts, concentration, isUntimed } = timingOf(block);
  // Concentration is timed by the spell's own `duration`, and would cut a longer effect short.
  const length = lasts && !concentration ? lengthBySlot(block, higher, lasts) : lasts;
  const missiles = missilesIn(text, higher, level);
  const scaled = growthOf(block, higher);
  const working = workingOf(text, { name, ...(length && { lasts: length }), scaled, missiles });

  const { count = 0, unit = '' } = (/^\d/.test(castingTime) && spanIn(castingTime.replace(/,.*| or .*/, ''))) || {};
  const isOnSelf = /^self$/i.test(range);
  const isOnFriend = /willing|creature you touch|touch a creature/i.test(text);
  const marker: Steps =
    lasts && (isOnFriend || !concentration)
      ? [{ effect: { name, note: `By hand: ${NOT_RUN}` }, for: length, ...(!isOnFriend && { who: 'actor' }) }]
      : [];
  const idle = { aim: isOnFriend ? 'friend' : isOnSelf ? 'self' : 'nobody', do: [...marker, ...leftToGm(name)] };
  const head = {
    ...{
      level,
      school,
      ritual,
      concentration,
      range: range.slice(0, LIMITS.name),
      components: components.replace(/ ?\(.*/, '').slice(0, LIMITS.name),
    },
    castingtime: capitalized(
      castingTime.toLowerCase().replace(/^1 (?=action|bonus|reaction)|,.*| or ritual| ?\(.*/g, ''),
    ).slice(0, LIMITS.name),
    minutes: count * ({ minute: 1, hour: 60 }[unit] ?? 0),
    duration: lasts ?? (concentration ? '' : block.duration.slice(0, LIMITS.name)),
  };
  const aim = {
    ...head,
    ...(missiles ? { targets: null } : targetsIn(text, higher)),
    ...(working?.aim && { aim: working.aim }),
    ...(working?.hasOwnWards && { ownwards: true }),
  };
  const unread = sentencesOf(higher).filter((one) => !isGrowthRead(one, { ...aim, do: working?.steps ?? marker }));
  // The sentence is told whole, so the GM must not add its dice a second time.
  const hasGrown = /\dd\d/.test(unread.join()) && /@slot/.test(JSON.stringify(working?.steps ?? []));
  const grown = ifHigher(hasGrown ? [...unread, 'The roll has grown with the slot already.'] : unread, level);
  // Its save is rolled, but nothing comes of a failure.
  const reminders = working?.left.includes('…') ? [...grown, ...leftToGm(name)] : grown;
  // The plain fields run only on a hit or a failed save, and a reminder is for every cast.
  const doing =
    working && (reminders.length === 0 && working.fields ? working.fields : { do: [...reminders, ...working.steps] });
  const data = { ...aim, ...(doing ?? idle) };
  const material = /\((.*)\)/.exec(components)?.[1];
  const trigger = /, (which .*)/.exec(castingTime)?.[1];
  const description = asParagraphs(
    [
      block.text,
      isUntimed && `Duration: ${block.duration}`,
      trigger && `Casting time: ${castingTime}`,
      material && `Material: ${material}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
  // With nothing else to name, what stays text is whatever was left.
  const rules = working?.left.filter((one) => isRule(one) || working.left.includes('…'));
  const left = rules && [...rules, ...unread.filter((one) => !isOfDistance(one))];
  const mark = markOf('What it does', left);
  const tags = [level > 0 ? `level ${level}` : 'cantrip', school, ...block.classes]
    .filter(Boolean)
    .map((tag) => tag.toLowerCase());
  const item: Item = {
    kind: 'spell',
    name,
    description: description.slice(0, LIMITS.note),
    tags,
    data,
  };
  // Importing a whole book must not take away what the game has written out by hand.
  const own = mark.runs !== 'all' && fifthEdition.spellbook.find((one) => folded(one.name) === folded(name));
  const { isPartial, ...written } = own ? { isPartial: false, ...own.data } : (irregularOf(block) ?? {});
  const untimed = isUntimed ? [UNTIMED] : [];
  if (Object.keys(written).length === 0) return { item, marks: [{ name: 'Casting', runs: 'all' }, mark, ...untimed] };
  return {
    item: { ...item, data: { ...head, ...written } },
    marks: [{ name: 'By the game’s own rules for it', runs: isPartial ? 'part' : 'all' }],
  };
}
