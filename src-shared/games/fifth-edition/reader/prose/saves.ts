// A saving throw, in the words of either edition: who makes it, and what follows each way.
import { capitalized } from '../../../../base/words';
import type { Modifier } from '../../../../model/modifier';
import type { Step, Steps, Trigger } from '../../../../model/steps';
import { abilityOf, type Ability } from '../block';
import { inFull } from './amounts';
import { consequencesOf, damageStep, type Consequences } from './consequences';
import type { Setting } from './draft';
import { isOfTheUser, ownDoingOf } from './own-doings';
import { byHand, sentencesOf } from './sentences';

const ONE_ABILITY = '(?:Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Str|Dex|Con|Int|Wis|Cha)';
/** One, or several that the target chooses among. */
const ABILITY = `((?:(?:${ONE_ABILITY}, ){0,4}${ONE_ABILITY}(?: saving throw| save)?,? or (?:an? )?)?${ONE_ABILITY})`;
const WHOSE_CHOICE = `(?: \\((?:[\\w' ]{0,30}\\b(?:choice|chooses)\\b[\\w ]{0,20}|whichever [\\w ]{1,30})\\))?`;
const LABELLED = new RegExp(`${ABILITY} Saving Throw: ?DC (\\d+)`, 'i');
const IN_PROSE = new RegExp(
  `(?:must |has to )?(?:each |then |also |immediately |first )?(?:succeeds? (?:on|at)|makes?(?: on)?|pass|fails) (?:an? )?(?:DC ?(\\d+) )?${ABILITY} (?:saving throws?|save)${WHOSE_CHOICE}(?: \\(DC (\\d+)\\))?(?: against (?:this |the |being )?(?:magically )?\\w+)?`,
  'i',
);

const REPEATS =
  /\b(?:repeats?|make another|makes another|makes? a new|can make an?|must make another) (?:the |its |this |\w+ )?sav(?:e|ing throw)/i;
const NEXT_TURN = /end of its next turn/;
const ENDS =
  /^(?:On a success(?:ful save)?|If it succeeds|If the saving throw succeeds), (?:(?:the|this) (?:\w+ )?(?:spell|effect|condition) ends|it is no longer)/i;
