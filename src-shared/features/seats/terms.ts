// The GM's part of a prompt, as far as the players may see it.
import type { Id, JsonObject } from '../../base/schemas';
import { Form, type Field, type Page } from '../../kernel/form';
import type { Campaign } from '../../model/campaign';
import { isOneOf, openFields, type Fill } from './choices';
import type { SeatTerm } from './view';

/** What one player chooses is no secret from another. */
const isOnShow = (state: Campaign, own: readonly Id[], field: Field) =>
  !!field.isPublic || isOneOf(own, field) || state.characters[field.by ?? '']?.side === 'party';

export const hasRuling = (page: Page): boolean => openFields(page).some(({ isRuling }) => isRuling);

/** Nothing in it that the GM can change is kept from the seat. */
export const isAllOnShow = (state: Campaign, own: readonly Id[], page: Page): boolean =>
  page.reservedFrom === undefined &&
  page.fields.every(
    (field) =>
      field.kind === 'roll' ||
      field.kind === 'note' ||
      (field.kind === 'total' && !field.adjustable) ||
      isOnShow(state, own, field),
  );

/** Those of the values in a prompt that a seat may know. The others are never filled in, so they can change nothing. */
export function valuesOnShow(state: Campaign, fill: Fill, own: readonly Id[], all: JsonObject): JsonObject {
  const shown: JsonObject = {};
  const left = new Map(Object.entries(all));
  while (left.size > 0) {
    const form = new Form(shown, true);
    fill(form);
    const found = openFields(form.page).filter((field) => left.has(field.key) && isOnShow(state, own, field));
    if (found.length === 0) break;
    for (const { key } of found) {
      shown[key] = left.get(key) ?? null;
      left.delete(key);
    }
  }
  return shown;
}

/** Text is left out, since the GM may be halfway through it. It shows in what it does to the dice. */
function inWords(field: Field): string | undefined {
  if (field.kind === 'number') return `${field.value}`;
  if (field.kind === 'toggle') return field.value ? 'Yes' : 'No';
  if (field.kind !== 'choice' && field.kind !== 'several') return undefined;
  const picked = field.options.filter(({ value }) => [field.value].flat().includes(value));
  return picked.map(({ label }) => label).join(', ') || 'None';
}

/** The public choices that are not the seat's own. */
export const termsIn = (page: Page, own: readonly Id[]): SeatTerm[] =>
  openFields(page).flatMap((field) => {
    const shown = field.isPublic && !isOneOf(own, field) ? inWords(field) : undefined;
    return shown === undefined ? [] : { label: field.label, shown };
  });
