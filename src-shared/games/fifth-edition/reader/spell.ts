// A spell's text as a spell of the game. Each can be cast for its slot, and what it does runs where that can be read.
import { LIMITS } from '../../../base/limits';
import { capitalized, folded } from '../../../base/words';
import type { Item, Mark } from '../../../library/intake/batch';
import type { Steps } from '../../../model/steps';
import { fifthEdition } from '../system';
import type { SpellBlock } from './block';
import type { Conversion } from './creature';
import { asParagraphs } from './markdown';
import { AMOUNT, COUNT, countOf, DAMAGE, formulaOf } from './prose/amounts';
import { consequencesOf, damageStep, type Consequences, type Setting } from './prose/consequences';
import { growthOf, splitAtGrowth } from './prose/growth';
import { leftOf, saveIn, saveSteps } from './prose/saves';
import { byHand, sentencesOf } from './prose/sentences';

interface Working {
  /** Those of the game's spell fields that say what it does. */
  fields: object;
  left: string[];
}

const AREA =
  /\b(?:each|any|all|every) (?:other )?(?:creature|humanoid|target)|\bcreatures\b|-foot[- ](?:cone|cube|radius|line)/i;
/** It does nothing as it is cast, and then happens to those who come near. */
const LATER =
  /\b(?:enters?|starts its turn|ends its turn|start of its turn|moves? (?:into|within)|tries to|who targets)\b/i;
const AGAIN =
  /(?:on|of) (?:each of )?your (?:later |subsequent )?turns|on (?:a )?(?:later|subsequent) turns?|until the spell ends, you can|you can use your action to make|as a magic action, you can make|(?:also|same) (?:make )?(?:this |that )?sav/i;

/** Of what no step stands for, only what has rules in it counts against the spell. */
const matters = (words: string) =>
  /\dd\d|damage|sav(?:e|ing)|advantage|speed|condition|hit points|can't|^…/i.test(words) && !/\bobjects?\b/.test(words);

/** With no map, moving someone is always the GM's to do. */
const isMovement = (words: string) => /^…(?:is|be) (?:pushed|pulled)\b/.test(words);

function simply({ parts, steps, left, counts }: Consequences): object {
  const [only] = parts;
  const more = [...steps, ...byHand(left.filter(matters))];
  if (only && parts.length === 1 && !counts)
    return { damage: only.damage, damageType: only.type ?? '', ...(more.length > 0 && { do: more }) };
  return { do: [...damageStep(parts, counts ? { as: 'dealt' } : {}), ...more] };
}

/** A button on the caster, for as long as the spell lasts. */
function again({ name, lasts }: Setting, steps: Steps, targets: 1 | 'any'): Steps {
  return [
    {
      effect: { name, actions: { [`Apply ${name}`]: { targets, do: steps } } },
      who: 'actor',
      ...(lasts && { for: lasts }),
    },
  ];
}

function attacking(text: string, setting: Setting): Working | undefined {
  const [, attack] = /\b(melee|ranged) spell attack/i.exec(text) ?? [];
  const [, hit] = /On a hit, ([^\n]*)/.exec(text) ?? [];
  if (!attack || !hit) return undefined;
  const sentences = sentencesOf(hit);
  const half = sentences.some((one) => /^On a miss.*half/.test(one));
  const own = sentences.filter((one) => !/^On a miss.*half/.test(one) && !AGAIN.test(one));
  const result = consequencesOf(own.join(' '), setting);
  const kind = attack.toLowerCase();
  if (!setting.lasts || !AGAIN.test(text))
    return { fields: { attack: kind, ...(half && { half }), ...simply(result) }, left: result.left };
  const blow = [
    ...damageStep(result.parts, result.counts ? { as: 'dealt' } : {}),
    ...result.steps,
    ...byHand(result.left.filter(matters)),
  ];
  const steps: Steps = [
    { check: 'attack', dice: 'd20 + spell_attack', tags: ['spell', kind], overrule: true, then: { Hit: blow } },
  ];
  return { fields: { do: [...again(setting, steps, 1), ...steps] }, left: result.left };
}

function saving(text: string, setting: Setting): Working | undefined {
  const found = saveIn(text, setting, true);
  // A save with a DC of its own is the caster's, or a summoned creature's.
  if (!found || found.dc !== undefined) return undefined;
  const { failure, ability, half, who } = found;
  const recurs = (sentence: string) =>
    (LATER.test(sentence) && !/can make|repeat/.test(sentence)) || AGAIN.test(sentence);
  const isRepeated =
    setting.lasts !== undefined &&
    sentencesOf(text).some(recurs) &&
    AREA.test(`${text} ${LATER.test(who) ? 'creatures' : ''}`);
  const counted = (words: string) => matters(words) && !(isRepeated && (LATER.test(words) || AGAIN.test(words)));
  const opening = consequencesOf(who, setting);
  const save = {
    ...found,
    always: found.always.filter(counted),
    success: found.success.filter(matters),
    failure: { ...failure, left: failure.left.filter(counted) },
  };
  const isEmpty = failure.parts.length + failure.steps.length === 0;
  if (isEmpty) {
    // What it does cannot be run, but who is under it, and for how long, can be shown.
    const marked = setting.lasts ? [{ effect: { name: setting.name }, for: setting.lasts }] : [];
    save.failure = { ...failure, steps: marked, left: failure.left.slice(0, 2) };
  }
  const left = isEmpty ? ['…', ...leftOf(save)] : leftOf(save);
  const steps = [...damageStep(opening.parts), ...saveSteps(save, true)];
  if (isRepeated || LATER.test(who))
    return {
      fields: LATER.test(who)
        ? { aim: 'nobody', do: again(setting, steps, 'any') }
        : { do: [...again(setting, steps, 'any'), ...steps] },
      left,
    };
  const isSimple =
    opening.parts.length === 0 &&
    failure.parts.length < 2 &&
    !failure.counts &&
    save.always.length + save.success.length === 0;
  return { fields: isSimple ? { save: ability, half, ...simply(save.failure) } : { do: steps }, left };
}