const EASED = /^The target ha[sd] advantage on the sav\w+(?: throw)? if [\w' ]+ triggered by damage/i;
const ON_SUCCESS =
  '(?:on (?:an? )?(?:success(?:ful (?:one|sav(?:e|ing throw)))?|save|pass)|if (?:it|they) succeeds?|if successful)\\b';
const HALVED = '(?:(?:takes?|taking) )?(?:only )?half(?: as much| (?:of )?(?:the|that|this))?(?: damage| amount)?';
const HALF = new RegExp(
  `(?:,? (?:or|and|but)|[,;]) ${HALVED} ${ON_SUCCESS}| \\((?:or )?${HALVED} ${ON_SUCCESS}\\)`,
  'i',
);
/** Anything else that a success comes to, at the end of the failure's sentence. */
const OR_ELSE = new RegExp(`(?<= on a fail(?:ure|ed save)?),? (?:or|and|but) ([^.]+) ${ON_SUCCESS}(?=\\.|$)`, 'i');
const SUCCEEDS =
  /^(?:On a success(?:ful sav(?:e|ing throw))?|On a (?:save|pass)|If the sav(?:e|ing throw) (?:is successful|succeeds)|If successful|If a (?:creature|target)'s saving throw is successful[^,]*|Otherwise),/i;
const FAILS =
  /^(?:On a fail(?:ed sav(?:e|ing throw)|ure)?|If (?:it|the (?:target|creature)|a creature) fails(?: (?:the|its|this) sav(?:e|ing throw))?), | on a fail(?:ed sav(?:e|ing throw)|ure)?\b| if it fails(?=\.|$)/i;

export interface Save {
  /** The sentences before the one that calls for it. */
  before: string;
  /** The words that say who makes it. */
  who: string;
  ability: Ability;
  /** Those that the target may use instead. */
  others: Ability[];
  /** A spell's text gives none. */
  dc: number | undefined;
  half: boolean;
  failure: Consequences;
  /** What is left to the GM on a success, and either way. */
  success: string[];
  always: string[];
}

interface Sides extends Pick<Save, 'before' | 'who' | 'half' | 'success' | 'always'> {
  failure: string;
  second?: string;
}

function labelledSides(before: string, after: string): Sides {
  const [who = '', ...parts] = after.split(
    /\s*((?:First |Second )?Failure(?: or Success| by \d+ or More)?|Success|Subsequent Failures):\s*/,
  );
  const under = (label: RegExp) => parts.filter((_, at) => at % 2 === 1 && label.test(parts[at - 1] ?? ''));
  const [success = ''] = under(/^Success/);
  const worse = parts.flatMap((label, at) => {
    const [margin] = /\d+/.exec(label) ?? [];
    if (at % 2 === 1 || (!margin && !label.startsWith('Subsequent'))) return [];
    const opening = margin ? `If the save fails by ${margin} or more` : 'On each later failure';
    return sentencesOf(parts[at + 1] ?? '').map((one) => `${opening}, ${one.charAt(0).toLowerCase()}${one.slice(1)}`);
  });
  return {
    before,
    who,
    half: /^Half damage/i.test(success),
    failure: [...under(/^(?:First )?Failure$/), ...worse].join(' '),
    second: under(/^Second/)[0],
    success: [success.replace(/^Half damage(?: only)?[.,]? ?(?:and )?/i, '')].filter(Boolean),
    always: under(/or Success/),
  };
}

/** `call` is the words that call for the save. */
function proseSides(opening: string, call: string, after: string, { isElsewhere }: Setting): Sides {
  // They may be of one who fails it, so that what follows is the failure.
  const isFailed = call.startsWith('fails');
  const earlier = sentencesOf(`${opening}…`);
  const who = earlier.pop()?.slice(0, -1) ?? '';
  const [whole = '', ...rest] = sentencesOf(after.replace(HALF, ''));
  const [otherwise = '', lesser] = OR_ELSE.exec(whole) ?? [];
  const first = whole.replace(otherwise, '');
  const later = rest.filter((one) => !isElsewhere?.(one));
  const isDirect = /^,? ?(?:or|taking) /.test(first) || (isFailed && /\w/.test(first));
  const sides: Sides = { before: earlier.join(' '), who, half: HALF.test(after), failure: '', success: [], always: [] };
  const failure = isDirect ? [first.replace(/^,? ?or |^, (?!taking)/, '').replace(FAILS, '')] : [];
  if (lesser) sides.success.push(`On a success, ${lesser}.`);
  if (!isDirect && /\w/.test(first)) sides.always.push(`…${who}${call}${first.replace(/^\b/, ' ')}`);
  for (const sentence of later) {
    // After a second save, a success is that one's.
    const isSuccess =
      SUCCEEDS.test(sentence) &&
      (/immune/.test(sentence) || !failure.some((one) => REPEATS.test(one) || IN_PROSE.test(one)));
    if (isSuccess && /half (?:as much|the|damage)|takes? (?:only )?half\b|damage is halved/i.test(sentence)) {
      sides.half = true;
      // What it is spared needs no telling.
      const [, more] = /\bhal(?:f|ved)\b.*?,? (?:and|but) (.*)/.exec(sentence) ?? [];
      if (more && !/n't\b|\b(?:not?|nothing|none|avoids)\b/.test(more)) sides.success.push(sentence);
    } else if (isSuccess) sides.success.push(sentence);
    else if (isOfTheUser(sentence) && !/^(?:If|When)\b/.test(failure.at(-1) ?? '')) sides.always.push(sentence);
    else if (/^On a fail/.test(sentence) && failure.some((one) => REPEATS.test(one) && NEXT_TURN.test(one)))
      sides.second ??= capitalized(sentence.replace(FAILS, ''));
    else if (failure.length > 0) failure.push(sentence.replace(/^On a failed save, (?=.*\balso\b)/, ''));
    else if (/^Whenever a target that fails/.test(sentence)) failure.push(sentence);
    else if (FAILS.test(sentence)) failure.push(sentence.replace(FAILS, ''));
    else sides.always.push(sentence);
  }
  return { ...sides, failure: failure.join(' ') };
}

const checkOf = ({ ability, others, dc }: Pick<Save, 'ability' | 'others' | 'dc'>, tags: string[]) => ({
  check: 'save',
  with: ability,
  ...(others.length > 0 && { or: others }),
  against: dc ?? 'dc',
  ...(tags.length > 0 && { tags }),
});

const failingAgain = (second?: string) => (second ? [`If it fails again: ${second}`] : []);

/** Takes the sentences about saving again out of the text, and gives the triggers that do it. */
function repeatsIn(
  { failure, second }: Sides,
  check: ReturnType<typeof checkOf>,
  setting: Setting,
): [string, Trigger[]] {
  const ended: Steps = [{ remove: 'this' }];
  const worse = second ? consequencesOf(second, { ...setting, who: 'actor' }) : undefined;
  const onFailure = worse && [
    ...damageStep(worse.parts, { who: 'actor' }),
    ...worse.steps,
    ...byHand(worse.left),
    ...ended,
  ];
  const saved = { ...check, then: { Success: ended, ...(onFailure && { Failure: onFailure }) } };
  const steps: Steps = [saved];
  const triggers: Trigger[] = [];
  const kept = sentencesOf(failure).flatMap((sentence) => {
    if (triggers.length > 0 && ENDS.test(sentence)) return [];
    if (triggers.length > 0 && EASED.test(sentence)) {
      const eased = [{ ...saved, modifiers: [{ on: 'save', label: 'Hurt', roll: 'advantage' as const }] }];
      for (const one of triggers) if (one.on === 'damage taken') one.do = eased;
      return [];
    }
    const [, proviso] =
      /^If the \w+ ends its turn (.{5,150}?), the \w+ (?:can make|makes) an? \w+ saving throw/.exec(sentence) ?? [];
    if (proviso) {
      triggers.push({
        on: 'turn end',
        name: `A save, if it is ${proviso.replace(/\byou$/, 'the caster')}`,
        optional: 'off',
        do: steps,
      });
      return [];
    }
    if (!REPEATS.test(sentence) || /^If /.test(sentence)) return [sentence];
    const atEnd =
      /end of (?:each of (?:its|their|the target's) turns|its turn)/i.test(sentence) ||
      (worse && NEXT_TURN.test(sentence));
    const whenHurt = /(?:each time|whenever) (?:it|the target) takes damage/i.test(sentence);
    if (atEnd) triggers.push({ on: 'turn end', do: steps });
    if (whenHurt) triggers.push({ on: 'damage taken', do: steps });
    if (!atEnd && !whenHurt) return [sentence];
    const [, own] =
      /^(.*?)(?: until the end of its next turn, (?:at which point|when) it|,? and(?: it)?) (?:can )?repeats? /.exec(
        sentence,
      ) ?? [];
    if (own && !/^At the end/.test(own)) return [`${own}.`];
    return /advantage/i.test(sentence) ? [sentence] : [];
  });
  if (triggers.length === 0) kept.push(...failingAgain(second));
  return [kept.join(' '), triggers];
}

/** The first one that the text calls for. */
export function saveIn(written: string, setting: Setting, isMagic = false): Save | undefined {
  const text = inFull(written);
  const labelled = LABELLED.exec(text);
  const match = labelled ?? IN_PROSE.exec(text);
  if (!match) return undefined;
  const [words = '', number] = labelled ? [match[1], match[2]] : [match[2], match[1] ?? match[3]];
  const [ability = 'str', ...others] = words.split(' ').flatMap((word) => abilityOf(word) ?? []);
  const dc = number ? Number(number) : undefined;
  const [opening, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const sides = labelled ? labelledSides(opening, after) : proseSides(opening, match[0], after, setting);
  const [rest, repeats] = repeatsIn(sides, checkOf({ ability, others, dc }, isMagic ? ['magic'] : []), setting);
  const { before, who, half, success, always } = sides;
  // A spell's steps may be run by the game's casting, away from the save.
  const own = { ...setting, hasMargin: dc !== undefined };
  const read = consequencesOf(rest, own, repeats);
  const failure = read.isStranded
    ? consequencesOf([sides.failure, ...failingAgain(sides.second)].join(' '), own)
    : read;
  return { before, who, ability, others, dc, half, success, always, failure };
}

const unrun = (always: readonly string[]) => always.filter((one) => !ownDoingOf(one));

export const leftOf = ({ failure, success, always }: Save): string[] => [...failure.left, ...success, ...unrun(always)];

export function saveSteps(save: Save, isMagic = false, modifiers: Modifier[] = []): Steps {
  const { parts, steps, left, counts: counted = {} } = save.failure;
  const isOnlyHarm = parts.length > 0 && (save.half || steps.length === 0);
  const failure = [
    ...damageStep(parts, save.half ? { times: 'if_failed', because: 'Evasion', ...counted } : counted),
    ...steps,
    ...byHand(left),
  ];
  const success = [
    ...(save.half ? damageStep(parts, { times: 'if_saved', because: 'a save' }) : []),
    ...byHand(save.success),
  ];
  const check: Step = {
    ...checkOf(save, [...(isMagic ? ['magic'] : []), ...(isOnlyHarm ? ['harm'] : [])]),
    who: 'targets',
    ...(modifiers.length > 0 && { modifiers }),
    shows: { Failure: '{target} fails' },
    then: { ...(success.length > 0 && { Success: success }), ...(failure.length > 0 && { Failure: failure }) },
  };
  return [check, ...save.always.flatMap((one) => ownDoingOf(one) ?? []), ...byHand(unrun(save.always))];
}
