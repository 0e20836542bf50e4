// What a spell does: a ward, an attack, a save, healing or plain harm. Each of its sentences is either carried out or left over.
import { capitalized } from '../../../../base/words';
import type { Steps } from '../../../../model/steps';
import { CONDITIONS, DAMAGE_TYPES } from '../block';
import { AMOUNT, DAMAGE, formulaOf, inFull } from '../prose/amounts';
import { consequencesOf, damageStep, type Consequences } from '../prose/consequences';
import { asSentence } from '../prose/fragments';
import type { Setting } from '../prose/draft';
import { eitherWay, missOf, splitAtMisses } from '../prose/misses';
import { ownDoingOf } from '../prose/own-doings';
import { leftOf, saveIn, saveSteps } from '../prose/saves';
import { byHand, quoted, sentencesOf } from '../prose/sentences';
import { isRule, isWorthTelling } from './leftovers';
import { lingering, onlyThose, PAST_WARDS } from './lingering';
import { provisosIn, type Provisos } from './provisos';
import { warding } from './warding';
import type { Working } from './working';

type Reader = (provisos: Provisos, setting: Setting) => Working | undefined;

/** It happens to those who come near. */
const LATER =
  /\b(?:enters?|starts its turn|ends its? turn|start of its turn|mov(?:es?|ing) (?:into|within|through)|tries to|who targets)\b/i;
const AGAIN =
  /(?:on|of) (?:each of )?your (?:later |subsequent )?turns|on (?:a |any )?(?:later |subsequent )turns?|until the spell ends, you can|on any turn until|you can use your action to make|as a magic action, you can make|(?:also|same) (?:makes? )?(?:this |that )?sav|repeat th(?:e|is) attack|makes? the sav\w+(?: throw)? against the/i;

/** A spell with both is turned on one target after another, so a ward costs it only one use. */
const PICKS_ONE = /^(?:one|an?|the|that) (?:\w+ )?(?:creature|target|humanoid)\b/i;
const PICKS_ANOTHER = /\b(?:another|different|new) (?:creature|target|humanoid|one)\b/i;

/** The part of a turn in which a spell is used again, if these sentences say that it is not the action. */
const takenBy = (sentences: readonly string[]) =>
  sentences.some((one) => /as a bonus action/i.test(one)) && { takes: 'bonus action' };

const told = (left: readonly string[]) => byHand(left.filter(isWorthTelling));
const noteOf = (words: readonly string[]) => quoted(words.map(asSentence).join(' '));

const stepsOf = ({ parts, steps, left, counts }: Consequences): Steps => [
  ...damageStep(parts, counts),
  ...steps,
  ...told(left),
];

function simply(result: Consequences): object {
  const [only, another] = result.parts;
  if (!only || another || result.counts) return { do: stepsOf(result) };
  const more = stepsOf(result).slice(1);
  return { damage: only.damage, damageType: only.type ?? '', ...(more.length > 0 && { do: more }) };
}