function healing(text: string, { scaled }: Setting): Working | undefined {
  const pattern = `(re)?gains? (?:(?:a number of )?hit points equal to (${AMOUNT})|(${AMOUNT}) (temporary )?hit points?)`;
  const sentence = sentencesOf(text).find((one) => new RegExp(pattern, 'i').test(one));
  const [, isBack, late, early, temporary] = new RegExp(pattern, 'i').exec(sentence ?? '') ?? [];
  if (!sentence || !(isBack ?? temporary) || /\b(?:if|when|each of)\b/i.test(sentence)) return undefined;
  const part = { damage: formulaOf(late ?? early ?? '') };
  const amount = (scaled?.(part) ?? part).damage;
  const left = sentencesOf(text).filter((one) => one !== sentence && matters(one));
  const steps = [...(temporary ? [{ heal: amount, temporary: true }] : []), ...byHand(left)];
  return {
    fields: {
      aim: /\byou gain/i.test(sentence) ? 'self' : 'friend',
      ...(!temporary && { healing: amount }),
      ...(steps.length > 0 && { do: steps }),
    },
    left,
  };
}

/** Damage that needs neither an attack nor a save. */
function harming(text: string, setting: Setting): Working | undefined {
  const extra = new RegExp(`your (?:weapon )?attacks (?:with weapons )?deal an extra ${DAMAGE}`, 'i').exec(text);
  if (extra?.[1] && setting.lasts) {
    const modifiers = [{ on: 'damage dealt', add: formulaOf(extra[1]), type: extra[2]?.toLowerCase(), if: 'weapon' }];
    return {
      fields: { aim: 'self', do: [{ effect: { name: setting.name, modifiers }, who: 'actor', for: setting.lasts }] },
      left: [],
    };
  }
  const sentence = sentencesOf(text).find((one) =>
    new RegExp(`(?:creature|target|it) [^.]*?takes (?:an extra )?${DAMAGE}`, 'i').test(one),
  );
  const [words] = new RegExp(`takes (?:an extra )?${DAMAGE}`, 'i').exec(sentence ?? '') ?? [];
  if (!sentence || !words || /\byou\b.* take\b|^If /.test(sentence)) return undefined;
  const steps = damageStep(consequencesOf(words, setting).parts);
  const left = /for every/.test(sentence) ? [sentence] : [];
  if (!setting.lasts) return { fields: { do: [...steps, ...byHand(left)] }, left };
  return { fields: { aim: 'nobody', do: again(setting, [...steps, ...byHand(left)], 'any') }, left };
}

function lengthIn(duration: string): string | undefined {
  const [, count, unit] = /(\d+|one) (round|minute|hour|day)/i.exec(duration) ?? [];
  return count && `${countOf(count)} ${unit?.toLowerCase()}${countOf(count) > 1 ? 's' : ''}`;
}

export function spellOf(block: SpellBlock): Conversion {
  const { name, level, school, ritual, range, components, castingTime } = block;
  const [text, higher] = splitAtGrowth(block.text);
  const lasts = lengthIn(block.duration);
  const concentration = /concentration/i.test(block.duration);
  const setting: Setting = { name, ...(lasts && { lasts }), scaled: growthOf(block, higher) };
  const working = attacking(text, setting) ?? saving(text, setting) ?? healing(text, setting) ?? harming(text, setting);

  const [, count = '0', unit = ''] = /^(\d+) (minute|hour)/i.exec(castingTime) ?? [];
  const most = new RegExp(`up to (${COUNT}) (?:\\w+ )?(?:creatures|targets)`, 'i').exec(text)?.[1];
  const isMany = /additional (?:\w+ )?(?:creature|humanoid|target|beast)/i.test(higher) || (!most && AREA.test(text));
  const isOnSelf = /^self$/i.test(range);
  const isOnFriend = /willing|creature you touch|touch a creature/i.test(text);
  const marker: Steps =
    lasts && (isOnFriend || !concentration)
      ? [{ effect: { name }, for: lasts, ...(!isOnFriend && { who: 'actor' }) }]
      : [];
  const idle = { aim: isOnFriend ? 'friend' : isOnSelf ? 'self' : 'nobody', ...(marker.length > 0 && { do: marker }) };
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
    minutes: Number(count) * (/hour/i.test(unit) ? 60 : 1),
    // Concentration is timed by it.
    duration: lasts ?? (concentration ? '' : block.duration.slice(0, LIMITS.name)),
  };
  const data = { ...head, targets: isMany ? null : most ? countOf(most) : 1, ...(working?.fields ?? idle) };
  const material = /\((.*)\)/.exec(components)?.[1];
  const trigger = /, (which .*)/.exec(castingTime)?.[1];
  const description = asParagraphs(
    [block.text, trigger && `Casting time: ${castingTime}`, material && `Material: ${material}`]
      .filter(Boolean)
      .join('\n'),
  );
  const mark: Mark = {
    name: 'What it does',
    runs: !working ? 'text' : working.left.some((one) => matters(one) && !isMovement(one)) ? 'part' : 'all',
  };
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
  return own
    ? {
        item: { ...item, data: { ...head, ...own.data } },
        marks: [{ name: 'By the game’s own rules for it', runs: 'all' }],
      }
    : { item, marks: [{ name: 'Casting', runs: 'all' }, mark] };
}
