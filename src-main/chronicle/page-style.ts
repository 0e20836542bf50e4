import text from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?inline';
import display from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline';
import rules from './page.css?raw';

const face = (family: string, address: string) =>
  `@font-face { font-family: '${family}'; font-weight: 200 900; src: url(${address}); }\n`;

/** The fonts travel inside the page, which may be opened anywhere and asks the network for nothing. */
export const PAGE_STYLE = rules + face('Fraunces', display) + face('Atkinson Hyperlegible Next', text);