const attacking: Reader = ({ text: whole, affects, modifiers }, setting) => {
  const isHalf = (one: string) => /^On a miss.*half/.test(one);
  const half = sentencesOf(whole).find(isHalf);
  const [text, misses] = splitAtMisses(half ? whole.replace(half, '') : whole);
  const [, attack] = /\b(melee|ranged) spell attack/i.exec(text) ?? [];
  const [line = '', hit] = /On a hit, ([^\n]*)/.exec(text) ?? [];
  if (!attack || !hit) return undefined;
  const isRepeated = setting.lasts !== undefined && AGAIN.test(text);
  const isAgain = (one: string) => isRepeated && AGAIN.test(one);
  const sentences = sentencesOf(hit);
  const result = consequencesOf(sentences.filter((one) => !isAgain(one)).join(' '), setting);
  const around = sentencesOf(text.replace(line, '')).filter((one) => !isAgain(one));
  const asides = around.filter((one) => isWorthTelling(one) && !/spell attack/i.test(one));
  // One roll would not be all of it.
  const more = around
    .filter((one) => !setting.missiles && /attack (?:roll )?(?:for|with) each|more than one|spell attacks/i.test(one))
    .map((one) => `…${one}`);
  // A slot or a level makes a hit's dice grow. That it does the same for a miss is not said.
  const missWith = (some: typeof misses) => missOf(some, result.parts, { ...setting, scaled: undefined });
  const miss = missWith(misses);
  const left = [...result.left, ...asides, ...more, ...miss.left];

  const kind = attack.toLowerCase();
  const missed = [...(half ? damageStep(result.parts, { times: 0.5, because: 'a miss' }) : []), ...miss.steps];
  const roll = { check: 'attack', dice: 'd20 + spell_attack', tags: ['spell', kind], overrule: true };
  const once = onlyThose(affects, [
    {
      ...roll,
      ...(modifiers.length > 0 && { modifiers }),
      shows: { Hit: 'Hits {target}' },
      then: {
        Hit: [...stepsOf(result), ...missWith(eitherWay(misses)).steps],
        ...(missed.length > 0 && { Miss: missed }),
      },
    },
  ]);
  const rolled: Steps = setting.missiles ? [{ attacks: setting.missiles, tags: roll.tags, do: once }] : once;
  if (isRepeated) {
    const note = noteOf([...sentencesOf(text).filter(isAgain), ...asides]);
    const buttons = {
      [`${setting.name} attack`]: { targets: 1, ...takenBy(sentencesOf(text).filter(isAgain)), do: rolled },
    };
    return {
      steps: [lingering(setting.name, setting.lasts, note, buttons), ...PAST_WARDS, ...rolled],
      hasOwnWards: true,
      left,
    };
  }
  const isSimple =
    !affects && !setting.missiles && modifiers.length + asides.length + more.length + misses.length === 0;
  const fields = isSimple ? { attack: kind, ...(half && { half: true }), ...simply(result) } : undefined;
  return { steps: [...rolled, ...told([...asides, ...more])], fields, left };
};

const saving: Reader = ({ text, affects, modifiers }, setting) => {
  const { name, lasts } = setting;
  const recurs = (sentence: string) =>
    lasts !== undefined &&
    ((LATER.test(sentence) && !/can make|repeat|line of sight/.test(sentence)) || AGAIN.test(sentence));
  const found = saveIn(text, { ...setting, isElsewhere: recurs }, true);
  // A save with a DC of its own is the caster's, or a summoned creature's.
  if (!found || found.dc !== undefined) return undefined;
  const { failure, ability, half, who } = found;
  const moments = sentencesOf(text).filter(recurs);
  const opening = consequencesOf(who, setting);
  const asides = [...sentencesOf(found.before), ...found.always].filter(isWorthTelling);
  const isEmpty = failure.parts.length + failure.steps.length === 0;
  // What it does cannot be run, but who is under it, and for how long, can be shown.
  const marked = lasts ? [{ effect: { name }, for: lasts }] : [];
  const worth = failure.left.filter(isWorthTelling);
  const hasReminder = failure.steps.length === 0 && worth.length + asides.length > 0;
  // Its area stays, whoever saves.
  const stays = lasts !== undefined && !isEmpty && (hasReminder || /difficult terrain|obscured/i.test(text));
  const isOfArea = (one: string) => (stays || moments.length > 0) && !isRule(one) && !one.startsWith('…');
  const save = {
    ...found,
    always: [],
    success: found.success.filter(isWorthTelling),
    failure: isEmpty
      ? { ...failure, steps: marked, left: failure.left.slice(0, 2) }
      : { ...failure, left: worth.filter((one) => !isOfArea(one)) },
  };
  // Dice of their own, in the words on when it comes again, are another rule than the one that the button runs.
  const others = moments.filter((one) => /\dd\d/.test(one) && !one.includes(who.trim()));
  const slowing = /speed is halved/i.test(who) ? [who] : [];
  const left = [...(isEmpty ? ['…'] : []), ...leftOf(save), ...asides, ...others, ...slowing];
  const rolled = onlyThose(affects, [...damageStep(opening.parts), ...saveSteps(save, true, modifiers)]);

  const note = noteOf([...moments, ...asides, ...worth.filter(isOfArea)]);
  if (moments.length > 0) {
    const hasOwnWards = PICKS_ONE.test(who) && moments.some((one) => PICKS_ANOTHER.test(one));
    const used = hasOwnWards ? [...PAST_WARDS, ...rolled] : rolled;
    const marker = lingering(name, lasts, note, {
      [`Apply ${name}`]: { targets: hasOwnWards ? 1 : 'any', ...takenBy(sentencesOf(text)), do: used },
    });
    return LATER.test(who) ? { aim: 'nobody', steps: [marker], left } : { steps: [marker, ...used], hasOwnWards, left };
  }
  // Its effect has no rule of its own, so what it does to an attack must be told.
  const missiles = told([...asides, ...worth].filter((one) => /ordinary projectiles/.test(one)));
  if (stays) return { steps: [lingering(name, lasts, note, {}), ...rolled, ...missiles], left };
  const isSimple =
    !affects &&
    found.others.length === 0 &&
    failure.parts.length < 2 &&
    !failure.counts &&
    opening.parts.length + modifiers.length + asides.length + save.success.length === 0;
  const fields = isSimple ? { save: ability, half, ...simply(save.failure) } : undefined;
  return { steps: [...rolled, ...told(asides)], fields, left };
};

