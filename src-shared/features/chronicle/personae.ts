// Who is who in a story. Names change and come round again, so a recap counts by person.
import type { Id } from '../../base/schemas';
import { ordinal, splitNumber } from '../../base/words';
import type { Identity } from '../../model/entry';

/** One object stands for someone in every passage, so a copy needs no ids. */
export interface Person {
  /** The last that the story has for them. */
  name: string;
  /** As they were last seen. Entries of format 1 do not say. */
  isFoe?: boolean;
  /** Shared by those whom the players watched turn into one another, as an alias was given or dropped. */
  firstSeenAs?: Person;
}

/** A number is shown only while others of that name are in sight, so it comes and goes. */
const isSameLabel = (one: string, other: string) =>
  one === other || splitNumber(one).kind === other || splitNumber(other).kind === one;

/** Meets people in the order of the story. */
export class Personae {
  readonly #byKey = new Map<string, Person>();
  readonly #byName = new Map<string, Person>();
  readonly #ids = new Map<Person, Id>();
  /** Whom each character was last taken for, and which character was last taken for each. */
  readonly #lastSeenAs = new Map<Id, Person>();
  readonly #bearers = new Map<Person, Id>();

  /** With no identity, they are taken for whoever last had that name. */
  meet(name: string, identity?: Identity): Person {
    const person = identity ? this.#recognised(name, identity) : (this.#byName.get(name) ?? { name });
    if (this.#byName.get(person.name) === person) this.#byName.delete(person.name);
    person.name = name;
    this.#byName.set(name, person);
    return person;
  }

  #recognised(name: string, identity: Identity): Person {
    const { id, isMasked, formerNames = [] } = identity;
    const earlier = this.#lastSeenAs.get(id);
    const last = earlier && this.#bearers.get(earlier) === id ? earlier : undefined;
    const person = isMasked ? this.#masked(name, id, last) : this.#identified(name, identity);
    if (last && last !== person && formerNames.some((former) => isSameLabel(former, last.name)))
      person.firstSeenAs = last.firstSeenAs ??= last;
    this.#lastSeenAs.set(id, person);
    this.#bearers.set(person, id);
    return person;
  }

  /** Under an alias they pass for whoever last had that name, unless the players know that one to be someone else. */
  #masked(name: string, id: Id, last: Person | undefined): Person {
    if (last && isSameLabel(last.name, name)) return last;
    const namesake = this.#byName.get(name);
    return namesake && (!namesake.firstSeenAs || this.#bearers.get(namesake) === id) ? namesake : { name };
  }

  #identified(name: string, { id, guise = 0 }: Identity): Person {
    const key = `${id}/${guise}`;
    const namesake = this.#byName.get(name);
    const mayBeNamesake = namesake && (this.#ids.get(namesake) ?? id) === id;
    const person = this.#byKey.get(key) ?? (mayBeNamesake ? namesake : { name });
    this.#byKey.set(key, person);
    this.#ids.set(person, id);
    return person;
  }
}

export type Naming = (person: Person) => string;

/** Tells namesakes apart by the order in which they come: "Goblin", "Goblin (2nd)". */
export function namingOf(people: readonly Person[]): Naming {
  const namesakes = Map.groupBy(new Set(people), ({ name }) => name);
  const places = new Map([...namesakes.values()].flatMap((all) => all.map((person, at) => [person, at + 1] as const)));
  return (person) => {
    const place = places.get(person) ?? 1;
    return place > 1 ? `${person.name} (${ordinal(place)})` : person.name;
  };
}
