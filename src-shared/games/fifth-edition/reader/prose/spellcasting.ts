// A creature's Spellcasting: its numbers, its slots, and the spells that it has at will or so often a day.
import { abilityOf, modifierOf, type Casting, type StatBlock } from '../block';
import { titled } from '../text/lines';

const LIST =
  /(at will|cantrips?(?: \(at will\))?|(\d) ?\/ ?(day|(?:long |short )?rest)(?: each)?|(?:\d\w\w-)?(\d)\w\w[- ]level ?\((\d+) (?:\d\w\w-level )?slots?\)):/i;

function namesIn(list: string): { name: string; level?: number }[] {
  const [line = ''] = list.trim().split(/\n|\. /);
  return line.split(/,(?![^(]*\))/).flatMap((written) => {
    const name = titled(written.replace(/\(.*|[*.]|^ ?(?:and|or) | -$/g, '').trim());
    const [, late, early] = /\(.*(?:level (\d)|(\d)\w\w[- ]level)/i.exec(written) ?? [];
    return name && name.length < 50 ? { name, ...((late ?? early) && { level: Number(late ?? early) }) } : [];
  });
}

/** `uses` is the limit in the feature's name, for one that casts a single spell. */
export function castingIn(text: string, { scores }: StatBlock, uses?: number): Casting | undefined {
  const casting: Casting = { stats: {}, slots: {}, spells: [], innate: {} };
  const add = (list: string, gift?: Casting['innate'][string]) => {
    for (const { name, level } of namesIn(list)) {
      casting.spells.push(name);
      if (gift) casting.innate[name] = { ...gift, ...(level && { level }) };
    }
  };
  const [opening = '', ...parts] = text.split(LIST);
  for (let at = 0; at < parts.length; at += 6) {
    const [label = '', times, per, level, slots, list = ''] = parts.slice(at, at + 6);
    if (level) casting.slots[`slots_${level}`] = Number(slots);
    const limit = times
      ? { uses: Number(times), refills: /day|long/i.test(per ?? '') ? ('long rest' as const) : ('rest' as const) }
      : {};
    add(list, level || /cantrip/i.test(label) ? undefined : limit);
  }
  const [, single] =
    /\bcasts? (?:the )?([\w' ,/()]+?)(?: spell)?(?: on itself| in response[^,]*)?(?:, requiring|,? using|, with|\. Its)/.exec(
      opening,
    ) ?? [];
  if (parts.length === 0 && single && /spellcasting ability/i.test(opening) && !/following|\bspells?\b/.test(single))
    add(single.replace(/,? or /, ', '), uses ? { uses, refills: 'long rest' } : {});
  if (casting.spells.length === 0) return undefined;

  const [, before, after] =
    /(\w+) as (?:the|its) spellcasting ability|spell ?casting ability is (\w+)/i.exec(text) ?? [];
  const ability = abilityOf(before ?? after ?? '');
  const modifier = ability && modifierOf(scores[ability] ?? 10);
  const dc = /save DC:? (\d+)/i.exec(text)?.[1];
  const toHit = /([+-]\d+) to hit/.exec(text)?.[1];
  const level = /(\d+)\w\w[- ]level spellcaster/i.exec(text)?.[1];
  if (modifier !== undefined) casting.stats.spell_mod = modifier;
  if (dc) casting.stats.spell_dc = Number(dc);
  if (toHit ?? dc) casting.stats.spell_attack = toHit ? Number(toHit) : Number(dc) - 8;
  if (level) casting.stats.cantrip_dice = Math.min(4, 1 + Math.floor((Number(level) + 1) / 6));
  return casting;
}
