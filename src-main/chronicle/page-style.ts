import text from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?inline';
import display from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline';
import dice from './styles/dice.css?raw';
import page from './styles/page.css?raw';
import figures from './styles/figures.css?raw';
import story from './styles/story.css?raw';

const face = (family: string, address: string) =>
  `@font-face { font-family: '${family}'; font-weight: 200 900; src: url(${address}); }\n`;

/** The fonts travel inside the page, which may be opened anywhere and asks the network for nothing. */
export const PAGE_STYLE =
  page + figures + story + dice + face('Fraunces', display) + face('Atkinson Hyperlegible Next', text);
