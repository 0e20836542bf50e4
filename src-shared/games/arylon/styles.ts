// The five styles of magic.

export const STYLES = {
  arcane: { name: 'Arcane', castsWith: 'psyche', drawsOnTree: true },
  earth: { name: 'Earth', castsWith: 'psyche', drawsOnTree: true },
  wika: { name: 'Wika', castsWith: 'psyche', drawsOnTree: true },
  greaterKabal: { name: 'Greater Kabal', castsWith: 'presence', drawsOnTree: false },
  lesserKabal: { name: 'Lesser Kabal', castsWith: 'presence', drawsOnTree: false },
} as const;
export type Style = keyof typeof STYLES;
export const STYLE_KEYS = Object.keys(STYLES) as Style[];
export const STYLE_NAMES = Object.fromEntries(STYLE_KEYS.map((style) => [style, STYLES[style].name]));
