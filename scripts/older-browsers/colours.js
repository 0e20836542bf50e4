// Works out at build time the colours that a browser from 2021 cannot: `oklch()`, `color-mix()` and `light-dark()`.
import { createHash } from 'node:crypto';
import { transform } from 'lightningcss';
import { list } from 'postcss';

const NEWER_COLOUR = /\b(?:oklch|oklab|color-mix)\(/;
const HUES = Array.from({ length: 36 }, (_, at) => at * 10);

/** Replaces each outermost call that begins as the pattern does. */
function replaceCalls(text, opening, replace) {
  const found = opening.exec(text);
  if (!found) return text;
  const inside = found.index + found[0].length;
  let end = inside;
  for (let depth = 1; depth > 0 && end < text.length; end++) depth += { '(': 1, ')': -1 }[text[end]] ?? 0;
  const replacement = replace(text.slice(found.index, end), text.slice(inside, end - 1));
  return text.slice(0, found.index) + replacement + replaceCalls(text.slice(end), opening, replace);
}

/** The players' page is always dark. */
export const darkSide = (value) => replaceCalls(value, /\blight-dark\(/, (_, both) => list.comma(both)[1]);

/** Null if it rests on something that only the browser knows, such as `currentColor`. */
function inRgb(colour) {
  const code = Buffer.from(`a{color:${colour}}`);
  const lowered = transform({ code, minify: true, targets: { chrome: 87 << 16 } }).code.toString();
  return /^a\{color:(#\w+|[a-z]+)[;}]/.exec(lowered)?.[1] ?? null;
}

/**
 * `tokens` maps the page's custom properties to their values. A colour that follows a hue, as in `var(--hue)`, becomes a
 * property of its own, and `define(selector, property, value)` is called to give it a value for each `data-hue`.
 */
export function withOlderColours(value, tokens, define) {
  const resolved = (text) =>
    text.replace(/var\((--[\w-]+)\)/g, (whole, name) =>
      tokens.has(name) && !name.endsWith('hue') ? resolved(tokens.get(name)) : whole,
    );
  return replaceCalls(darkSide(value), NEWER_COLOUR, (call) => {
    const colour = resolved(call);
    const [reference, name] = /var\(--([\w-]*hue)\)/.exec(colour) ?? [];
    if (!reference) return inRgb(colour) ?? call;
    const at = (hue) => inRgb(colour.replaceAll(reference, hue));
    if (!at(0)) return call;
    const property = `--c${createHash('sha256').update(colour).digest('hex').slice(0, 6)}`;
    if (tokens.has(`--${name}`)) define('html', property, at(tokens.get(`--${name}`)));
    for (const hue of HUES) define(`[data-${name}="${hue}"]`, property, at(hue));
    return `var(${property})`;
  });
}