const healing: Reader = ({ text }, { scaled }) => {
  const pattern = `(re)?gains? (?:(?:a number of )?hit points equal to (${AMOUNT})|(${AMOUNT}) (temporary )?hit points?)`;
  const sentence = sentencesOf(text).find((one) => new RegExp(pattern, 'i').test(one));
  const [, isBack, late, early, temporary] = new RegExp(pattern, 'i').exec(sentence ?? '') ?? [];
  if (!sentence || !(isBack ?? temporary) || /\b(?:if|when|each of)\b/i.test(sentence)) return undefined;
  const part = { damage: formulaOf(late ?? early ?? '') };
  const amount = (scaled?.(part) ?? part).damage;
  const left = sentencesOf(text).filter((one) => one !== sentence && isRule(one));
  return {
    aim: /\byou gain/i.test(sentence) ? 'self' : 'friend',
    steps: [{ heal: amount, ...(temporary && { temporary: true }) }, ...byHand(left)],
    fields: temporary ? undefined : { healing: amount, ...(left.length > 0 && { do: byHand(left) }) },
    left,
  };
};

const reviving: Reader = ({ text }) => {
  const pattern = /(?:to life|revive[sd]) with (1|all its) hit point/i;
  const [, amount] = pattern.exec(text) ?? [];
  if (!amount) return undefined;
  const left = sentencesOf(text).filter((one) => !pattern.test(one) && isRule(one));
  const heal = amount === '1' ? 1 : 'target.health.max';
  return { aim: 'friend', steps: [{ let: 'revives', be: true }, { heal }, ...byHand(left)], left };
};

