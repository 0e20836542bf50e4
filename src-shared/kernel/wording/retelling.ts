// The players' wording of a line that introduced someone, now that they are hidden or go by an alias.
import type { Id } from '../../base/schemas';
import { splitNumber } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry, Retelling } from '../../model/entry';
import { publicName } from '../../model/line';
import { entrantOf, identityOf } from './audiences';
import { rollCallInWords } from './fights';

/** `veiled` are those whose names it must lose. Everyone else keeps what it called them, or stays out of it. */
export function retell(entry: LoggedEntry, veiled: readonly Id[], before: Campaign, now: Campaign): Retelling {
  const { id, event, entrants, identities, public: told } = entry;
  const nameIn = ({ characters }: Campaign, who: Id) => (characters[who] ? publicName(characters[who]) : null);

  function nameThen(who: Id): string | null {
    if (entrants) return entrants.find((one) => one.id === who)?.publicName ?? null;
    if (event?.type === 'roll') return told?.statistic?.actor ?? null;
    const kind = before.characters[who]?.shownAs?.name;
    return kind !== undefined && told?.text.includes(kind) ? nameIn(before, who) : null;
  }
  function nameNow(who: Id): string | null {
    const name = nameThen(who);
    if (name === null) return null;
    // The players have not seen the alias of someone who is away.
    if (veiled.includes(who)) return now.world.bodies[who]?.away === false ? nameIn(now, who) : null;
    // “Goblin 1”, with no other goblin left in the line, would say that there was one.
    const isSameKind = splitNumber(name).kind === now.characters[who]?.shownAs?.name;
    return isSameKind ? nameIn(now, who) : name;
  }

  switch (event?.type) {
    case 'roster':
    case 'order':
    case 'card':
    case 'turn': {
      const { players } = rollCallInWords(event, (who) => ({ gm: '', players: nameNow(who) }));
      const renamed = entrants?.map((one) => {
        const character = veiled.includes(one.id) && now.characters[one.id];
        return { ...(character ? entrantOf(character) : one), name: one.name, publicName: nameNow(one.id) };
      });
      return { entry: id, public: players === null ? undefined : { text: players }, entrants: renamed };
    }
    default: {
      const roller = now.characters[identities?.actor?.id ?? ''];
      const [was, is] = [told?.statistic?.actor, roller && nameNow(roller.id)];
      if (!told || !was || !roller) return { entry: id };
      const statistic = { ...told.statistic, actor: is ?? undefined };
      // A side's roll names nobody, and so can stay.
      const text = !told.text.includes(was) ? told.text : is && told.text.replace(was, () => is);
      return {
        entry: id,
        public: text ? { ...told, text, statistic } : undefined,
        identities: { actor: identityOf(roller) },
      };
    }
  }
}
