// What Chromium 87 and Safari 14 both understand, and a search of built files for anything else.
import { parse as parseScript } from 'acorn';
import { parse as parseStyles } from 'postcss';

const words = (text) => text.trim().split(/\s+/);

/** Later than one of the two, by MDN's tables. */
export const NEWER_BUILT_INS = words(`
  Array.prototype.at String.prototype.at Array.prototype.findLast Array.prototype.findLastIndex Array.prototype.toSorted
  Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with Array.fromAsync Object.hasOwn Object.groupBy
  Map.groupBy Map.prototype.getOrInsert Map.prototype.getOrInsertComputed Promise.withResolvers Promise.try RegExp.escape
  String.prototype.isWellFormed String.prototype.toWellFormed Set.prototype.union Set.prototype.intersection
  Set.prototype.difference Set.prototype.symmetricDifference Set.prototype.isSubsetOf Set.prototype.isSupersetOf
  Set.prototype.isDisjointFrom Iterator.prototype.toArray Iterator.prototype.take Iterator.prototype.drop
  Uint8Array.fromBase64 Uint8Array.prototype.toBase64 Uint8Array.prototype.toHex Math.sumPrecise AbortSignal.timeout
  AbortSignal.any URL.canParse Crypto.prototype.randomUUID Intl.ListFormat Intl.Segmenter Intl.DisplayNames
  Element.prototype.checkVisibility HTMLElement.prototype.showPopover HTMLDialogElement.prototype.showModal
  HTMLFormElement.prototype.requestSubmit Document.prototype.startViewTransition
  structuredClone reportError requestIdleCallback WeakRef FinalizationRegistry BroadcastChannel
`);

/** Allowed lists, so that a feature which nobody has looked up fails. Each property stands for its longhands too. */
const PROPERTIES = words(`
  align animation appearance backface-visibility background border bottom box-shadow box-sizing caret-color clear clip-path color
  column-gap content counter cursor display dominant-baseline fill filter flex float font gap grid height justify left
  letter-spacing line-height list-style margin mask max-height max-width min-height min-width mix-blend-mode object opacity
  order outline overflow padding perspective place pointer-events position resize right row-gap src stroke text-align
  text-anchor text-decoration text-indent text-overflow text-shadow text-transform top touch-action transform transition
  unicode-range user-select vertical-align visibility white-space width will-change word-break z-index
`);
const NEWER_LONGHANDS =
  /^(margin|padding|border)-(inline|block)$|^border-(start|end)|^animation-(timeline|comp)|behavior$/;
/** An older browser skips these, and loses only polish. */
const OPTIONAL = words('text-wrap scrollbar-color scrollbar-width overscroll-behavior accent-color contain');
const FUNCTIONS = words(`
  attr blur brightness calc clamp conic-gradient counter cubic-bezier drop-shadow env format grayscale hsl hsla inset
  linear-gradient matrix max min minmax perspective polygon radial-gradient repeat repeating-linear-gradient rgb rgba rotate
  rotatex rotatey saturate scale scalex scaley steps translate translate3d translatex translatey url var
`);
const PSEUDOS = words(`
  active after before checked disabled empty enabled first-child first-letter first-of-type focus focus-within hover last-child
  last-of-type not nth-child nth-last-child nth-of-type only-child placeholder placeholder-shown root selection
`);
const UNITS = words('px em rem ch vh vw vmin vmax fr s ms deg turn');
const AT_RULES = words('font-face keyframes media supports');

const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name.toLowerCase());

export function tooNewInStyles(css) {
  const found = new Set();
  const check = (names, allowed, form) => names.forEach((name) => allowed.includes(name) || found.add(form(name)));
  parseStyles(css).walk((node) => {
    if (node.type === 'atrule') {
      check([node.name], AT_RULES, (name) => `@${name}`);
      if (/[<>]/.test(node.params)) found.add('a range in a media query');
    } else if (node.type === 'rule') {
      check(captured(node.selector, /:([a-z][\w-]*)/g), PSEUDOS, (name) => `:${name}`);
      if (node.parent.type === 'rule') found.add('nesting');
      if (/:not\([^)]*[ ,>]/.test(node.selector)) found.add('a list in :not()');
    } else if (node.type === 'decl') {
      const { prop } = node;
      const isKnown = PROPERTIES.some((name) => `${prop}-`.startsWith(`${name}-`)) && !NEWER_LONGHANDS.test(prop);
      if (!prop.startsWith('-') && !isKnown && !OPTIONAL.includes(prop)) found.add(prop);
      const value = prop === 'unicode-range' ? '' : node.value.replace(/url\([^)]*\)|"[^"]*"|(#|--)[\w-]+/g, ' ');
      check(captured(value, /([a-z][\w-]*)\(/gi), FUNCTIONS, (name) => `${name}()`);
      check(captured(value, /(?<![\w-])-?[\d.]+([a-z]+)\b/g), UNITS, (name) => `the unit ${name}`);
      if (/^(clip|anywhere|subgrid)$/.test(value) && prop !== 'text-overflow') found.add(`${prop}: ${value}`);
    }
  });
  return [...found];
}

export function tooNewInScript(script) {
  const found = [];
  try {
    parseScript(script, { ecmaVersion: 2020, sourceType: 'module' });
  } catch {
    found.push('syntax after 2020');
  }
  if (/\(\?<[!=]/.test(script)) found.push('a lookbehind');
  // A style that a script sets never passes through the build's styles.
  if (/oklch\(|color-mix\(|light-dark\(/.test(script)) found.push('a newer colour');
  for (const path of NEWER_BUILT_INS) {
    const name = path.split('.').at(-1);
    const use = path.includes('.prototype.') ? `\\.${name}\\(` : `\\b${path}\\(`;
    const isSupplied = new RegExp(`${path}\\|\\|Object\\.defineProperty`).test(script);
    if (new RegExp(use).test(script) && !isSupplied) found.push(path);
  }
  return found;
}