/** Damage that needs neither an attack nor a save. */
const harming: Reader = ({ text }, setting) => {
  const { name, lasts } = setting;
  const besides = (words: string) => sentencesOf(text).filter((one) => !one.includes(words) && isWorthTelling(one));
  const extra = new RegExp(`your (?:weapon )?attacks (?:with weapons )?deal an extra ${DAMAGE}`, 'i').exec(text);
  if (extra?.[1] && lasts) {
    const [add, type] = [formulaOf(extra[1]), extra[2]?.toLowerCase()];
    const modifiers = [{ on: 'damage dealt', add, type, if: 'weapon and attacking' }];
    const left = besides(extra[0]);
    return { aim: 'self', steps: [{ effect: { name, modifiers }, who: 'actor', for: lasts }, ...told(left)], left };
  }
  const sentence = sentencesOf(text).find((one) =>
    new RegExp(`(?:creature|target|it) [^.]*?takes (?:an extra )?${DAMAGE}`, 'i').test(one),
  );
  const [words] = new RegExp(`takes (?:an extra )?${DAMAGE}`, 'i').exec(sentence ?? '') ?? [];
  if (!sentence || !words || /\byou\b.* take\b|^If /.test(sentence)) return undefined;
  const blow = damageStep(consequencesOf(words, setting).parts);
  const [, feet] = /for every (\d+) feet/.exec(sentence) ?? [];
  const steps: Steps = feet
    ? [
        { choose: 'feet', label: 'Feet moved', from: 0, to: 200, default: Number(feet) },
        ...blow.map((one) =>
          'damage' in one ? { ...one, damage: `(feet / ${feet} * ${`${one.damage}`.replace('d', ')d')}` } : one,
        ),
      ]
    : blow;
  const left = besides(words);
  if (!lasts || !LATER.test(sentence)) return { steps: [...steps, ...told(left)], left };
  const buttons = { [`Apply ${name}`]: { targets: 'any' as const, do: steps } };
  return { aim: 'nobody', steps: [lingering(name, lasts, noteOf([sentence, ...left]), buttons)], left };
};

const TYPE = `(?:${DAMAGE_TYPES})`;

/** The text once for each way that the caster can have it, by the name of that way. */
function waysIn(text: string): [string, string][] {
  const either = new RegExp(
    `(?:either )?(${CONDITIONS}|${TYPE}) or (${CONDITIONS}|${TYPE})( condition| damage)? \\(your choice[^)]*\\)`,
    'i',
  );
  const [words, first, second, noun = ''] = either.exec(text) ?? [];
  if (words && first && second) return [first, second].map((way) => [way, text.replace(words, way + noun)]);
  const [list] = new RegExp(`(?:${TYPE}, )+or ${TYPE}`, 'i').exec(text) ?? [];
  const [chosen] = /damage of (?:the chosen type|a type you choose: [^.]+)/.exec(text) ?? [];
  const types = (chosen && list?.match(new RegExp(TYPE, 'gi'))) || [];
  return types.map((type) => [type, text.replace(chosen ?? '', `${type} damage`)]);
}

function plainly(text: string, setting: Setting): Working | undefined {
  const provisos = provisosIn(text);
  for (const read of [warding, attacking, saving, healing, reviving, harming]) {
    const working = read(provisos, setting);
    if (working) return working;
  }
  return undefined;
}

function inEachWay(text: string, setting: Setting): Working | undefined {
  const ways = waysIn(text).flatMap(([way, own]) => {
    const working = plainly(own, setting);
    return working ? { ...working, way: capitalized(way.toLowerCase()) } : [];
  });
  const [first] = ways;
  if (!first) return plainly(text, setting);
  const then = Object.fromEntries(ways.map(({ way, steps }) => [way, steps]));
  return {
    aim: first.aim,
    hasOwnWards: first.hasOwnWards,
    left: first.left,
    steps: [{ choose: 'way', label: 'Which', options: Object.keys(then), then }],
  };
}

/** After a hit's words, or those of some other case, it is part of that case. */
const isOwn = (sentence: string, at: number, all: readonly string[]) =>
  ownDoingOf(sentence) !== undefined &&
  /\byou\b/i.test(sentence) &&
  !all.slice(0, at).some((one) => /^(?:On a (?:hit|miss)|If|When(?:ever)?|Until)\b/.test(one));

export function workingOf(written: string, setting: Setting): Working | undefined {
  const text = inFull(written);
  const lines = text.split('\n').map(sentencesOf);
  const own = lines.flatMap((line) => line.filter(isOwn)).flatMap((one) => ownDoingOf(one) ?? []);
  const others = lines.map((line) => line.filter((...one) => !isOwn(...one)).join(' ')).join('\n');
  const working = own.length > 0 && inEachWay(others, setting);
  // The plain fields act on each target, and this is once for the cast.
  return working ? { ...working, fields: undefined, steps: [...working.steps, ...own] } : inEachWay(text, setting);
}
